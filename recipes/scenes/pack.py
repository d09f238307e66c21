"""Lay a complete image set out as the recipes read it: python -m recipes.scenes.pack FOLDER ZIP [SPLITS.csv.gz].

Without a list of splits, every GeoTIFF in the folder becomes an unlabelled training image.
"""

from __future__ import annotations

import csv
import gzip
import sys
from pathlib import Path
from zipfile import ZipFile

from osgeo import gdal
from PIL import Image


def pack(folder: Path, archive: Path, splits: Path | None = None) -> None:
    with ZipFile(archive, "w") as packed:
        if splits:
            with gzip.open(splits, "rt") as rows:
                for row in csv.DictReader(rows):
                    packed.write(folder / row["path"], f"{row['split']}/{row['class']}/{Path(row['path']).name}")
            return
        for path in sorted(folder.glob("*.tif")):
            with packed.open(f"train/unlabelled/{path.stem}.jpg", "w") as member:
                Image.fromarray(gdal.Open(str(path)).ReadAsArray()[:3].transpose(1, 2, 0)).save(member, "JPEG")


if __name__ == "__main__":
    pack(*map(Path, sys.argv[1:]))
