"""Which unlabelled crops are kept out of training, to measure false water on."""

from __future__ import annotations

import csv
import zlib
from pathlib import Path

_LEFT_OUT = {"terramesh_l1c": "snow", "hydro": "snow", "new_zealand": "shadow", "chiapas": "cloud", "slovenia": "cloud"}


def crops(data: Path) -> list[dict[str, str]]:
    """The rows of more/index.csv. `left_out` is the kind of scene that a crop tests, or empty for training."""
    with (data / "more" / "index.csv").open() as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        city = row["source"] == "europe_l2a" and row["content"] == "city" and zlib.crc32(row["file"].encode()) % 3 == 0
        row["left_out"] = "city" if city else _LEFT_OUT.get(row["source"], "")
    return rows
