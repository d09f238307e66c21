"""Which pixels of an image are blank, where its file does not say: by alpha, or by values that nothing measures."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from rs_deep.geo.grid import Pixels
from rs_deep.raster.fill import MOST_IN_A_PICTURE, RINGING, SOLID_PX, Fill, grown, near, solid
from rs_deep.raster.image import Image
from rs_deep.raster.quality import ALPHA, Mask
from rs_deep.reading.sample import LOWEST, USUAL_FILLS, Sample
from rs_deep.reading.units import AMPLITUDE, DECIBELS, PICTURE, POWER, REFLECTANCE, Units

MOST_MULTISPECTRAL = 16  # bands
# Beyond these, a value is no measurement, however bright the roof or overcorrected the shadow.
_POSSIBLE = {REFLECTANCE: (-0.5, 3), PICTURE: (-0.5, 8), DECIBELS: (-90, 60), POWER: (-1, 3e4), AMPLITUDE: (-1, 200)}
_NEAR = 0.05  # of the range: a shade this close to black or to white
_RINGS = ((0, 1), (8, 14), (20, 26))  # in pixels from a block of one colour


def with_alpha(image: Image, sample: Sample) -> tuple[Image, Sample]:
    """The last band's values decide, since near infrared is often tagged as alpha, and alpha left untagged."""
    last = image.bands[-1]
    if len(image.bands) == 1 or last.role or last.wavelength_nm or not (last.tag == ALPHA or len(image.bands) <= 7):
        return image, sample
    values = np.concatenate([data[-1, ::2, ::2].ravel() for data, _ in sample.patches])
    top = np.nanmax(values, initial=0)
    two_level = np.mean((values == 0) | (values == top) | (values != values))
    if last.tag == ALPHA:
        # A wide collar makes any band look two-levelled, so the pixels that hold something count too.
        held = sample.values[-1]
        opaque = not held.size or np.mean((held == 0) | (held == top) | np.isnan(held)) > 0.8
        is_alpha = opaque and (top in (0, 1, 255, 65535) or values.size > 64)
    else:
        is_alpha = two_level == 1 and top in (1, 255, 65535)
    if not is_alpha:
        return image, sample
    shown = sample.where(~(sample.values[-1] <= 0)).of_bands(list(range(len(image.bands) - 1)))
    patches = [Pixels(data[:-1], valid & (data[-1] > 0)) for data, valid in sample.patches]
    masks = (*image.masks, Mask(last.number, ALPHA))
    return replace(image, bands=image.bands[:-1], masks=masks), replace(shown, patches=patches)


def find_blanks(image: Image, values: np.ndarray) -> tuple[Fill, np.ndarray]:
    """The fill that shows before the units are known, and which of the sampled `values` are free of it."""
    alike = (values == values[0]).all(axis=0) & (values[0] != 255 if image.dtype == np.uint8 else True)
    flat = [] if image.dtype == np.uint8 else _odd_values(values, alike)
    gaps = _gaps(values) if 1 < len(values) <= MOST_MULTISPECTRAL else []
    blank = (alike & np.isin(values[0], flat)) | (values[gaps] == 0).any(axis=0)
    extreme = np.isin(values, (-9999, -32768, -32767)) | (np.abs(values) > 1e30)
    if np.mean(values > 30_000) < 0.3:
        extreme |= np.isin(values, (32767, 65535))
    fill = Fill(tuple(flat), gaps=tuple(image.bands[index].number for index in gaps))
    return fill, ~blank & ~(extreme & ~extreme.all(axis=1, keepdims=True)).any(axis=0)


def complete_fill(fill: Fill, image: Image, units: Units, sample: Sample) -> Fill:
    """With the usual values, and those that these units make impossible."""
    fill, declared = _complete(fill, image, units, sample), {band.nodata for band in image.bands}
    thinned = [data[:, ::3, ::3] for data, _ in sample.patches]
    alike = np.unique(np.concatenate([data[0][data[0] == data[-1]] for data in thinned]))
    seen = alike[np.isin(alike, (*fill.flat, *fill.solid)) | (alike < fill.low) | (alike > fill.high)]
    return replace(fill, seen=tuple(value for value in seen[:4].tolist() if value not in declared))


def _complete(fill: Fill, image: Image, units: Units, sample: Sample) -> Fill:
    low, high = (np.subtract.outer(_POSSIBLE[units.kind], units.offset) / units.scale).tolist()
    if len(image.bands) > MOST_MULTISPECTRAL:  # bands in the air's absorptions hold any noise
        low, high = [LOWEST], [1e30]
    limits = np.iinfo(image.dtype) if image.dtype.kind in "iu" else np.finfo(image.dtype)
    fill = replace(
        fill,
        low=lowest if (lowest := max(min(low), LOWEST)) > limits.min else -np.inf,
        high=max(high) if max(high) < limits.max else np.inf,
    )
    usual = [value for value in USUAL_FILLS if limits.min <= value <= limits.max and fill.low <= value <= fill.high]
    if units.kind == DECIBELS and units.scale[0] < 1:  # ordinary values, in tenths and hundredths
        usual = [value for value in usual if not -1000 < value < 0]
    if units.kind != PICTURE or len(image.bands) > MOST_IN_A_PICTURE:
        fill = replace(fill, solid=tuple(sorted(sample.corners)))
        return replace(fill, flat=tuple(dict.fromkeys([*usual, *fill.flat])), any_flat=units.kind == REFLECTANCE)
    # A picture has true black and white: in deep shadow and on bright roofs, one band or all reach them.
    white = round(1 / units.scale[0]) if units.is_uniform else None
    flat = [value for value in (*usual, *fill.flat) if value not in (0, white)]
    greys = sorted({0, white, *sample.corners}) if white and len(image.bands) > 1 else ()
    rules = {value: _rule(value, white or 0, sample) for value in greys}
    flat += [value for value, rule in rules.items() if rule == "flat"] + [0] * (not white)
    solids = tuple(value for value, rule in rules.items() if rule in ("solid", "smeared"))
    smeared = tuple(value for value in solids if rules[value] == "smeared")
    together = all(band.nodata in (0, white) for band in image.bands) and not fill.gaps
    frame = white == 255 and len(image.bands) > 2 and 0 not in flat and (0 in smeared or _is_framed(image, sample))
    return replace(fill, flat=tuple(dict.fromkeys(flat)), solid=solids, smeared=smeared, frame=frame, together=together)


def _is_framed(image: Image, sample: Sample) -> bool:
    """Whether much of a small picture's edge is black, and hardly any of the ground a little further in."""
    (data, valid), *_ = sample.patches
    if valid.shape != image.grid.window.shape or min(valid.shape) <= 2 * SOLID_PX:
        return False
    edge, further = (
        near(np.concatenate([data[:, at], data[:, ~at], data[..., at], data[..., ~at]], axis=1), 0, RINGING).mean()
        for at in (0, SOLID_PX)
    )
    return bool(edge > 0.2 + 3 * further)


def _odd_values(values: np.ndarray, alike: np.ndarray) -> list[float]:
    """Values that many pixels have in every band, as no ground does.

    A picture has many greys, and one band may be clipped, so there a value must stand out or lie far beyond the rest.
    """
    found, counts = np.unique(values[0, alike], return_counts=True)
    if len(found) < 2 and alike.all():
        return []
    common = counts >= max(8, 0.002 * values.shape[1])
    odd = common & (len(values) > MOST_IN_A_PICTURE)
    if len(values) > 2 and len(found):
        odd |= common & (counts > 5 * np.sort(np.append(counts, 0))[-2])
    for end in (0, -1) if common.any() else ():
        rest = values[np.isfinite(values) & (values != found[end])]
        if common[end] and rest.size:
            odd[end] |= abs(found[end] - (rest.min() + rest.max()) / 2) > np.ptp(rest)
    return found[odd].tolist()


def _gaps(values: np.ndarray) -> list[int]:
    """The bands whose zeros are fill, though other bands hold data there, as in Landsat 7's stripes.

    Where dark water was clipped at 0, values just above 0 are common too, and the other bands are dark as well.
    """
    zero = values == 0
    counts = zero.sum(axis=1)
    suspects: list[int] = np.flatnonzero(counts >= max(3, 0.0005 * values.shape[1])).tolist()
    if not suspects:
        return []
    values = np.nan_to_num(values)
    highs = np.array([np.percentile(row[row != 0], 90) if row.any() else 0 for row in np.abs(values)])
    sudden = [index for index in suspects if highs[index] and _is_sudden(values[index], highs[index])]
    if sudden and counts.min() > counts.max() / 8:
        return list(range(len(values)))
    whole = values[:, ~zero.any(axis=0)]
    if whole.shape[1] < 30 or not whole.std(axis=1).all():
        return []
    likeness, gaps = np.corrcoef(whole) - np.eye(len(values)), []
    for index in sudden:
        partner = int(likeness[index].argmax())
        beside = values[partner, zero[index] & ~zero[partner]]
        if likeness[index, partner] > 0.8 and np.count_nonzero(beside > 0.4 * highs[partner]) > 0.3 * beside.size:
            gaps.append(index)
    return list(range(len(values))) if 2 * len(gaps) >= len(values) else gaps


def _is_sudden(row: np.ndarray, high: float) -> bool:
    """Whether a band's zeros stand apart from its other values. Over open water all may be a few steps from 0."""
    levels = np.unique(row)
    step = np.diff(levels).min() if len(levels) > 3 else 0
    faint = (np.abs(row) < max(0.1 * high, 3.5 * step)) & (row != 0)
    return bool(faint.sum() < np.count_nonzero(row == 0) / 2)


def _rule(value: float, white: int, sample: Sample) -> str:
    """Whether a grey is fill wherever it is ("flat"), in whole squares ("solid"), with a blur around those
    ("smeared"), or not at all ("")."""
    same = shades = square = pixels = 0
    around, fading = np.zeros((2, len(_RINGS)))
    for data, valid in sample.patches:
        close, exact = near(data, value, white * _NEAR) & valid, near(data, value, 0) & valid
        same, shades, pixels = same + int(exact.sum()), shades + int((close & ~exact).sum()), pixels + int(valid.sum())
        if (block := solid(exact)).any():
            rings = [grown(block, outer) & ~grown(block, inner) & valid for inner, outer in _RINGS]
            square, around = square + int(block.sum()), around + [ring.sum() for ring in rings]
            fading += [(ring & close).sum() for ring in rings]
    if same - square > max(0.002 * pixels, 4 * shades) and not value:
        return "flat"  # thin gaps
    in_corner, (rim, beyond, far) = value in sample.corners, (fading / around.clip(1)).tolist()
    if not square:
        return "" if shades > 0.015 * pixels else "smeared" if in_corner else "" if value else "solid"
    # A lake or a cloud fades into its surroundings, and fill ends at a cliff. Black is judged past what JPEG smears,
    # white at its very rim, where a roof's glare still shows, and a collar further out.
    is_cliff = (around[0] and rim < 0.2) if value else beyond < 0.08
    is_collar = in_corner and around[0] and ((beyond < 0.3 and far < 0.12) or same > 10 * shades)
    if not (is_cliff or is_collar):
        return ""
    return "smeared" if rim > 0.3 and white == 255 else "solid"
