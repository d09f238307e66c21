"""One way to understand an image."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.raster.band import RADAR_ROLES
from rs_deep.raster.image import Image
from rs_deep.reading.namesakes import rivals
from rs_deep.reading.units import PICTURE, REFLECTANCE, Units

_BLUE_IN_GREEN = 0.8  # about what water, plants and soil reflect


class Evidence(NamedTuple):
    roles: str
    units: str
    fill: str


@dataclass(frozen=True, eq=False)
class Reading:
    image: Image  # with each band's role and the fill; if its roles are stated, it may lack the other bands
    units: Units
    sample: np.ndarray  # [bands, n]: stored values of valid pixels
    evidence: Evidence
    whole: Image  # as it was opened
    chance: float = 1.0  # that it is the right one

    @property
    def roles(self) -> dict[str, int]:
        """Band numbers."""
        return {band.role: band.number for band in self.image.bands if band.role}

    def take(self, positions: Sequence[int]) -> Reading:
        image = self.image.select([self.image.bands[position] for position in positions])
        return replace(self, image=image, units=self.units.take(positions), sample=self.sample[list(positions)])

    def of_roles(self, roles: Sequence[str]) -> Reading | None:
        """Cut down to these bands, or None if it lacks one. With infrared, green stands in for a missing blue."""
        positions = {band.role: index for index, band in enumerate(self.image.bands)}
        lent = "blue" not in positions and {"blue", "nir"} <= set(roles)
        wanted = ["green" if lent and role == "blue" else role for role in roles]
        if not positions.keys() >= set(wanted):
            return None
        taken = self.take([positions[role] for role in wanted])
        bands = [replace(band, role=role) for band, role in zip(taken.image.bands, roles)]
        gains = np.where(np.array(wanted) == np.array(roles), 1, _BLUE_IN_GREEN)
        return replace(taken, image=taken.image.select(bands), units=taken.units.times(gains))

    def needing(self, roles: Sequence[str]) -> Reading:
        """Cut down to these bands, for a job that cannot do without them."""
        chosen = self.of_roles(roles)
        if chosen is None:
            raise self._lacking(roles)
        for band in chosen.image.bands if self.evidence.roles != "BANDS" else ():
            if others := rivals(band.number, self.whole.bands):
                message = tr(
                    "{name} has several bands for {role} ({numbers}), as a stack of dates does: "
                    "number those that you mean in BANDS, as in {example}."
                )
                numbers = ", ".join(map(str, [band.number, *others][:8]))
                example = ",".join(f"{role}={number}" for role, number in self.roles.items())
                raise RsDeepError(
                    message.format(name=self.whole.name, role=band.role, numbers=numbers, example=example)
                )
        return chosen

    def _lacking(self, needed: Sequence[str]) -> RsDeepError:
        """The error for a job that needs these roles. It offers BANDS only where a band could be one of them."""
        whole, empty = self.whole, [band.number for band in self.image.bands if band.bad]
        taken = (*self.roles.values(), *empty)
        free = [band for band in whole.bands if band.number not in taken and not band.derived]
        names = [f"{role}={number}" for role, number in self.roles.items()]
        names += [band.name for band in whole.bands[:8] if band.derived]
        names += [tr("band {number} is empty").format(number=number) for number in empty[:3]]
        values = {"name": whole.name, "count": len(whole.bands), "found": ", ".join(names) or tr("none could be told")}
        missing = [role for role in needed if role not in self.roles]
        if len(free) < len(missing) or (
            self.roles and self.roles.keys().isdisjoint(RADAR_ROLES) == (needed[0] in RADAR_ROLES)
        ):
            message = tr("The bands of {name} ({found}) are not what this needs, which is imagery with {needed}.")
            return RsDeepError(message.format(**values, needed=", ".join(needed)))
        numbers = {**self.roles, **{role: band.number for role, band in zip(missing, free)}}
        message = tr(
            "{name} has {count} bands ({found}), and this needs {needed}: "
            "if the file holds them, number them in BANDS, as in {example}."
        )
        example = ",".join(f"{role}={numbers[role]}" for role in needed)
        return RsDeepError(message.format(**values, needed=", ".join(needed), example=example))

    @property
    def bands_text(self) -> str:
        """What BANDS must hold for this reading. A picture's stretch and each band's own gain are found again."""
        parts, units = [f"{role}={number}" for role, number in self.roles.items()], self.units
        if units.kind != REFLECTANCE or not units.is_uniform:
            parts.append(f"units={units.kind}")
        if units.kind != PICTURE and units.is_uniform:
            parts += [f"scale={units.scale[0]:.10g}", *[f"offset={units.offset[0]:.10g}"] * bool(units.offset[0])]
        return ",".join(parts)

    def facts(self) -> dict[str, str]:
        """The roles, the units and the fill in words, each with its evidence."""
        roles = ", ".join(f"{role}={number}" for role, number in self.roles.items())
        said = (roles or tr("none could be told"), str(self.units), self._fill())
        message = tr("{what}, from {evidence}")
        texts = (message.format(what=what, evidence=why) if why else what for what, why in zip(said, self.evidence))
        return dict(zip((tr("Bands"), tr("Units"), tr("Fill")), texts))

    def __str__(self) -> str:
        return " ".join(f"{name}: {text}." for name, text in self.facts().items())

    def _fill(self) -> str:
        image, fill = self.image, self.image.fill
        declared = {band.nodata for band in image.bands} - {None}
        parts = [f"{value:g}" for value in declared if value == value] + ["NaN"] * any(v != v for v in declared)
        parts += [f"{low:g}" if low == high else f"{low:g} … {high:g}" for low, high in image.nodata_ranges]
        parts += [tr("the mask in band {number}").format(number=mask.number) for mask in image.masks]
        parts += [tr("the file's mask")] * image.has_mask_band
        parts += [tr("0 in any band")] * bool(fill.gaps)
        parts += [tr("a black frame")] * fill.frame
        wordings = {False: tr("{value:g} in every band"), True: tr("{value:g} over whole squares")}
        parts += [wordings[value in fill.solid].format(value=value) for value in fill.seen]
        return ", ".join(dict.fromkeys(parts)) or tr("none seen")
