"""Where an image is, and what the user has said about it beyond what its file says."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Union

from rs_deep.paths import only_one


@dataclass(frozen=True)
class Source:
    """A raster or product, with the settings of its QGIS layer.

    `crs` replaces the file's CRS. `nodata` adds values, or closed (low, high) ranges, to the file's own nodata value,
    which counts unless `use_file_nodata` is off. `name` replaces the file's name in messages.
    """

    path: str | Path
    crs: str | None = None
    nodata: float | Sequence[float | tuple[float, float]] | None = None
    use_file_nodata: bool = True
    name: str | None = None

    @property
    def nodata_ranges(self) -> tuple[tuple[float, float], ...]:
        if self.nodata is None:
            return ()
        items = self.nodata if isinstance(self.nodata, Sequence) else [self.nodata]
        return tuple((item[0], item[1]) if isinstance(item, Sequence) else (item, item) for item in items)


ImageSource = Union[str, Path, Source]


def as_sources(sources: ImageSource | Sequence[ImageSource]) -> list[ImageSource]:
    return [sources] if isinstance(sources, (str, Path, Source)) else list(sources)


def as_source(source: ImageSource) -> Source:
    source = only_one(source, "source") if isinstance(source, (list, tuple)) else source
    return source if isinstance(source, Source) else Source(source)
