"""Train a water model from what recipes.water.pack wrote: python -m recipes.water MODEL PACKED [--out FOLDER]."""

from __future__ import annotations

import argparse
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from recipes.water import batches, synthetic
from recipes.water.cards import MODELS
from recipes.water.far import train_far_view
from recipes.water.overcast import CLOUDY, overcast
from recipes.water.synthetic import Tiles
from rs_deep.learning.descent import Descent, for_seconds, for_steps, training_device
from rs_deep.learning.torch_export import load_weights
from rs_deep.paths import RESOURCES
from rs_deep.water.fitting import save_network, water_loss
from rs_deep.water.network import MSSResNet, index_prior

# Each group's share of a batch.
_SATELLITE = {"dfc": 0.3, "mixed": 0.15, "shores": 0.12, "europe": 0.15, "dry": 0.15, "snow": 0.05, "cloudy": 0.08}
_OVERCAST = 0.15
_COLOUR = {
    "dubai": 0.24,
    "sentinel2_rivers": 0.14,
    "aerial_rivers": 0.05,
    "naip": 0.12,
    "ucmerced": 0.11,
    "eurosat": 0.07,
}
_TAUGHT = {"ucmerced_wet": 0.13, "eurosat_wet": 0.04}
_MIXES: dict[str, tuple[float, dict[str, float]]] = {  # the share of satellite tiles, and the groups of pictures
    "multispectral": (1, {}),
    "rgbn": (0.75, {"naip": 0.25}),
    "rgbn-aerial": (0.1, {"naip": 0.4, "paved": 0.5}),
    "rgb": (0.1, {**_COLOUR, **_TAUGHT}),
    "rgb-aerial": (
        0.1,
        {"naip": 0.2, "paved": 0.08, "ucmerced": 0.22, "ucmerced_wet": 0.25, "dubai": 0.12, "aerial_rivers": 0.05},
    ),
}
_VALIDATION = {1: ["radar"], 2: ["radar"], 3: ["dubai", "aerial_rivers"], 4: ["dfc"], 6: ["dfc"]}
_STEPS = {
    "multispectral": 3000,
    "rgbn": 3500,
    "rgbn-aerial": 1400,
    "rgb": 4500,
    "rgb-aerial": 1100,
    "radar": 2000,
    "radar-vv": 2000,
}
VARIANTS: dict[str, dict[str, Any]] = {"plain": {"centre": ()}, "unet": {"centre": (), "concatenate": True}}


def mixed_tiles(groups: Mapping[str, Tensor], name: str, count: int, size: int, taught: bool = True) -> Tiles:
    """Without `taught`, only real labels: what the teacher learns from."""
    bands, (satellite, pictures), aerial = len(MODELS[name][0].bands), _MIXES.get(name, (0, {})), "aerial" in name
    shares = _SATELLITE if satellite else {"radar": 1}
    parts = [batches.draw(groups, shares, int(count * (satellite or 1)), size, bands)]
    if satellite:
        batches.vary_reflectance(parts[0], (lambda tiles: overcast(tiles, groups, _OVERCAST)) if bands == 6 else None)
    else:
        batches.vary_radar(parts[0])
    if pictures:
        parts.append(batches.draw(groups, pictures if taught else _COLOUR, count, size, bands))
        parts[1].clear += 1
        if aerial:
            synthetic.add_paving(parts[1], 0.25 if bands == 4 else 0.1)
        synthetic.add_water(parts[1], (0.3 if aerial else 0.5) if bands == 4 else (0.25 if aerial else 0.12) * taught)
        if aerial:  # pictures stretch the near infrared so that water is nearly black in it
            parts[1].bands[:, 3:] *= 1 - 0.4 * parts[1].wet
        if aerial and bands == 3:
            batches.darken(parts[1], 0.35)
        for part, probability in zip(parts, (0.25, 0.7) if name == "rgbn" else (0.75, 0.75 if bands == 3 else 0.5)):
            batches.vary_picture(part, probability)
    tiles = Tiles.joined(parts)
    batches.add_nodata(tiles)
    return tiles


@torch.no_grad()
def keep_sure_answers(network: MSSResNet, unlabelled: list[Tensor]) -> None:
    """A model that is trained further stands in for its own teacher."""
    for part in (part for squares in unlabelled for part in squares.split(64)):
        water = network.eval().predict(part[:, :3].float())[0][:, 0]
        part[:, -4], part[:, -3] = water > 0.8, water < 0.3
    network.train()


def tile_loss(network: MSSResNet, tiles: Tiles, wet: float) -> Tensor:
    """`wet` is what a missed pixel of water costs beside a false one."""
    dry = tiles.dry
    if network.shape.bound:  # land that an index would take for water is rare, and is what there is to learn
        dry = dry * (1 + 0.5 * (index_prior(tiles.bands, network.shape.bands) > 0))
    loss, cloud = water_loss(network, tiles.bands.contiguous(memory_format=torch.channels_last), wet * tiles.wet, dry)
    if cloud is None:
        return loss
    cloudy, clear = (functional.avg_pool2d(plane, 4) for plane in (tiles.cloudy, tiles.clear))
    return loss - 0.3 * (cloudy * functional.logsigmoid(cloud) + 2 * clear * functional.logsigmoid(-cloud)).mean()


@torch.no_grad()
def validation_iou(network: MSSResNet, images: list[Tensor], device: torch.device) -> float:
    shape, hits, union = network.shape, 0, 0
    for image in images:
        (height, width), margin = image.shape[1:], shape.context_px
        padding = [margin, margin + -width % shape.stride, margin, margin + -height % shape.stride]
        bands = functional.pad(image[None, : len(shape.bands)], padding).to(device)
        water, wet, dry = network.eval()(bands)[0][0, 0, :height, :width].cpu() > 0.5, image[-4] > 0, image[-3] > 0
        hits, union = hits + (water & wet).sum().item(), union + (wet | water & dry).sum().item()
    return hits / union


def train(
    name: str, packed: Path, out: Path, seconds: float | None, batch: int, variant: str | None, start: Path | None
) -> None:
    (shape, card), device = MODELS[name], training_device()
    bands, size = len(shape.bands), 128 if len(shape.widths) == 3 or "aerial" in name else 192
    names = (
        [*_SATELLITE, *_MIXES[name][1], *["mountains"] * (bands == 6 and not start)] if name in _MIXES else ["radar"]
    )
    groups = {group: batches.cut_squares(batches.read_group(packed, group), 256).to(device) for group in names}
    for group in CLOUDY if bands == 6 else ():
        groups[group] = batches.cut_squares(batches.read_group(packed / "cloud", group), 256).to(device)
    if bands == 3 and not start:
        from recipes.water.teacher import label

        label(
            [groups[group] for group in _TAUGHT if group in groups],
            lambda: mixed_tiles(groups, name, batch, 128, False),
            _STEPS[name] // 16,
        )
    network = MSSResNet(replace(shape, **VARIANTS.get(variant or "", {}))).to(device, memory_format=torch.channels_last)
    if start:
        load_weights(network, start)
        keep_sure_answers(network, [groups[group] for group in _TAUGHT if group in groups])
    far, network.far = network.far, None  # it learns afterwards, alone
    descent = Descent([(network.parameters(), 1e-3 if start else 6e-3)])
    drawn = batches.endless(lambda pool, count: mixed_tiles(pool, name, count, size), [groups], batch)
    for progress, tiles in zip(for_seconds(seconds) if seconds else for_steps(_STEPS[name]), drawn):
        descent.step(tile_loss(network, tiles, 0.6 if name == "rgbn-aerial" else 1.3), progress)
    if far and not start:
        train_far_view(far, groups, 3400)
    network.far = far
    held_out = [image for group in _VALIDATION[bands] for image in batches.read_group(packed, group + "_val")]
    card = replace(card, scores={"validation IoU": validation_iou(network, held_out, device)})
    path = out / f"water-{name}{f'-{variant}' if variant else ''}.onnx"
    save_network(network.to("cpu", memory_format=torch.contiguous_format), card, path, "float16")
    print(path, card.scores)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=MODELS)
    parser.add_argument("packed", type=Path)
    parser.add_argument("--out", type=Path, default=RESOURCES / "models")
    parser.add_argument("--seconds", type=float, help="how long to train; by default, for a few thousand steps")
    parser.add_argument("--batch", type=int, default=48)
    parser.add_argument("--variant", choices=VARIANTS, help="a network to compare with, in place of MSSResNet")
    parser.add_argument("--start", type=Path, help="a model file to train further")
    given = parser.parse_args()
    torch.manual_seed(0)
    train(given.model, given.packed, given.out, given.seconds, given.batch, given.variant, given.start)


if __name__ == "__main__":
    main()
