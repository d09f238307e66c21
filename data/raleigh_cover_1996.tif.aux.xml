<PAMDataset>
  <PAMRasterBand band="1">
    <CategoryNames>
      <Category></Category>
      <Category>developed</Category>
      <Category>agriculture</Category>
      <Category>herbaceous</Category>
      <Category>shrubland</Category>
      <Category>forest</Category>
      <Category>water</Category>
      <Category>sediment</Category>
    </CategoryNames>
  </PAMRasterBand>
</PAMDataset>
