"""Teach a scene model new classes and other places, and calibrate it away from home. One CPU core will do.

A run that is started again goes on from its checkpoint, which lies beside OUT.
"""

from __future__ import annotations

import argparse
import random
import time
from dataclasses import replace
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from recipes.scenes import cards, lessons
from recipes.scenes.batches import EUROSAT, UC_MERCED, Imagery
from recipes.scenes.lessons import Lesson
from recipes.scenes.sets import read_set
from recipes.scenes.sources import Sources
from rs_deep.learning.descent import Descent
from rs_deep.learning.torch_export import load_weights, unshrink
from rs_deep.models.file import read_card, save_model
from rs_deep.scenes.export import Classifier, export
from rs_deep.scenes.networks import Body, SceneNetwork

# The archive, its augmentation, and the adapted model's card.
_SETS = {
    "aerial": ("ucmerced.zip", UC_MERCED, cards.AERIAL_ADAPTED),
    "satellite": ("eurosat.zip", EUROSAT, cards.SATELLITE_ADAPTED),
}
_SMALL_PX = 128  # a larger network spends the first half of its time at this size
_MOST_WRONG = 0.1  # the share of the left-out cells that may be sure and wrong


def loss_of(logits: Tensor, allowed: Tensor, smoothing: float = 0) -> Tensor:
    """Cross-entropy, where any allowed class is right."""
    logs = logits.log_softmax(1)
    return -((1 - smoothing) * logs.masked_fill(~allowed, -1e4).logsumexp(1) + smoothing * logs.mean(1)).mean()


def widened(model: Path, outputs: int) -> Classifier:
    """The file's network, with a head on every stage and with rows for the new classes before the last."""
    card, stored = read_card(model), onnx.load(model).graph
    kind, size = card.settings["network"], card.settings["network_px"]
    graph = Classifier(SceneNetwork(Body(kind, size), outputs), 1 if size > _SMALL_PX else 4)
    unshrink(stored)
    rows, columns = next(item.dims for item in stored.initializer if item.name == "head.weight")
    graph.head = old = nn.Linear(columns, rows)
    load_weights(graph, model)
    graph.head = nn.Linear(sum(graph.body.widths), outputs)
    kept = [*range(rows - 1), outputs - 1]
    graph.head.weight.data.zero_()
    graph.head.bias.data.zero_()
    graph.head.weight.data[kept, -columns:], graph.head.bias.data[kept] = old.weight.data, old.bias.data
    return graph


def train(graph: Classifier, draw: lessons.Draw, side: int, rate: float, seconds: float, checkpoint: Path) -> None:
    """For so many CPU seconds in all. MobileNet's first stage, the dearest, stays as it is."""
    body, size, spent, saved = graph.body, graph.body.size, 0.0, 0.0
    graph.to(memory_format=torch.channels_last).train()
    if body.architecture == "mobilenet":
        body.stages[0].requires_grad_(False).eval()
    learning = [weights for weights in body.parameters() if weights.requires_grad]
    descent = Descent([(learning, rate), (graph.head.parameters(), 1e-3)])
    if checkpoint.exists():
        weights, moments, spent = torch.load(checkpoint)
        graph.load_state_dict(weights)
        descent.optimiser.load_state_dict(moments)
    torch.manual_seed(round(spent))
    random.seed(round(spent))
    start, losses = time.process_time() - spent, []
    while spent < seconds:
        body.size = size if spent > seconds / 2 else min(size, _SMALL_PX)
        batch, allowed = draw(min(side, body.size))
        loss = loss_of(graph.head(torch.cat([maps.mean((2, 3)) for maps in body(batch)], 1)), allowed, 0.05)
        descent.step(loss, spent / seconds)
        losses.append(loss.item())
        spent = time.process_time() - start
        if spent > min(saved + 60, seconds):
            torch.save((graph.state_dict(), descent.optimiser.state_dict(), spent), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            print(f"{spent:.0f} s: {len(losses)} steps, loss {sum(losses) / len(losses):.3f}", flush=True)
            saved, losses = spent, []
    body.size = size
    graph.eval()


@torch.no_grad()
def calibrate(graph: Classifier, left_out: Lesson, imagery: Imagery) -> tuple[float, dict[str, float]]:
    """Scale the scores to fit the left-out cells, as they are and through other cameras.

    Returns the least confidence that is sure, and the shares that are then sure and right, and sure and wrong.
    """
    torch.manual_seed(0)
    parts = left_out.images.split(16)
    others = [(lessons.altered(part / 255, imagery, 1) * 255).byte() for part in parts]
    logits = graph.head(torch.cat([graph(part)[2] for part in (*parts, *others)]))
    allowed = left_out.allowed.repeat(2, 1)
    factor = min(torch.logspace(-0.5, 0.3, 33).tolist(), key=lambda value: loss_of(logits * value, allowed).item())
    graph.head.weight *= factor
    graph.head.bias *= factor
    confidence, best = (logits[:, :-1] * factor).softmax(1).max(1)
    confidence *= (logits * factor).softmax(1)[:, -1] <= 0.5
    right = allowed[torch.arange(len(best)), best]
    levels = (step / 100 for step in range(50, 102))
    least = next(level for level in levels if (~right & (confidence >= level)).float().mean() <= _MOST_WRONG)
    sure = confidence >= least
    shares = {"left out, sure and right": sure & right, "left out, sure and wrong": sure & ~right}
    return least, {name: share.float().mean().item() for name, share in shares.items()}


def adapt(name: str, sets: Path, sources: Sources, model: Path, out: Path, seconds: float) -> None:
    (archive, imagery, card), before = _SETS[name], read_card(model)
    names, is_jm_net = [item.name for item in card.classes], before.settings["network"] == "jmnet"
    graph, side = widened(model, len(names) + 1), min(before.settings["network_px"], imagery.size)
    images, labels, _ = read_set(sets / archive, "train", side)
    own = Lesson(images, labels[:, None] == torch.arange(len(names) + 1))
    cells = lessons.read_cells(name, "train", sources, names, side)

    def draw(size: int) -> tuple[Tensor, Tensor]:
        return lessons.draw(own, cells, imagery, size, names)

    train(graph, draw, side, 1e-3 if is_jm_net else 3e-4, seconds, out.with_suffix(".checkpoint"))
    least, scores = calibrate(graph, lessons.read_cells(name, "val", sources, names, side), imagery)
    held_out, truth, folders = read_set(sets / archive, "val", side)
    every = 1 + len(truth) // 2000
    with torch.no_grad():
        found = torch.cat([graph(part)[0][:, : len(folders)].argmax(1) for part in held_out[::every].split(16)])
    card = replace(
        card,
        name=before.name,
        training_data=card.training_data + (() if is_jm_net else (cards.IMAGENET,)),
        scores={"validation accuracy": (found == truth[::every]).float().mean().item(), **scores},
        settings={**before.settings, **card.settings, "least_confidence": least},
    )
    save_model(export(graph, side), card, out)
    print(f"{out}: {card.scores}, sure from {least}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=list(_SETS))
    for path in ("sets", "collection", "complete", "model", "out"):
        parser.add_argument(path, type=Path)
    parser.add_argument("seconds", type=float, help="of CPU time")
    given = parser.parse_args()
    adapt(given.name, given.sets, Sources(given.collection, given.complete), given.model, given.out, given.seconds)


if __name__ == "__main__":
    main()
