"""Writing: rasters, vector layers and their styles, all or nothing."""
