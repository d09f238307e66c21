"""Lay a complete image set out as the recipes read it: python -m recipes.scenes.pack FOLDER ZIP SPLITS.csv.gz."""

from __future__ import annotations

import csv
import gzip
import sys
from pathlib import Path
from zipfile import ZipFile


def pack(folder: Path, archive: Path, splits: Path) -> None:
    with ZipFile(archive, "w") as packed, gzip.open(splits, "rt") as rows:
        for row in csv.DictReader(rows):
            packed.write(folder / row["path"], f"{row['split']}/{row['class']}/{Path(row['path']).name}")


if __name__ == "__main__":
    pack(*map(Path, sys.argv[1:]))
