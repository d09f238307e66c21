"""python -m benchmarks.speed [SECTION...]: tables of seconds and peak megabytes. The sections are those of SECTIONS."""

from __future__ import annotations

import os
import sys
import tempfile
from pathlib import Path

from benchmarks.speed import memory, races
from benchmarks.speed.bench import Bench
from benchmarks.speed.growth import growth
from rs_deep.gdal_errors import gdal_errors

SECTIONS = {
    section.__name__: section
    for section in (
        *(races.water, races.plugin, races.polygons, races.colour, races.scenes, races.hyperspectral, races.pixels),
        *(races.chips, growth, races.models, races.layouts),
        *(memory.memory, memory.budget, memory.training, memory.cells, memory.limits, memory.basemap),
    )
}


@gdal_errors()
def main(names: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = f"{folder}/cache"  # emptied before each run, so that none finds kept features
        bench = Bench(Path(folder))
        for name in names or SECTIONS:
            print(f"\n| {name} | |\n|---|---|")
            SECTIONS[name](bench)


if __name__ == "__main__":
    main(sys.argv[1:])
