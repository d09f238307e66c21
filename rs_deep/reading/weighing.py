"""Each order of the bands with each claim about their numbers, weighed by its evidence and by the values."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.raster.band import RADAR_ROLES
from rs_deep.raster.fill import MOST_IN_A_PICTURE, Fill
from rs_deep.raster.products import uncalibrated_radar
from rs_deep.reading.blanks import complete_fill
from rs_deep.reading.encodings import Claim, claims
from rs_deep.reading.likeness import PIXELS, likeness
from rs_deep.reading.physics import is_absurd, shows_the_air
from rs_deep.reading.pictures import is_standardised
from rs_deep.reading.reading import Evidence, Reading
from rs_deep.reading.roles import Order, possible_orders, with_order
from rs_deep.reading.survey import Survey, no_valid_pixel
from rs_deep.reading.units import PICTURE

_LEAST_CHANCE, _MOST_READINGS = 1e-4, 6
_PLAIN = ((1, 0), (1e-4, 0), (1 / 65535, 0))  # scales and offsets that any sensor's reflectance may have


class _Candidate(NamedTuple):
    order: Order
    claim: Claim
    chance: float = 1.0


def weigh(survey: Survey) -> list[Reading]:
    """The likeliest first. Where no order fits, the one reading has no roles."""
    orders = possible_orders(survey.image, survey.stated, survey.looks_eight_bit)
    found = [_Candidate(order, claim) for order in orders for claim in _possible(survey, order)]
    if orders and not found and (survey.stated or survey.given.scale or len(survey.image.bands) == 1):
        raise _absurd(survey, orders[0])
    chances = _chances(survey, found) if len(found) > bool(survey.stated) else np.ones(len(found))
    if chances.sum() < 0.5:
        return [_without_roles(survey)]
    found = _merged([item._replace(chance=chance / chances.sum()) for item, chance in zip(found, chances)])
    stated = next((item for item in found if item.claim.stated), found[0])
    if stated is not found[0]:  # the values speak against it, so both are put to the user
        found = [stated._replace(chance=0.5), found[0]._replace(chance=0.5)]
    fills: dict[str, Fill] = {}  # the same for every order of the bands
    return [_reading(survey, item, fills) for item in found[:_MOST_READINGS] if item.chance > _LEAST_CHANCE]


def _shown(survey: Survey, order: Order) -> list[int]:
    return [index for index in survey.live if order.roles[index]]


def _possible(survey: Survey, order: Order) -> list[Claim]:
    shown, values = _shown(survey, order), survey.sample.values
    thinned, roles = values[shown, :: 1 + values.shape[1] // PIXELS], [order.roles[index] for index in shown]
    found = [
        claim for claim in claims(survey, order) if shown and not is_absurd(claim.units.take(shown), thinned, roles)
    ]
    if shown and not survey.given.units and is_standardised(thinned):
        return [claim for claim in found if claim.units.kind == PICTURE]
    wavelengths = np.array([0 if band.bad else band.wavelength_nm or 0 for band in survey.image.bands])
    if not any(claim.stated for claim in found) and not survey.given.units and shows_the_air(values, wavelengths):
        evidence = tr("the air's absorption, as in radiance")
        return [claim._replace(evidence=evidence) for claim in found if claim.units.kind == PICTURE] or found
    return found


def _chances(survey: Survey, found: list[_Candidate]) -> np.ndarray:
    """They fall short of 1 by the chance of an order that no layout has. Networks that disagree make doubt."""
    bands = survey.image.bands
    hypotheses = [([None if b.bad else role for role, b in zip(o.roles, bands)], claim.units) for o, claim, _ in found]
    scores = likeness(survey.sample.values, hypotheses) + [order.odds + claim.odds for order, claim, _ in found]
    # An order that is in no layout may be in any of the units.
    unknown = max(claim.odds for _, claim, _ in found) - (5 if len(bands) <= MOST_IN_A_PICTURE else 1)
    total = np.logaddexp.reduce(scores, axis=1, keepdims=True)
    return np.exp(scores - (total if survey.stated or len(bands) == 1 else np.logaddexp(total, unknown))).mean(axis=0)


def _merged(found: list[_Candidate]) -> list[_Candidate]:
    """Two kinds of evidence may say the same."""
    merged: dict[tuple[object, ...], _Candidate] = {}
    for item in sorted(found, key=lambda item: -item.chance):
        units = item.claim.units
        key = (item.order.roles, units.kind, *np.round([1e9 * units.scale, 1e6 * units.offset]).ravel())
        merged[key] = merged[key]._replace(chance=merged[key].chance + item.chance) if key in merged else item
    return sorted(merged.values(), key=lambda item: -item.chance)


def _without_roles(survey: Survey) -> Reading:
    """With no spectra to judge by, the best supported claim that is possible holds."""
    order, values = Order((None,) * len(survey.image.bands), 0, ""), survey.sample.values
    thinned = values[survey.live, :: 1 + values.shape[1] // PIXELS]
    for claim in sorted(claims(survey, order), key=lambda claim: -claim.odds):
        is_plain = (claim.units.scale[0], claim.units.offset[0]) in _PLAIN and not survey.looks_eight_bit
        is_told = claim.odds > 0 or claim.evidence == "BANDS" or survey.image.dtype == np.uint8
        if (is_plain or is_told) and not is_absurd(claim.units.take(survey.live), thinned):
            return _reading(survey, _Candidate(order, claim), {})
    # Heights, an index or decibels: nearly any value may be a measurement.
    reading = _reading(survey, _Candidate(order, Claim(survey.picture, 0, tr("the values"))), {})
    usual = [-9999, -32768, *[0] * (len(survey.live) > 1)] * (survey.given.nodata != "none")
    return replace(reading, image=replace(reading.image, fill=Fill((*survey.fill.flat, *usual))))


def _reading(survey: Survey, candidate: _Candidate, fills: dict[str, Fill]) -> Reading:
    order, claim, chance = candidate
    image, fill = with_order(survey.image, order), survey.fill
    if claim.zero_is_fill:
        fill = replace(fill, gaps=tuple(band.number for band in image.bands if band.role))
    if (key := f"{claim.units} {fill}") not in fills:
        fills[key] = Fill() if survey.given.nodata == "none" else complete_fill(fill, image, claim.units, survey.sample)
    fill = fills[key]
    declared = image.masks or image.has_mask_band or any(band.nodata is not None for band in image.bands)
    why = [tr("your settings")] * bool(image.nodata_ranges) + [tr("the file")] * bool(declared)
    why += [tr("the units")] * claim.zero_is_fill + [tr("the values")] * bool(fill.seen or survey.fill.gaps)
    evidence = Evidence(order.evidence, claim.evidence, ", ".join(why))
    return Reading(replace(image, fill=fill), claim.units, survey.sample.values, evidence, survey.whole, float(chance))


def _absurd(survey: Survey, order: Order) -> RsDeepError:
    shown, given, name = _shown(survey, order), survey.given, survey.whole.name
    if not shown:
        return no_valid_pixel(name)
    if order.roles[shown[0]] in RADAR_ROLES and given.scale is None and not given.units:
        return uncalibrated_radar(name)
    low, high = np.percentile(survey.sample.values[shown], [2, 98])
    tried = claims(survey, order)
    message = tr(
        "The values of {name}, from {low:.4g} to {high:.4g}, cannot be {units}: no scene looks like that. "
        "Give the right scale and offset in BANDS, or leave them out to have them found."
    )
    units = tried[0].units if len(tried) == 1 else given.units or tr("reflectance")
    return RsDeepError(message.format(name=name, low=low, high=high, units=units))
