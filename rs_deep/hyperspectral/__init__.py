"""Per-pixel classification of spectral cubes with a deep, wide multiple-kernel machine (DWS-MKL)."""
