"""Bands whose names claim the same role, as in a stack of several dates."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rs_deep.raster.band import RADAR_ROLES, RGB, Band
from rs_deep.raster.names import code_named, role_named
from rs_deep.text import words

_PLAIN_ROLES = (*RGB, "nir", *RADAR_ROLES)  # a camera may well have two red edges
_DATING = re.compile(r"\d|^(?:before|after|pre|post|mst|slv|master|slave)$")


def named_roles(bands: Sequence[Band]) -> list[str | None]:
    """The role in each band's name. Of those that claim one, the band with the shortest name gets it."""
    claims = _claims(bands)
    owners = {
        role: min((band for band, claim in zip(bands, claims) if claim == role), key=lambda band: len(band.name))
        for role in set(claims)
    }
    return [role if owners[role] is band else None for band, role in zip(bands, claims)]


def rivals(number: int, bands: Sequence[Band]) -> list[int]:
    """The other bands that could as well be meant. Sigma0_VV_db only restates Sigma0_VV, so it is not among them."""
    labels = {band.number: role or code_named(band.name) for band, role in zip(bands, _claims(bands))}
    own = next(band for band in bands if band.number == number)
    if not labels[number] or len({labels[band.number] for band in bands}) == 1 and labels[number] not in RADAR_ROLES:
        return []
    alike = (band for band in bands if band is not own and labels[band.number] == labels[number])
    return [band.number for band in alike if band.wavelength_nm == own.wavelength_nm and not _describes(band, own)]


def _claims(bands: Sequence[Band]) -> list[str | None]:
    """A word that other things tell apart is no role, as in Red_River_B2 and Red_River_B3."""
    claims = [None if band.bad else role_named(band.name) for band in bands]

    def counts(role: str | None) -> bool:
        sharing = [band for band, claim in zip(bands, claims) if claim == role]
        differ = len({(code_named(band.name), band.wavelength_nm) for band in sharing}) > 1
        is_title = len(sharing) == len(bands) and role not in RADAR_ROLES
        return len(sharing) == 1 or (role in _PLAIN_ROLES and not differ and not is_title)

    kept = set(filter(counts, set(claims)))
    return [role if role in kept else None for role in claims]


def _describes(other: Band, own: Band) -> bool:
    theirs, ours = set(words(other.name).split()), set(words(own.name).split())
    return theirs > ours and not any(map(_DATING.search, theirs - ours))
