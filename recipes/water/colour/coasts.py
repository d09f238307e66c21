"""Real coasts from the air, model-labelled: the bundled model sees each from far enough to tell sea from land."""

from __future__ import annotations

import tempfile
from pathlib import Path

import numpy as np
from osgeo import gdal
from PIL import Image, ImageDraw
from scipy import ndimage

from rs_deep import extract_water

_SEEN_PX = 336
# Where tide, ice or wet sand leave the shore in doubt.
LEFT_OUT_COASTS = (
    *(
        "chunk10_site54_f4",
        "chunk11_site10",
        "chunk11_site212_f1",
        "chunk12_site192",
        "chunk12_site8",
        "chunk14_site25",
    ),
    *("chunk15_site7", "chunk1_site1_", "chunk20_site157", "chunk2_site12", "chunk2_site30", "chunk6_site203_f1"),
    *("chunk8_site210", "chunk15_site3", "chunk4_site140", "fordoodler_00"),
)
# Sea in glint that the model takes for land, as x, y in hundredths of the image. Around it, nothing is known.
_SEAS = {
    "chunk2_site39": ((0, 42), (14, 55), (30, 76), (47, 88), (66, 76), (100, 50), (100, 100), (0, 100)),
    "chunk6_site9": ((0, 2), (14, 28), (25, 48), (42, 76), (56, 77), (72, 68), (100, 76), (100, 100), (0, 100)),
    "chunk7_site2": ((0, 66), (12, 76), (34, 90), (44, 100), (0, 100)),
    "turquoise_surf": ((0, 0), (100, 0), (100, 100), (0, 100)),
}


def label(path: Path) -> np.ndarray:
    """0 for land, 1 for water and 255 for neither, at the image's size."""
    image = Image.open(path).convert("RGB")
    zoom = min(1, _SEEN_PX / (image.width * image.height) ** 0.5)
    with tempfile.TemporaryDirectory() as folder:
        small = image.resize((round(image.width * zoom), round(image.height * zoom)), Image.Resampling.BILINEAR)
        small.save(f"{folder}/small.png")
        extract_water(f"{folder}/small.png", f"{folder}/map.tif", probability=f"{folder}/water.tif")
        water = Image.fromarray(gdal.Open(f"{folder}/water.tif").ReadAsArray().clip(0))
    chance = np.asarray(water.resize(image.size, Image.Resampling.BILINEAR))
    labels = np.select([chance > 0.75, chance < 0.08], [1, 0], 255)
    for corners in (corners for name, corners in _SEAS.items() if path.name.startswith(name)):
        sea = Image.new("1", image.size)
        ImageDraw.Draw(sea).polygon([(x * image.width / 100, y * image.height / 100) for x, y in corners], 1)
        near = ndimage.distance_transform_edt(~np.asarray(sea)) < 0.07 * max(image.size)
        labels = np.select([np.asarray(sea), near], [1, 255], labels)
    is_collar = ndimage.binary_opening(np.asarray(image).max(2) < 4, iterations=6) & path.name.startswith(
        ("leo", "mar")
    )
    return np.where(ndimage.binary_dilation(is_collar, iterations=8), 255, labels)
