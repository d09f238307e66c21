"""Scene classification: a class for each cell of a raster, or for each image in a folder."""
