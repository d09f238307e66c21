"""Train the scene models: python -m recipes.scenes {backbone,aerial,satellite,aid} SETS [--out FOLDER]."""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import torch

from recipes.scenes import batches, cards
from recipes.scenes.calibration import calibrate
from recipes.scenes.distil import Student, Teacher, distil, imagenet_body, tune_teacher
from recipes.scenes.lessons import Course, Lesson, allowed_of, composed
from recipes.scenes.sets import read_cells, read_set
from recipes.scenes.squeezenet import imagenet_jm_net
from rs_deep.classes import MapClass, default_colour
from rs_deep.learning.augment import resize
from rs_deep.learning.descent import training_device
from rs_deep.learning.torch_export import load_weights
from rs_deep.models.card import Card
from rs_deep.models.catalogue import bundled_path
from rs_deep.models.file import save_model
from rs_deep.paths import RESOURCES
from rs_deep.scenes.export import Backbone, Classifier, Features, export
from rs_deep.scenes.networks import Body, SceneNetwork


class Plan(NamedTuple):
    archive: str
    imagery: batches.Imagery
    card: Card
    networks: dict[str, tuple[int, int]]  # the side that each works at, and the views that it averages
    batch: tuple[int, ...]  # images of its own set, cells, composed views, and views without a label


PLANS = {
    "aerial": Plan(
        "ucmerced.zip", batches.UC_MERCED, cards.AERIAL, {"mobilenet": (160, 1), "jmnet": (160, 4)}, (52, 34, 22, 26)
    ),
    "satellite": Plan(
        "eurosat.zip", batches.EUROSAT, cards.SATELLITE, {"mobilenet": (128, 4), "jmnet": (96, 4)}, (200, 72)
    ),
    "aid": Plan("aid.zip", batches.AID, Card("scenes", "AID, for evaluation only"), {"jmnet": (176, 4)}, (160,)),
}
_JM_NET_BATCH = {"aerial": (20, 7, 3, 5), "satellite": (40, 12)}  # small enough for a CPU
_TEACHER_SHARE = 0.2  # of the time


def _backbone(size: int) -> Body:
    graph = Features(Body("mobilenet", size), 1)
    load_weights(graph, bundled_path("scenes-backbone"))
    return graph.body


def _cells(sets: Path, name: str, split: str) -> Lesson:
    images, labels = read_cells(sets, name, split)
    return Lesson(images, allowed_of(labels, [item.name for item in PLANS[name].card.classes]))


def _own(sets: Path, plan: Plan, split: str, size: int) -> tuple[Lesson, list[str]]:
    images, labels, folders = read_set(sets / plan.archive, split, size)
    return Lesson(images, labels[:, None] == torch.arange(len(plan.card.classes or folders) + 1)), folders


def _course(name: str, sets: Path, batch: tuple[int, ...]) -> Course:
    plan, device = PLANS[name], training_device()
    names = [item.name for item in plan.card.classes]
    lessons = [_own(sets, plan, "train", plan.imagery.size)[0]]
    if names:
        lessons.append(_cells(sets, name, "train"))
    if name == "aerial":
        views = composed(lessons[0], lessons[1], names, 140 * batch[2])
        lessons += [views, _cells(sets, name, "unlabelled")]
    water = next((at for at, item in enumerate(names) if plan.card.settings["covers"].get(item) == "open water"), None)
    return Course(plan.imagery, [(lesson.to(device), count) for lesson, count in zip(lessons, batch)], water)


def learn(name: str, sets: Path, seconds: float) -> SceneNetwork:
    """From DINOv2, once that has learned the labels."""
    plan = PLANS[name]
    course, (kind, (size, _)) = _course(name, sets, plan.batch), next(iter(plan.networks.items()))
    teacher = tune_teacher(replace(course, lessons=course.lessons[:3]), _TEACHER_SHARE * seconds)
    body, rate = (Body(kind, size), 5e-3) if kind == "jmnet" else (_backbone(size), 1.5e-3)
    student = Student(body, teacher.head.out_features, rate, training_device())
    distil(teacher, student, course, (1 - _TEACHER_SHARE) * seconds)
    return student.network.cpu()


def learn_jm_net(name: str, sets: Path, seconds: float, start: Path) -> SceneNetwork:
    """From the bundled MobileNet. `start` is SqueezeNet's file, or a JM-Net to train further."""
    plan, course, device = PLANS[name], _course(name, sets, _JM_NET_BATCH[name]), training_device()
    outputs, (sample, _) = len(plan.card.classes) + 1, course.draw()
    teacher = Student(Body("mobilenet", plan.networks["mobilenet"][0]), outputs, 0, device).eval()
    load_weights(teacher.network, bundled_path(f"scenes-{name}"))
    size, further = plan.networks["jmnet"][0], start.suffix == ".onnx"
    body = Body("jmnet", size) if further else imagenet_jm_net(start, size, sample.cpu())
    student = Student(body, outputs, 6e-4, device)
    if further:
        load_weights(student.network, start)
    student.network.body.stages[0][0].requires_grad_(False)  # the first layer, which is the dearest
    distil(lambda batch: teacher(batch)[:1], student, course, seconds)
    return student.network.cpu()


@torch.no_grad()
def save(name: str, network: SceneNetwork, sets: Path, out: Path) -> None:
    plan, kind = PLANS[name], network.body.architecture
    graph, side = Classifier(network, plan.networks[kind][1]).eval(), plan.imagery.shown
    held_out, folders = _own(sets, plan, "val", side)
    every = 1 + len(held_out.images) // 2000
    found = torch.cat([graph(part)[0][:, : len(folders)].argmax(1) for part in held_out.images[::every].split(16)])
    accuracy = (found == held_out.allowed[::every].float().argmax(1)).float().mean().item()
    least, scores = 0.5, dict[str, float]()
    if plan.card.classes:
        cells = _cells(sets, name, "val")
        least, scores = calibrate(graph, replace(cells, images=resize(cells.images, side)), plan.imagery)
    card = replace(
        plan.card,
        name=plan.card.name + (" (JM-Net)" if kind == "jmnet" else ""),
        classes=plan.card.classes or tuple(MapClass(i + 1, item, default_colour(i)) for i, item in enumerate(folders)),
        training_data=plan.card.training_data + ((cards.STARTS[kind],) if plan.card.classes else ()),
        scores={"validation accuracy": accuracy, **scores},
        settings={**plan.card.settings, "network": kind, "network_px": network.body.size, "least_confidence": least},
    )
    path = out / f"scenes-{name}{'-jmnet' if kind == 'jmnet' else ''}.onnx"
    save_model(export(graph, side), card, path)
    print(f"{path}: {card.scores}, sure from {least}")


def learn_backbone(sets: Path, seconds: float, further: bool) -> Body:
    """No label is used: the network learns the features of an untuned teacher."""
    device, imagery = training_device(), batches.UNLABELLED
    close = torch.cat([read_set(sets / "ucmerced.zip", "train", 192)[0], read_cells(sets, "aerial", "train")[0]])
    wide, satellite = read_cells(sets, "aerial", "unlabelled")[0], read_set(sets / "eurosat.zip", "train", 64)[0]
    count = 3000 if device.type == "cuda" else 100
    images = batches.unlabelled_pool(close.to(device), wide.to(device), satellite.to(device), count)
    course = Course(imagery, [(Lesson(images, torch.ones(len(images), 2, dtype=torch.bool, device=device)), 128)])
    student = Student((_backbone if further else imagenet_body)(imagery.size), 2, 6e-4, device)
    distil(Teacher(imagery.teacher_size, 2).to(device).eval(), student, course, seconds)
    return student.network.body.cpu()


def save_backbone(body: Body, out: Path) -> None:
    card = replace(cards.BACKBONE, settings={"network": "mobilenet", "network_px": body.size})
    save_model(export(Backbone(body, 4), body.size), card, out / "scenes-backbone.onnx")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=[*PLANS, "backbone"])
    parser.add_argument("sets", type=Path)
    parser.add_argument("--out", type=Path, default=RESOURCES / "models")
    parser.add_argument("--seconds", type=float, default=240, help="how long to train")
    parser.add_argument("--further", action="store_true", help="start the backbone from the bundled one, not ImageNet")
    parser.add_argument("--jmnet", type=Path, help="train JM-Net instead, from compressed_SqueezeNet.net or a model")
    given = parser.parse_args()
    torch.manual_seed(0)
    if given.model == "backbone":
        save_backbone(learn_backbone(given.sets, given.seconds, given.further), given.out)
    elif given.jmnet:
        save(given.model, learn_jm_net(given.model, given.sets, given.seconds, given.jmnet), given.sets, given.out)
    else:
        save(given.model, learn(given.model, given.sets, given.seconds), given.sets, given.out)


if __name__ == "__main__":
    main()
