"""A network's features learned from a user's examples: the backbone fine-tuned, or JM-Net from scratch."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import onnx
import torch
from torch.nn import functional

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.learning.augment import recolour, reframe, uniform
from rs_deep.learning.descent import Descent, half_precision, training_device
from rs_deep.learning.torch_export import load_weights
from rs_deep.scenes.export import Features, export
from rs_deep.scenes.networks import Body, SceneNetwork

_BATCH = 24


def learn_features(
    pictures: np.ndarray, labels: np.ndarray, backbone: Path | None, epochs: int | None, feedback: Feedback
) -> onnx.ModelProto:
    """Without a `backbone` file to start from, the network is JM-Net."""
    torch.manual_seed(0)
    device, side = training_device(), pictures.shape[-1]
    graph = Features(Body("mobilenet" if backbone else "jmnet", side), views=4)
    if backbone:
        load_weights(graph, backbone)
    feedback.info(tr("Training on {device}.").format(device=device.type.upper()))
    network = SceneNetwork(graph.body, int(labels.max()) + 1).to(device, memory_format=torch.channels_last).train()
    descent = Descent([(graph.body.parameters(), 2e-4 if backbone else 2e-3), (network.head.parameters(), 3e-3)])
    steps = -(-len(labels) * (epochs or (15 if backbone else 80)) // _BATCH)
    chances = torch.tensor(1 / np.sqrt(np.bincount(labels)[labels]))
    for step in range(steps):
        feedback.check()
        chosen = torch.multinomial(chances, _BATCH, replacement=True).numpy()
        batch = reframe(torch.tensor(pictures[chosen]).to(device) / 255)
        with half_precision(batch):
            scores = network(recolour(batch, uniform(batch, 0, 0.5)))
        truth = torch.tensor(labels[chosen]).long().to(device)
        descent.step(functional.cross_entropy(scores.float(), truth, label_smoothing=0.05), step / steps)
        feedback.progress(step / steps)
    return export(graph, side)
