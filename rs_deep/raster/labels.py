"""Where a user's labels are."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rs_deep.geo.features import Features
from rs_deep.raster.source import Source


@dataclass(frozen=True)
class Labels:
    """Points or polygons with the `field` that holds their classes, or a label raster without one."""

    source: Any
    field: str | None = None

    @property
    def files(self) -> tuple[Path, ...]:
        if isinstance(self.source, Features):
            return self.source.files
        return (Path(str(self.source.path if isinstance(self.source, Source) else self.source).partition("|")[0]),)
