"""Distillation: small networks learn the answers and the feature maps of a DINOv2 teacher. Needs timm."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from recipes.scenes.batches import other_camera
from recipes.scenes.lessons import Course, loss_of
from rs_deep.learning.augment import mix, resize
from rs_deep.learning.descent import Descent, for_seconds, half_precision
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


def tune_teacher(course: Course, seconds: float) -> Teacher:
    imagery, allowed = course.imagery, course.lessons[0][0].allowed
    teacher = Teacher(imagery.teacher_size, allowed.shape[1]).to(allowed.device).train()
    blocks = [teacher.transformer.patch_embed, *teacher.transformer.blocks, teacher.transformer.norm]
    groups = [(block.parameters(), imagery.teacher_rate * 0.85**depth) for depth, block in enumerate(blocks[::-1])]
    descent = Descent([*groups, (teacher.head.parameters(), 1e-3)])
    for progress in for_seconds(seconds):
        batch, allowed = course.draw()
        batch = other_camera(batch, imagery, 0.25)
        with half_precision(batch):
            logits = teacher(batch)[0]
        teacher.zero_grad()
        descent.step(loss_of(logits, allowed, 0.03), progress)
    return teacher.eval()


class Student(nn.Module):
    """A network with a head on every stage, and with the projections that compare its features with the teacher's."""

    def __init__(self, body: Body, outputs: int, rate: float, device: torch.device) -> None:
        super().__init__()
        self.network = SceneNetwork(body, outputs)
        self.network.head = nn.Linear(sum(body.widths), outputs)
        self.summary = nn.Linear(body.width, 384)
        self.patches = nn.Conv2d(body.width, 384, 1)
        self.to(device, memory_format=torch.channels_last)
        fresh = [*self.network.head.parameters(), *self.summary.parameters(), *self.patches.parameters()]
        self.descent = Descent([(body.parameters(), rate), (fresh, 2e-3)])

    def forward(self, batch: Tensor, *features: Tensor) -> tuple[Tensor, Tensor]:
        """Its logits, and how far its features are from a teacher's class token and patch tokens, if it gave any."""
        maps = self.network.body(batch)
        pooled = [stage.mean((2, 3)) for stage in maps]
        logits = self.network.head(torch.cat(pooled, 1)).float()
        if not features:
            return logits, logits.new_zeros(())
        patches = functional.adaptive_avg_pool2d(features[1], maps[-1].shape[-1])
        likeness = functional.cosine_similarity(self.summary(pooled[-1]), features[0]).mean()
        return logits, 2 - likeness - functional.cosine_similarity(self.patches(maps[-1]), patches).mean()


def distil(teacher: Callable[[Tensor], Sequence[Tensor]], student: Student, course: Course, seconds: float) -> None:
    """The teacher sees true colours, the student another camera's. A mixture has the labels of both its parts."""
    imagery = course.imagery
    for progress in for_seconds(seconds):
        batch, allowed = course.draw()
        batch, shares = mix(batch, allowed.float(), 0.45 if progress < 0.85 else 0.15)
        if not imagery.teacher_rate:
            batch = other_camera(batch, imagery, 0.5)
        with torch.no_grad(), half_precision(batch):
            logits, *features = teacher(batch)
        batch = other_camera(batch, imagery, imagery.altered)
        with half_precision(batch):
            answer, loss = student.train()(batch, *features)
        if imagery.teacher_rate:
            taught = functional.cross_entropy(answer / TEMPERATURE, (logits.float() / TEMPERATURE).softmax(1))
            loss = 2 * loss + 0.7 * TEMPERATURE**2 * taught + 0.3 * loss_of(answer, shares > 0, 0.03)
        student.descent.step(loss, progress)
