"""A network's scores scaled to fit images that it did not learn from."""

from __future__ import annotations

import torch

from recipes.scenes.batches import Imagery, other_camera
from recipes.scenes.lessons import Lesson, loss_of
from rs_deep.scenes.export import Classifier

# The share of the left-out cells that may be sure and wrong, from the air and from orbit. Aerial views of other
# countries are further from all that was learned than those cells are.
_MOST_WRONG = {False: 0.07, True: 0.1}


@torch.no_grad()
def calibrate(graph: Classifier, left_out: Lesson, imagery: Imagery) -> tuple[float, dict[str, float]]:
    """Scale the scores to fit the left-out cells, as they are and through other cameras.

    Returns the least confidence that is sure, and the shares that are then sure and right, and sure and wrong.
    """
    torch.manual_seed(0)
    parts = left_out.images.split(16)
    others = [(other_camera(part / 255, imagery, 1) * 255).byte() for part in parts]
    logits = graph.head(torch.cat([graph(part)[2] for part in (*parts, *others)]))
    allowed = left_out.allowed.repeat(2, 1)
    factor = min(torch.logspace(-0.5, 0.3, 33).tolist(), key=lambda value: loss_of(logits * value, allowed).item())
    graph.head.weight *= factor
    graph.head.bias *= factor
    confidence, best = (logits[:, :-1] * factor).softmax(1).max(1)
    confidence *= (logits * factor).softmax(1)[:, -1] <= 0.5
    right = allowed[torch.arange(len(best)), best]
    levels = (step / 100 for step in range(50, 102))
    least = next(
        level for level in levels if (~right & (confidence >= level)).float().mean() <= _MOST_WRONG[imagery.atmosphere]
    )
    sure = confidence >= least
    shares = {"left out, sure and right": sure & right, "left out, sure and wrong": sure & ~right}
    return least, {name: share.float().mean().item() for name, share in shares.items()}
