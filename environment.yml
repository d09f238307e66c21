# QGIS 3.44 for development. scripts/in-env creates it and adds requirements-dev.txt.
name: rsdeep
channels:
  - conda-forge
dependencies:
  - python=3.12
  - qgis=3.44
  - libgdal-jp2openjpeg
  - libgdal-netcdf
  - libgdal-hdf5
  - libopenblas # QGIS links it without depending on it
  - pytorch-cpu
  - pip
  # The tests and the ZIP use these.
  - git
  - time
  - unzip
  - zip
