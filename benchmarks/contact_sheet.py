"""Imagery that no model learned from, beside its water map: python -m benchmarks.contact_sheet DATA PICTURE."""

from __future__ import annotations

import logging
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from benchmarks.water import read
from rs_deep import extract_water
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.raster.band import RGB
from rs_deep.raster.opening import open_image
from rs_deep.reading.choice import read_image
from rs_deep.reading.differences import never
from rs_deep.reading.units import REFLECTANCE
from rs_deep.water.units import as_picture

_WORLD = "water/rgb/world.zip/images/"
_SCENES = {
    "Eugene, 0.3 m RGB": "scene/ortho/eugene_autzen_1ft.tif",
    "Boston, 1 m RGB": "scene/ortho/boston_suburb_1m.tif",
    "Palm Springs, 0.6 m RGB + NIR": "scene/ortho/naip_palm_springs_2020_75.tif",
    "Riverside, 0.6 m RGB + NIR": "scene/ortho/naip_riverside_2020_71.tif",
    "North Dakota, 5 m RGB + NIR": "scene/ortho/north_dakota_lakes_5m_rgbn.tif",
    "Everest, 30 m RGB + NIR counts": "water/unlabelled/fewer_bands.zip/everest/everest_rgbn.tif",
    "Shanghai, 10 m RGB + NIR": "water/test/Shanghai_image.tif",
    "India, 10 m RGB + NIR": "water/test/India_900498_image.tif",
    "Amazon, 30 m RGB + NIR": "water/products/landsat5_with_mtl",
    "Sentinel-2 RGB, 2019-01-25": _WORLD + "S2A_L2A_20190125_N0211_R034_S1.jpg",
    "Sentinel-2 RGB, 2019-04-30": _WORLD + "S2B_L2A_20190430_N0211_R035_S1.jpg",
    "Sentinel-2 RGB, 2019-08-01": _WORLD + "S2B_L2A_20190801_N0213_R084_S1.jpg",
}
_SIDE, _ACROSS, _GAP = 260, 3, 8
_COLOURS = np.array([(240, 236, 226), (20, 100, 220), (128, 128, 128)], np.uint8)  # land, water, unknown


def _pair(source: str) -> list[np.ndarray]:
    colours = read_image(open_image(source, Feedback()), None, never, Feedback()).of_roles(RGB)
    if colours is None:
        raise SystemExit(f"{source} has no colours")
    values = colours.units.apply(colours.image.read(colours.image.grid.window).data)
    values = as_picture(values) if colours.units.kind == REFLECTANCE else values
    with tempfile.TemporaryDirectory() as folder:
        extract_water(source, f"{folder}/water.tif", model="water-colour")
        water = read(f"{folder}/water.tif")
    return [(values.clip(0, 1) * 255).astype(np.uint8).transpose(1, 2, 0), _COLOURS[water.clip(0, 2)]]


@gdal_errors()
def main(data: Path, picture: Path) -> None:
    logging.disable()
    width, height = 2 * _SIDE + _GAP, _SIDE + 3 * _GAP
    sheet = Image.new("RGB", (_ACROSS * width, len(_SCENES) // _ACROSS * height), "white")
    for number, (title, name) in enumerate(_SCENES.items()):
        left, top = number % _ACROSS * width, number // _ACROSS * height
        ImageDraw.Draw(sheet).text((left, top + 4), title, fill="black", font_size=13)
        for column, values in enumerate(_pair("/vsizip/" * (".zip/" in name) + str(data / name))):
            part = Image.fromarray(values)
            part = part.resize([length * _SIDE // max(part.size) for length in part.size], Image.Resampling.LANCZOS)
            sheet.paste(part, (left + column * _SIDE, top + 3 * _GAP))
    sheet.save(picture, quality=88)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
