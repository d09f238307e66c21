"""Distillation: small networks learn the answers and the feature maps of a DINOv2 teacher. Needs timm."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from recipes.scenes.batches import Imagery, draw, other_camera
from rs_deep.learning.augment import resize
from rs_deep.learning.descent import Descent, half_precision
from rs_deep.scenes.networks import IMAGENET_DEVIATION, IMAGENET_MEAN, Body, SceneNetwork

TEACHER = "vit_small_patch14_dinov2.lvd142m"
BACKBONE = "mobilenetv4_conv_small.e2400_r224_in1k"
TEMPERATURE = 2.0


def pretrained(name: str, **options: Any) -> nn.Module:
    return timm.create_model(name, pretrained=True, **options)


def imagenet_body(size: int) -> Body:
    body = Body("mobilenet", size)
    body.load_state_dict(dict(zip(body.state_dict(), pretrained(BACKBONE).state_dict().values())))
    return body


class Teacher(nn.Module):
    """DINOv2-small with a linear head. Gives logits, the class token and the map of patch tokens."""

    def __init__(self, size: int, outputs: int) -> None:
        super().__init__()
        self.size = size
        self.transformer = pretrained(TEACHER, img_size=size, drop_path_rate=0.1)
        self.head = nn.Linear(2 * self.transformer.embed_dim, outputs)
        nn.init.zeros_(self.head.weight)
        self.register_buffer("mean", torch.tensor(IMAGENET_MEAN).view(1, 3, 1, 1))
        self.register_buffer("deviation", torch.tensor(IMAGENET_DEVIATION).view(1, 3, 1, 1))

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        tokens = self.transformer.forward_features(resize((images - self.mean) / self.deviation, self.size))
        summary, patches = tokens[:, 0], tokens[:, 1:]
        logits = self.head(torch.cat([summary, patches.mean(1)], 1))
        return logits.float(), summary, patches.transpose(1, 2).unflatten(2, (self.size // 14, -1))


def tune_teacher(images: Tensor, targets: Tensor, imagery: Imagery) -> Teacher:
    teacher = Teacher(imagery.teacher_size, targets.shape[1]).to(images.device).train()
    blocks = [teacher.transformer.patch_embed, *teacher.transformer.blocks, teacher.transformer.norm]
    groups = [(block.parameters(), imagery.teacher_rate * 0.85**depth) for depth, block in enumerate(blocks[::-1])]
    descent = Descent([*groups, (teacher.head.parameters(), 1e-3)])
    for step in range(imagery.teacher_steps):
        batch, wanted = draw(images, targets, imagery, mixed=0.35)
        batch = other_camera(batch, imagery, 0.15)
        with half_precision(batch):
            loss = functional.cross_entropy(teacher(batch)[0], wanted, label_smoothing=0.03)
        teacher.zero_grad()
        descent.step(loss, step / imagery.teacher_steps)
    return teacher.eval()


class Student(nn.Module):
    """A network with the projections, dropped afterwards, that compare its features with the teacher's."""

    def __init__(self, network: SceneNetwork, rate: float, device: torch.device) -> None:
        super().__init__()
        self.network = network
        self.summary = nn.Linear(network.body.width, 384)
        self.patches = nn.Conv2d(network.body.width, 384, 1)
        self.to(device, memory_format=torch.channels_last)
        fresh = [*network.head.parameters(), *self.summary.parameters(), *self.patches.parameters()]
        self.descent = Descent([(network.body.parameters(), rate), (fresh, 2e-3)])

    def losses(self, batch: Tensor, lesson: tuple[Tensor, Tensor, Tensor], wanted: Tensor) -> tuple[Tensor, Tensor]:
        """How far the features are from the teacher's, and how far the answers are from its and from the labels."""
        logits, summary, patches = lesson
        maps = self.network.body(batch)[-1]
        pooled = maps.mean((2, 3))
        patches = functional.adaptive_avg_pool2d(patches, maps.shape[-1])
        likeness = functional.cosine_similarity(self.summary(pooled), summary).mean()
        likeness = likeness + functional.cosine_similarity(self.patches(maps), patches).mean()
        answer = self.network.head(pooled).float()
        taught = functional.cross_entropy(answer / TEMPERATURE, (logits / TEMPERATURE).softmax(1)) * TEMPERATURE**2
        return 2 - likeness, 0.7 * taught + 0.3 * functional.cross_entropy(answer, wanted, label_smoothing=0.03)


def distil(
    teacher: Teacher,
    students: Sequence[Student],
    images: Tensor,
    targets: Tensor,
    imagery: Imagery,
    schedule: Iterable[float],
) -> None:
    """One step for each progress value in `schedule`. The teacher sees true colours, the students another camera's."""
    labelled = imagery.teacher_steps > 0
    for progress in schedule:
        batch, wanted = draw(images, targets, imagery, mixed=0.6 if progress < 0.85 else 0.2)
        if not labelled:
            batch = other_camera(batch, imagery, 0.5)
        with torch.no_grad(), half_precision(batch):
            lesson = teacher(batch)
        batch = other_camera(batch, imagery, imagery.altered)
        for student in students:
            with half_precision(batch):
                features, answers = student.train().losses(batch, lesson, wanted)
            student.descent.step(2 * features + answers if labelled else features, progress)
