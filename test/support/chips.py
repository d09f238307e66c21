"""Real scene chips, as folders and as mosaics."""

import zipfile

import numpy as np

from support.rasters import read, write


def members(archive, split, name, count):
    with zipfile.ZipFile(archive) as files:
        return sorted(item for item in files.namelist() if item.startswith(f"{split}/{name}/") and item[-1] != "/")[
            :count
        ]


def unpack(archive, split, names, count, folder):
    with zipfile.ZipFile(archive) as files:
        for name in names:
            files.extractall(folder, members(archive, split, name, count))
    return folder / split


def mosaic(archive, split, names, count):
    """A row of chips for each class."""
    rows = [[read(f"/vsizip/{archive}/{member}") for member in members(archive, split, name, count)] for name in names]
    return np.concatenate([np.concatenate(row, axis=2) for row in rows], axis=1)


def write_picture(path, colours, pixel=10.0, **options):
    return write(path, colours, ("red", "green", "blue"), (500_000, pixel, 0, 5_000_000, 0, -pixel), **options)
