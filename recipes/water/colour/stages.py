"""The stages of the colour model's training: the teacher's labels, the colours, and the near infrared."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import parametrize

from recipes.fractal import fractal
from recipes.water.colour.groups import BRIGHTEST, VALIDATION
from recipes.water.synthetic import Tiles
from rs_deep.learning.augment import chance, uniform
from rs_deep.learning.descent import Descent, half_precision
from rs_deep.learning.torch_export import INTEGER_STEPS, rounded
from rs_deep.water.colour_network import ColourNetwork
from rs_deep.water.fitting import cross_entropy
from rs_deep.water.units import DARKEST, as_picture

_KEPT = 100  # batches
_ROUNDED_FROM = 0.6  # of the training


class _Rounding(nn.Module):
    """Weights as the file will hold them, with the gradient passed straight through."""

    def forward(self, weights: Tensor) -> Tensor:
        whole, scale = rounded(weights.detach(), INTEGER_STEPS)
        return weights + (whole * scale - weights.detach())


def _loss(logits: Tensor, tiles: Tiles) -> Tensor:
    """Cross-entropy, and each tile's soft IoU, by which a pond counts as much as a sea."""
    water = logits.sigmoid()
    hits, union = (tiles.wet * water).sum((1, 2, 3)), (tiles.wet + tiles.dry * water).sum((1, 2, 3))
    return cross_entropy(logits, tiles.wet, tiles.dry) + 0.5 * (1 - (hits + 200) / (union + 200)).mean()


def learn_colours(network: ColourNetwork, batches: Iterator[Tiles], schedule: Iterable[float], rate: float) -> None:
    """`rate` is that of the encoder's last block; earlier ones learn more slowly."""
    encoder = network.encoder
    groups = [(block.parameters(), rate * 0.9**depth) for depth, block in enumerate(reversed(encoder.blocks))]
    groups += [([*encoder.embed.parameters(), encoder.places], rate / 2)]
    descent = Descent([*groups, ([*network.read.parameters(), *network.shore.parameters()], 2e-3)])
    linear = [part for part in encoder.modules() if isinstance(part, nn.Linear)]
    network.train()
    for progress, tiles in zip(schedule, batches):
        if progress >= _ROUNDED_FROM and not parametrize.is_parametrized(linear[0]):
            for part in linear:
                parametrize.register_parametrization(part, "weight", _Rounding())
        with half_precision(tiles.bands):
            logits = network.colours(tiles.bands, network.encode(tiles.bands))
        descent.step(_loss(logits, tiles), progress)
    for part in filter(parametrize.is_parametrized, linear):
        parametrize.remove_parametrizations(part, "weight")
    network.eval()


def learn_infrared(network: ColourNetwork, batches: Iterator[Tiles], schedule: Iterable[float], rate: float) -> None:
    """The colours are nearly always right on tiles that they learned from, so their answer is spoiled first.

    That answer is dear, so each batch is kept, and each step also learns from an earlier one.
    """
    descent, kept = Descent([(network.infrared.parameters(), rate)]), deque[tuple[Tiles, Tensor]](maxlen=_KEPT)
    network.eval()
    for progress, fresh in zip(schedule, batches):
        with torch.no_grad(), half_precision(fresh.bands):
            kept.append((fresh, network.colours(fresh.bands, network.encode(fresh.bands))))
        network.infrared.train(len(fresh.bands) >= 16)  # a few tiles would spoil the batch norms' statistics
        for tiles, answer in (kept[-1], kept[int(torch.randint(len(kept), ()))]):
            logits = _spoiled(answer, tiles.bands)
            with half_precision(tiles.bands):
                corrected = network.infrared(tiles.bands, logits)
            unknown = (1 - tiles.wet - tiles.dry).clamp(min=0) * 0.02  # where no label objects, the colours stand
            held = cross_entropy(corrected, unknown * logits.sigmoid(), unknown * (-logits).sigmoid()) * unknown.mean()
            descent.step(_loss(corrected, tiles) + held, progress)
    network.eval()


def _spoiled(logits: Tensor, bands: Tensor) -> Tensor:
    """Less sure, blind to what is narrow, wrong in patches, and now and then sure that plants are water."""
    logits = logits.clamp(-8, 8)
    blurred = functional.avg_pool2d(logits, 9, 1, 4, count_include_pad=False)
    spoiled = logits.lerp(blurred, uniform(logits, 0, 1)) * uniform(logits, 0.5, 1)
    spoiled = spoiled + fractal(logits, (0.6, 1.6)) * uniform(logits, 0, 2) + uniform(logits, -1.5, 1.5)
    plants = functional.avg_pool2d((bands[:, 3:] > 1.7 * bands[:, 1:2] + 0.1).float(), 5, 1, 2)
    fooled = torch.sigmoid(6 * (fractal(logits, (0.8, 2)) - uniform(logits, -1.5, 1.5))) * plants * chance(logits, 0.3)
    return torch.where(chance(logits, 0.5), spoiled, logits).lerp(uniform(logits, 1, 8), fooled)


@torch.no_grad()
def predict(network: ColourNetwork, image: np.ndarray, reflectance: bool = False) -> np.ndarray:
    """The probability of water in a stored image, in windows that lie side by side."""
    bands = torch.tensor(image[None, :4], device=network.encoder.places.device) / 255
    bands = as_picture(bands**2 * BRIGHTEST) if reflectance else bands
    bands[:, :3].clamp_(min=DARKEST)
    height, width = image.shape[1:]
    side = network.window_px
    bands = functional.pad(bands, (0, -width % side, 0, -height % side, 0, 1))  # no spectral model
    with half_precision(bands):
        rows = [torch.cat(network(torch.cat(row.split(side, 3))).unbind(), 2) for row in bands.split(side, 2)]
    return torch.cat(rows, 1)[0, :height, :width].float().cpu().numpy()


def taught_labels(teacher: ColourNetwork, image: np.ndarray, missing: bool) -> np.ndarray:
    """Missing labels where the teacher is sure. Noisy ones go where it finds the image or a dry pixel mislabelled."""
    water = (predict(teacher, image) + predict(teacher, image[:, ::-1, ::-1].copy())[::-1, ::-1]) / 2
    if missing:
        return np.select([water > 0.7, water < 0.15], [1, 0], 255)
    wrong = iou([water > 0.5], [image[4]]) < 0.6
    return np.where(wrong | (water > 0.8) & (image[4] == 0), 255, image[4])


def iou(maps: Sequence[np.ndarray], labels: Sequence[np.ndarray]) -> float:
    hits = sum((found & (truth == 1)).sum() for found, truth in zip(maps, labels))
    return float(hits / max(1, sum((found & (truth == 0) | (truth == 1)).sum() for found, truth in zip(maps, labels))))


def validate(network: ColourNetwork, sets: Mapping[str, Sequence[np.ndarray]]) -> dict[str, float]:
    return {
        f"validation IoU, {VALIDATION[name]}": iou(
            [predict(network, image, name == "dfc_val") > 0.5 for image in images], [image[4] for image in images]
        )
        for name, images in sets.items()
    }
