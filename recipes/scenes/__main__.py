"""Train the scene models: python -m recipes.scenes {aerial,satellite,backbone,aid} DATA [--out FOLDER]."""

from __future__ import annotations

import argparse
import time
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from recipes.scenes import batches, cards
from recipes.scenes.distil import Student, Teacher, distil, imagenet_body, tune_teacher
from recipes.scenes.sets import read_set
from rs_deep.classes import MapClass, default_colour
from rs_deep.learning.descent import for_seconds, training_device
from rs_deep.models.card import Card
from rs_deep.models.file import save_model
from rs_deep.paths import RESOURCES
from rs_deep.scenes.export import Classifier, Features, export
from rs_deep.scenes.networks import Body, SceneNetwork

# The archive, its augmentation, its card, and for each network the side that it works at and the views it averages.
SETS = {
    "aerial": ("ucmerced.zip", batches.UC_MERCED, cards.AERIAL, {"mobilenet": (196, 1), "jmnet": (128, 4)}),
    "satellite": ("eurosat.zip", batches.EUROSAT, cards.SATELLITE, {"mobilenet": (128, 4), "jmnet": (64, 4)}),
    "aid": ("aid.zip", batches.AID, Card("scenes", "AID, for evaluation only"), {"jmnet": (128, 4)}),
}


def train_classifiers(name: str, data: Path, out: Path, seconds: float) -> None:
    archive, imagery, card, networks = SETS[name]
    start, device = time.monotonic(), training_device()
    images, labels, folders = read_set(data / archive, "train", imagery.size)
    classes = card.classes or tuple(MapClass(i + 1, folder, default_colour(i)) for i, folder in enumerate(folders))
    images, targets = images.to(device), batches.one_hot(labels).to(device)
    teacher = tune_teacher(images, targets, imagery)
    students = [
        Student(SceneNetwork(body, targets.shape[1]), rate, device)
        for kind, (size, _) in networks.items()
        for body, rate in [(Body(kind, size), 3e-3) if kind == "jmnet" else (imagenet_body(size), 1e-3)]
    ]
    distil(teacher, students, images, targets, imagery, for_seconds(max(1, seconds - time.monotonic() + start)))
    held_out, truth, _ = read_set(data / archive, "val", imagery.size)
    for student, (kind, (size, views)) in zip(students, networks.items()):
        graph = Classifier(student.network, views).eval()
        accuracy = calibrate(graph, held_out.to(device), truth.to(device), imagery)
        described = replace(
            card,
            name=card.name + (" (JM-Net)" if kind == "jmnet" else ""),
            classes=classes,
            training_data=card.training_data + ((cards.IMAGENET,) if kind == "mobilenet" else ()),
            scores={"validation accuracy": accuracy},
            settings={**card.settings, "network": kind, "network_px": size},
        )
        path = out / f"scenes-{name}{'-jmnet' if kind == 'jmnet' else ''}.onnx"
        save_model(export(graph, min(size, imagery.size)), described, path)
        print(f"{path}: validation accuracy {accuracy:.4f}")


@torch.no_grad()
def calibrate(graph: Classifier, images: Tensor, truth: Tensor, imagery: batches.Imagery) -> float:
    """Scale the scores to fit the held-out images, as they are and through other cameras. Returns their accuracy."""
    altered = [(batches.other_camera(part / 255, imagery, 1) * 255).byte() for part in images.split(100)]
    logits = torch.cat([graph(part)[0] for part in [*images.split(100), *altered]])
    factor = min(
        torch.logspace(-0.5, 0.3, 33).tolist(),
        key=lambda value: functional.cross_entropy(logits * value, truth.repeat(2)).item(),
    )
    graph.head.weight *= factor
    graph.head.bias *= factor
    return (logits[: len(truth)].argmax(1) == truth).float().mean().item()


def train_backbone(data: Path, out: Path, seconds: float) -> None:
    """No label is used: the network learns the features of an untuned teacher."""
    start, device, imagery = time.monotonic(), training_device(), batches.UNLABELLED
    aerial = torch.cat([read_set(data / name, "train", imagery.size)[0] for name in ("ucmerced.zip", "naip.zip")])
    satellite = read_set(data / "eurosat.zip", "train", 64)[0]
    count = 4000 if device.type == "cuda" else 100
    images = batches.unlabelled_pool(aerial.to(device), satellite.to(device), count)
    student = Student(SceneNetwork(imagenet_body(imagery.size), 2), 6e-4, device)
    teacher, targets = Teacher(imagery.teacher_size, 2).to(device).eval(), torch.zeros(len(images), 2, device=device)
    distil(teacher, [student], images, targets, imagery, for_seconds(max(1, seconds - time.monotonic() + start)))
    card = replace(cards.BACKBONE, settings={"network": "mobilenet", "network_px": imagery.size})
    save_model(export(Features(student.network.body, 4), imagery.size), card, out / "scenes-backbone.onnx")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=[*SETS, "backbone"])
    parser.add_argument("data", type=Path)
    parser.add_argument("--out", type=Path, default=RESOURCES / "models")
    parser.add_argument("--seconds", type=float, default=240, help="how long to train")
    given = parser.parse_args()
    torch.manual_seed(0)
    torch.backends.cudnn.benchmark = True
    if given.model == "backbone":
        train_backbone(given.data, given.out, given.seconds)
    else:
        train_classifiers(given.model, given.data, given.out, given.seconds)


if __name__ == "__main__":
    main()
