"""Ground on which a water index goes wrong: mountain shadow, and the edges of the data."""

import numpy as np
import pytest
from scipy import ndimage

from rs_deep import extract_water
from support import scenery
from support.rasters import SIX, UTM, read, write

LANDSAT = (UTM[0], 30, 0, UTM[3], 0, -30)


def mapped(folder, values, names=SIX, transform=LANDSAT, **options):
    extract_water(write(folder / "in.tif", values, names, transform, nodata=0), folder / "w.tif", **options)
    return read(folder / "w.tif")


def test_a_mountains_deep_shadow_is_land_and_its_lake_is_water(tmp_path):
    draws = np.random.default_rng(1)
    heights = sum(ndimage.gaussian_filter(draws.normal(size=(384, 384)), s) * s**2 for s in (2, 4, 8, 16, 32))
    heights = -np.abs(heights) * 0.55 / np.hypot(*np.gradient(heights)).mean()
    lake = heights < np.quantile(heights, 0.12)
    heights = heights.clip(heights[lake].max())
    ray = heights + 0.35 * np.arange(384)
    shaded = np.maximum.accumulate(ray, axis=1) > ray + 0.2
    sun = np.where(shaded, 0, (1 + np.gradient(heights, axis=1) / 0.35).clip(0, 1.4))
    snow, rock, water, sky = np.array(
        [
            [82, 81, 80, 68, 6, 5],
            [11, 13, 15, 18, 21, 19],
            [3, 4, 2.5, 1, 0.5, 0.4],
            [0.12, 0.08, 0.05, 0.03, 0.01, 0.01],
        ]
    )[..., None, None]
    ground = np.where(lake, water, np.where(np.hypot(*np.gradient(heights)) > 0.75, rock, snow))
    bands = (
        100 * ground * (sun + sky)
        - np.array([250, 150, 100, 50, 0, 0])[:, None, None]
        + draws.normal(0, 10, ground.shape)
    )
    classes = mapped(tmp_path, (bands.astype(np.int16) | 1), bands="scale=0.0001")
    assert shaded.mean() > 0.25
    assert (classes[shaded & ~ndimage.binary_dilation(lake, iterations=3)] == 1).mean() < 0.05
    assert (classes[ndimage.binary_erosion(lake & ~shaded, iterations=3)] == 1).mean() > 0.85
    assert (classes == 255).mean() < 0.15


def test_a_milky_lake_beside_snow_is_water(tmp_path):
    rows, columns = np.indices((160, 160))
    lake, snow = columns > 70 + 8 * np.sin(rows / 15), (columns < 40) & (rows % 50 < 25)
    kinds = np.array(
        [[1000, 1400, 1900, 2200, 2500, 2200], [7500, 7600, 7500, 6500, 700, 600], [2800, 3800, 3600, 1200, 30, 20]]
    )
    bands = kinds[snow + 2 * lake].transpose(2, 0, 1) * np.random.default_rng(0).normal(1, 0.01, (6, 160, 160))
    classes = mapped(tmp_path, bands.astype(np.int16), bands="scale=0.0001")
    assert (classes[lake] == 1).mean() > 0.9
    assert (classes[~lake] == 1).mean() < 0.01


@pytest.mark.parametrize("kind", ["six bands", "four bands", "photograph", "small model", "radar"])
def test_the_edges_of_the_data_are_no_shore(tmp_path, kind):
    dry = (300, 330, 8, 8)
    bands, names, place = {
        "six bands": lambda: (scenery.reflectance(dry, 250, 250), SIX, LANDSAT),
        "four bands": lambda: (scenery.reflectance(dry, 250, 250)[:4], SIX, LANDSAT),
        "photograph": lambda: (scenery.photograph(250, 250), (), LANDSAT),
        "small model": lambda: (scenery.photograph(250, 250), (), LANDSAT),
        "radar": lambda: (scenery.backscatter(250), ("VV", "VH"), UTM),
    }[kind]()
    model = "water-rgb" if kind == "small model" else None
    whole = mapped(tmp_path, bands, names, place, model=model) == 1
    rows, columns = np.indices(whole.shape)
    kept = (rows + columns > 90) & (columns < 215) & ~((np.abs(rows - 200) < 12) & (np.abs(columns - 60) < 20))
    rim = kept & ~ndimage.binary_erosion(kept, iterations=2) & ~ndimage.binary_dilation(whole, iterations=3)
    assert rim.sum() > 800
    assert (mapped(tmp_path, bands * kept, names, place, model=model)[rim] == 1).mean() < 0.005
