"""Train the far view of the six-band model. It learns alone, on its own coarse cells, which costs a 64th as much."""

from __future__ import annotations

from collections.abc import Mapping

import torch
from torch import Tensor
from torch.nn import functional

from recipes.water import batches, synthetic
from recipes.water.overcast import overcast
from recipes.water.synthetic import SIX_BANDS, Tiles
from rs_deep.learning.augment import uniform
from rs_deep.learning.descent import Descent, for_steps
from rs_deep.water.blocks import FarView
from rs_deep.water.fitting import cross_entropy
from rs_deep.water.network import index_prior

_LOWLANDS = {"dfc": 0.4, "mixed": 0.3, "europe": 0.1, "dry": 0.1, "cloudy": 0.1}
_CELLS = 64


def _tiles(groups: Mapping[str, Tensor], count: int) -> Tiles:
    """Here `dry` is shade that the index would take for water, and `wet` the weight of all that must stay open."""
    high = batches.draw(groups, {"mountains": 0.92, "snow": 0.08}, count // 2, _CELLS, 6)
    low = batches.draw(groups, _LOWLANDS, count // 2, _CELLS, 6)
    synthetic.add_water(low, 0.5)
    overcast(low, groups, 0.6)
    tiles = Tiles.joined([high, low])
    synthetic.add_sky(tiles, 0.4)
    tiles.bands = tiles.bands * uniform(tiles.bands, -0.2, 0.2).exp()
    index, dark = index_prior(tiles.bands, SIX_BANDS), tiles.bands[:, 3:4] < 0.2
    shade = tiles.dry * (index > 0) * dark
    shade[len(high.bands) :] = 0
    tiles.wet, tiles.dry = 5 * tiles.wet + 0.3 * tiles.dry * (index < -2), shade
    batches.add_nodata(tiles)
    return tiles


def train_far_view(view: FarView, groups: Mapping[str, Tensor], steps: int) -> None:
    pools = [
        {name: functional.avg_pool2d(item.float(), side).half() for name, item in groups.items()} for side in (2, 3)
    ]
    descent = Descent([(view.train().parameters(), 4e-3)])
    for progress, tiles in zip(for_steps(steps), batches.endless(_tiles, [groups, *pools], 24)):
        logits = view.of_cells(tiles.bands.contiguous(memory_format=torch.channels_last))
        descent.step(cross_entropy(logits, tiles.wet, tiles.dry), progress)
    view.eval()
