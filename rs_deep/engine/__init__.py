"""Windows of a raster streamed through read, predict and write."""
