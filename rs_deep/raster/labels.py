"""Where a user's labels are."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from rs_deep.errors import RsDeepError
from rs_deep.geo.features import Features, read_features
from rs_deep.i18n import tr
from rs_deep.paths import is_table
from rs_deep.raster.codes import as_codes
from rs_deep.raster.image import Image
from rs_deep.raster.opening import open_raster
from rs_deep.raster.source import ImageSource, Source


@dataclass(frozen=True)
class Labels:
    """Points or polygons with the `field` that holds their classes, or a label raster without one.

    `source` is a vector file, a table with coordinates or a raster. A path may end in "|layername=name".
    """

    source: str | Path | Source | Features
    field: str | None = None

    @property
    def files(self) -> tuple[Path, ...]:
        if isinstance(self.source, Features):
            return self.source.files
        return (Path(str(self.source.path if isinstance(self.source, Source) else self.source).partition("|")[0]),)

    def features(self) -> Features:
        return read_features(self.source.path if isinstance(self.source, Source) else self.source)

    def codes(self, zero_is_class: bool = True) -> Image:
        """The raster, searched for the way in which it was saved."""
        return as_codes(open_raster(self.raster), zero_counts=zero_is_class)[0]

    @property
    def raster(self) -> ImageSource:
        if isinstance(self.source, Features) or is_table(self.files[0]):
            raise RsDeepError(tr("Choose the field that holds the labels' classes (FIELD)."))
        return self.source
