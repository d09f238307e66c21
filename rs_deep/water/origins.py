"""Where each date of a flood map came from. The map keeps this record, and its brief tells it."""

from __future__ import annotations

import datetime
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

from rs_deep.i18n import tr
from rs_deep.raster.dates import date_in
from rs_deep.raster.sensors import MSI, OLI, TM, sensor_named

OPTICAL, RADAR, MASK, OCCURRENCE, POLYGONS = "optical", "radar", "mask", "occurrence", "polygons"
KEY = "RSDEEP_FLOOD"
_SENSORS = ((MSI, "Sentinel-2"), (OLI, "Landsat 8/9"), (TM, "Landsat 4–7"))
_LIKE_SIZES = 1.6  # the ratio of two pixel sizes up to which they show the same streams


@dataclass(frozen=True)
class Origin:
    name: str
    kind: str
    date: str = ""  # year first
    sensor: str = ""
    model: str = ""
    resolution_m: float = 0
    share: float = 0  # of the observed pixels

    def is_unlike(self, other: Origin) -> bool:
        """Whether the two could show other water on the same day. What either does not say is no difference."""
        pairs = ((self.sensor, other.sensor), (self.model, other.model))
        fine, coarse = sorted((self.resolution_m, other.resolution_m))
        differ = any(one and two and one != two for one, two in pairs)
        return differ or {self.kind, other.kind} == {OPTICAL, RADAR} or 0 < fine * _LIKE_SIZES < coarse

    @property
    def instrument(self) -> str:
        kinds = {
            OPTICAL: tr("Optical"),
            RADAR: tr("Radar"),
            MASK: tr("Water mask"),
            OCCURRENCE: tr("Water occurrence"),
            POLYGONS: tr("Water polygons"),
        }
        size = f", {self.resolution_m:.3g} m" if self.resolution_m else ""
        return (self.sensor or kinds.get(self.kind, self.kind)) + size


@dataclass(frozen=True)
class Record:
    before: Sequence[Origin] = field(default_factory=list)
    after: Sequence[Origin] = field(default_factory=list)
    unlike_share: float = 0  # of the flooded and receded pixels: those seen by unlike sensors
    unasked_share: float = 0  # of the grid: outside the mask

    @property
    def date(self) -> datetime.date | None:
        """The flood's."""
        return date_in(" ".join(origin.date for origin in self.after))

    def as_text(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_text(cls, text: str | None) -> Record:
        """Empty for a map that has none, or a damaged one."""
        try:
            content = json.loads(text or "")
            dates = [[_origin(**item) for item in content[side]] for side in ("before", "after")]
            return cls(dates[0], dates[1], float(content["unlike_share"]), float(content["unasked_share"]))
        except (ValueError, KeyError, TypeError):
            return cls()

    def sensor_warning(self) -> str:
        used = [(one, two) for one in self.before for two in self.after if one.share and two.share]
        unlike = [pair for pair in used if pair[0].is_unlike(pair[1])]
        if not unlike:
            return ""
        before, after = (" + ".join(dict.fromkeys(origin.instrument for origin in side)) for side in zip(*unlike))
        message = tr(
            "The dates were mapped with different sensors or models (before: {before}; after: {after}). "
            "{share:.0f} % of the flooded and receded area rests on that comparison, so some of it may be no change."
        )
        return message.format(before=before, after=after, share=100 * self.unlike_share)


def sensor_in(title: str) -> str:
    table = sensor_named(title)
    return next((name for known, name in _SENSORS if known is table), "")


def _origin(resolution_m: float, share: float, **texts: str) -> Origin:
    return Origin(
        resolution_m=float(resolution_m), share=float(share), **{key: str(text) for key, text in texts.items()}
    )
