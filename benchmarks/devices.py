"""A GPU's answers and speed beside the CPU's: python -m benchmarks.devices DEVICE MODELS PACKED_WATER SCENE_SETS.

It takes the validation images that the recipes read, so it needs no GDAL. Only the models are timed.
"""

from __future__ import annotations

import sys
import time
from pathlib import Path

import numpy as np

from recipes.scenes.sets import read_set
from recipes.water.batches import read_group
from rs_deep import compute
from rs_deep.models.file import Model, load_model

_WATER = {"multispectral": "dfc", "rgbn": "dfc", "rgb": "dubai", "radar": "radar", "radar-vv": "radar"}
_SCENES = {"aerial": "ucmerced", "aerial-jmnet": "ucmerced", "satellite": "eurosat", "satellite-jmnet": "eurosat"}


def _timed(model: Model, batches: list[np.ndarray]) -> tuple[np.ndarray, float]:
    model.run({"image": batches[0]})
    start = time.perf_counter()
    return np.concatenate([model.run({"image": batch})[0] for batch in batches]), time.perf_counter() - start


def _compare(path: Path, job: str, device: str, batches: list[np.ndarray]) -> None:
    maps, rates = [], []
    for name in ("cpu", device):
        with compute.using(device=name):
            answer, seconds = _timed(load_model(path, job), batches)
        maps.append(answer > 0.5 if job == "water" else answer.argmax(1))
        rates.append(maps[-1].size / seconds)
    print(f"| {path.stem} | {np.mean(maps[0] == maps[1]):.5%} | {rates[0]:,.0f} | {rates[1]:,.0f} |")


def main(device: str, models: Path, water: Path, scenes: Path) -> None:
    print(f"| model | same class | pixels or cells a second, one CPU thread | {device} |\n|---|---|---|---|")
    for name, group in _WATER.items():
        path = models / f"water-{name}.onnx"
        card = load_model(path, "water").card
        side = 1024 + 2 * card.context_px
        images = [image[: len(card.bands)].numpy() for image in read_group(water, group + "_val")[:6]]
        tiled = [np.tile(image, (1, 12, 12))[None, :, :side, :side].copy() for image in images]
        _compare(path, "water", device, tiled)
    for name, archive in _SCENES.items():
        path = models / f"scenes-{name}.onnx"
        side = load_model(path, "scenes").session.inputs[0].shape[-1]
        chips = read_set(scenes / f"{archive}.zip", "val", side)[0][:120].numpy()
        _compare(path, "scenes", device, np.split(chips, 6))


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
