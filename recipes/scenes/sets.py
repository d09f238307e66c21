"""The image sets, which are zips laid out <split>/<class>/<name>.jpg, and the cells that go with them."""

from __future__ import annotations

from pathlib import Path
from zipfile import ZipFile

import numpy as np
import torch
from PIL import Image
from torch import Tensor


def read_set(archive: Path, split: str, size: int) -> tuple[Tensor, Tensor, list[str]]:
    """The 8-bit images [n, 3, size, size], their classes' positions, and the names of the classes' folders."""
    with ZipFile(archive) as files:
        members = sorted(name for name in files.namelist() if name.startswith(split + "/") and name.endswith(".jpg"))
        images = [
            np.asarray(Image.open(files.open(name)).convert("RGB").resize((size, size), Image.Resampling.BILINEAR))
            for name in members
        ]
    folders, labels = np.unique([name.split("/")[1] for name in members], return_inverse=True)
    return torch.tensor(np.stack(images)).permute(0, 3, 1, 2).contiguous(), torch.tensor(labels), folders.tolist()


def read_cells(folder: Path, name: str, split: str) -> tuple[Tensor, list[str]]:
    """What `recipes.scenes.cells` cut: the images, and their classes joined by "|"."""
    with np.load(folder / f"{name}-cells.npz") as cells:
        return torch.tensor(cells[split]), cells[f"{split}_classes"].tolist()
