"""What users type into the Toolbox finds the right algorithm, among few of ours."""

import pytest
from qgis.core import QgsApplication
from qgis.gui import QgsProcessingToolboxProxyModel
from qgis.PyQt.QtCore import QModelIndex

SEARCHES = {
    "extractwater": ["water extraction", "surface water", "water bodies", "coastline", "ndwi", "sar water", "lake"],
    "mapflood": ["flood mapping", "flood extent", "change detection", "inundation", "sar flood"],
    "assessflood": ["flood damage", "affected buildings", "flood depth"],
    "monitorwater": ["time series", "water monitoring", "drought"],
    "trainwater": ["correct water", "fine-tune water", "water training"],
    "classifypixels": ["supervised classification", "random forest", "maximum likelihood", "lulc", "machine learning"],
    "classifyscenes": ["scene classification", "deep learning land use"],
    "findsimilar": ["more like this", "similarity"],
    "matchspectra": ["spectral angle", "spectral signature", "minerals"],
    "assessaccuracy": ["accuracy assessment", "confusion matrix", "error matrix", "kappa"],
    "samplemap": ["stratified sampling", "random points"],
    "applymodel": ["onnx model", "unet", "deepness"],
    "openproduct": ["stack bands", "sentinel safe", "band composite"],
    "installdependencies": ["missing module", "onnxruntime"],
}


@pytest.mark.parametrize("name", SEARCHES)
def test_the_words_find_it(qgis_app, name):
    model, registry = QgsProcessingToolboxProxyModel(), QgsApplication.processingRegistry()

    def names(parent):
        for index in (model.index(row, 0, parent) for row in range(model.rowCount(parent))):
            algorithm = model.toolboxModel().algorithmForIndex(model.mapToSource(index))
            yield from [algorithm.id()] if algorithm else names(index)

    for words in SEARCHES[name]:
        model.setFilterString(words)
        ours = {found for found in names(QModelIndex()) if found.startswith("rsdeep:")}
        assert registry.algorithmById(f"rsdeep:{name}").id() in ours and len(ours) <= 4, words
