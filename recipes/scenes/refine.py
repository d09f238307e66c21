"""Train a scene model further, on labels alone and with mild augmentation. It needs no teacher, so a CPU will do.

python -m recipes.scenes.refine {aerial,satellite,aid} DATA MODEL OUT SECONDS
"""

from __future__ import annotations

import sys
from dataclasses import replace
from pathlib import Path

import torch
from torch.nn import functional

from recipes.scenes import batches
from recipes.scenes.__main__ import SETS, calibrate
from recipes.scenes.sets import read_set
from rs_deep.models.augment import chance, recolour
from rs_deep.models.descent import Descent, for_seconds, training_device
from rs_deep.models.file import read_card, save_model
from rs_deep.models.torch_export import load_weights
from rs_deep.scenes.export import Classifier, export
from rs_deep.scenes.networks import Body, SceneNetwork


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
    held_out, truth, _ = read_set(data / archive, "val", imagery.size)
    every = 1 + len(truth) // 1500
    accuracy = calibrate(graph.eval(), held_out[::every].to(device), truth[::every].to(device), imagery)
    save_model(export(graph, imagery.size), replace(card, scores={"validation accuracy": accuracy}), out)
    print(f"{out}: validation accuracy {accuracy:.4f}")


if __name__ == "__main__":
    refine(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), Path(sys.argv[4]), float(sys.argv[5]))
