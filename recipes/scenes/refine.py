"""Train a scene model further, on labels alone, and refit its head. It needs no teacher, so a CPU will do.

python -m recipes.scenes.refine {aerial,satellite,aid} DATA MODEL OUT SECONDS
"""

from __future__ import annotations

import sys
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from recipes.scenes import batches
from recipes.scenes.__main__ import SETS, calibrate
from recipes.scenes.sets import read_set
from rs_deep.learning.augment import chance, recolour
from rs_deep.learning.descent import Descent, for_seconds, training_device
from rs_deep.learning.torch_export import load_weights
from rs_deep.models.file import read_card, save_model
from rs_deep.scenes.export import Classifier, export
from rs_deep.scenes.networks import Body, SceneNetwork


def refit_head(graph: Classifier, images: Tensor, targets: Tensor, imagery: batches.Imagery) -> nn.Linear:
    """A linear classifier on every stage's features, of the images as they are and of some altered ones."""
    with torch.no_grad():
        extra = [batches.draw(images, targets, imagery, mixed=0) for _ in range(len(images) // 200 + 10)]
        altered = [(batches.other_camera(batch, imagery, 0.7) * 255).byte() for batch, _ in extra]
        features = torch.cat([graph(part)[2] for part in [*images.split(16), *altered]])
    wanted, mean = torch.cat([targets, *(wanted for _, wanted in extra)]), features.mean(0)
    scale = 1 / (features.std(0) + 0.3 * features.std(0).mean())
    points, head = (features - mean) * scale, nn.Linear(len(mean), targets.shape[1]).to(features.device)
    nn.init.zeros_(head.weight)
    search = torch.optim.LBFGS(head.parameters(), max_iter=120, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        search.zero_grad()
        value = functional.cross_entropy(head(points), wanted) + 8 / len(points) * head.weight.square().sum()
        value.backward()
        return value

    search.step(loss)
    head.weight.data *= scale
    head.bias.data -= head.weight.data @ mean
    return head


def refine(name: str, data: Path, model: Path, out: Path, seconds: float) -> None:
    torch.manual_seed(0)
    (archive, imagery, _, networks), card, device = SETS[name], read_card(model), training_device()
    kind = card.settings["network"]
    size, views = networks[kind]
    imagery = replace(imagery, size=min(size, imagery.size), batch=48, zoom=(0.8, 1.15))
    network = SceneNetwork(Body(kind, size), len(card.classes) + 1)
    graph = Classifier(network, views)
    load_weights(graph, model)
    network.to(device, memory_format=torch.channels_last).train()
    images, labels, _ = read_set(data / archive, "train", imagery.size)
    images, targets, descent = (
        images.to(device),
        batches.one_hot(labels).to(device),
        Descent([(network.parameters(), 7e-4)]),
    )
    for progress in for_seconds(seconds):
        batch, wanted = batches.draw(images, targets, imagery, mixed=0.05)
        if imagery.atmosphere:
            batch = batches.change_atmosphere(batch, chance(batch, 0.15).float())
        batch = recolour(batch, chance(batch, 0.2) * 0.6)
        descent.step(functional.cross_entropy(network(batch), wanted, label_smoothing=0.05), progress)
    graph.head = refit_head(graph.eval(), images, targets, imagery)
    held_out, truth, _ = read_set(data / archive, "val", imagery.size)
    every = 1 + len(truth) // 1500
    accuracy = calibrate(graph.eval(), held_out[::every].to(device), truth[::every].to(device), imagery)
    save_model(export(graph, imagery.size), replace(card, scores={"validation accuracy": accuracy}), out)
    print(f"{out}: validation accuracy {accuracy:.4f}")


if __name__ == "__main__":
    refine(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), Path(sys.argv[4]), float(sys.argv[5]))
