"""Mosaics of Sentinel-2 scenes with and without the offset, for which no one reading is right."""

from __future__ import annotations

import numpy as np

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.reading.blanks import MOST_MULTISPECTRAL
from rs_deep.reading.likeness import likeness
from rs_deep.reading.reading import Reading
from rs_deep.reading.sample import Sample
from rs_deep.reading.tables import SENTINEL_2_OFFSET
from rs_deep.reading.units import REFLECTANCE, Units

_CELLS = 8  # a side
_LEAST_SHARE, _LEAST_PIXELS = 0.06, 300
_SURE = 7.0  # the log of the odds


def check_seams(reading: Reading, sample: Sample) -> None:
    """Refuse an image of which one part is clearly lifted by the offset, while the rest is too dark to be."""
    roles, scale = [band.role for band in reading.image.bands], reading.units.scale[0]
    used = [role is not None for role in roles]
    is_plain = reading.units.kind == REFLECTANCE and reading.units.is_uniform and scale in (1, 1e-4)
    if not is_plain or not 3 <= sum(used) <= len(used) <= MOST_MULTISPECTRAL:
        return
    lifted = sample.values[used].min(axis=0) * scale > -0.9 * SENTINEL_2_OFFSET
    cells = (sample.places.T * _CELLS // reading.image.grid.window.shape) @ (_CELLS, 1)
    shares = (np.bincount(cells, lifted) / np.bincount(cells).clip(1))[cells]
    parts = shares > 0.995, (shares < 0.5) & ~lifted
    if min(part.sum() for part in parts) < max(_LEAST_PIXELS, _LEAST_SHARE * len(cells)):
        return
    both = [(roles, Units.alike(REFLECTANCE, len(roles), scale, offset)) for offset in (0, SENTINEL_2_OFFSET)]
    with_offset, without = (np.diff(likeness(sample.values[:, part], both)).mean() for part in parts)
    if without < -_SURE and (with_offset > _SURE or (with_offset > 0 and _has_a_step(sample, used, scale))):
        message = tr(
            "A part of {name} seems to have Sentinel-2's offset of 1000 and the rest not: map the scenes of this "
            'mosaic one by one or, if it has no such seam, set BANDS to "{text}".'
        )
        raise RsDeepError(message.format(name=reading.whole.name, text=reading.bands_text))


def _has_a_step(sample: Sample, used: list[bool], scale: float) -> bool:
    """Whether along some row or column, every band jumps by the offset."""
    for data, _ in sample.patches:
        values = np.nan_to_num(data[used], nan=0).clip(0, 2 / scale).astype(np.float32) * np.float32(scale)
        for axis in (1, 2):
            steps = np.abs(np.abs(np.diff(values, axis=axis)) + SENTINEL_2_OFFSET).max(axis=0) < 0.03
            if steps.size and min(data.shape[1:]) >= 16 and steps.mean(axis=2 - axis).max() > 0.3:
                return True
    return False
