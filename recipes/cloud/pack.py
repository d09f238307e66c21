"""Label the scenes and pack them as recipes.water.pack does: python -m recipes.cloud.pack DATA COMPLETE PACKED."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy import ndimage

from recipes.cloud import scenes, teacher
from recipes.water.guesses import prior
from recipes.water.pack import Sample, without_sky, write_groups


def hidden(scene: scenes.Scene, bands: np.ndarray) -> np.ndarray:
    """1 for cloud and for shadow too deep to judge, 0 where the ground shows, and 255 for what lies between.

    The teacher also marks haze, faint shadow and shadow on open water, under all of which water can still be mapped.
    """
    blue, _, red, nir, swir, _ = bands
    if scene.clear:
        return np.zeros(blue.shape)
    if scene.group == "ice":  # the teacher is lost on ice sheets, and on scenes that were shrunk
        return np.select([swir < 0.13, swir > 0.4], [0, 1], 255)
    if scene.group == "shrunk":
        return np.select([blue > 0.2, (blue < 0.06) & (nir > 0.17)], [1, 0], 255)
    clear, cloud, shadow = teacher.chances(scene.bands, scene.surface)
    thick, is_sea = (cloud > 0.5) & (blue > 0.11), (nir < red) & (swir < 0.035)
    deep = (shadow > 0.5) & (nir < 0.13) & ~is_sea & (thick.mean() > 0.005)
    shows = (blue < 0.07) & ((shadow < 0.3) | (nir > 0.17) | (is_sea & (scene.group == "marida")))
    return np.select([thick | deep, shows | ((clear > 0.7) & ~ndimage.binary_dilation(thick))], [1, 0], 255)


def labelled(data: Path, complete: Path) -> Iterator[Sample]:
    for scene in (*scenes.wide_scenes(data, complete), *scenes.patches(complete), *scenes.clear_scenes(data, complete)):
        bands = scene.bands * 1e4 if scene.surface else without_sky(scene.bands * 1e4)
        cloud = np.where(scene.bands.any(axis=0), hidden(scene, bands / 1e4), 255)
        water = (prior(bands.astype(np.float32)) > 1) & (bands[3] < 1500) & (cloud == 0)
        is_cloudy = scene.group in ("sen12mscr", "marida", "dfc") and (cloud == 1).mean() > 0.03
        yield f"cloudy_{scene.group}" if is_cloudy else scene.group, bands.clip(-2000, 16000), water, cloud


if __name__ == "__main__":
    data, complete, out = map(Path, sys.argv[1:])
    write_groups(labelled(data, complete), out / "cloud")
