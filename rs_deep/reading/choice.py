"""The readings that fit an image, and the one that a run takes."""

from __future__ import annotations

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.i18n import tr
from rs_deep.raster.image import Image
from rs_deep.reading.differences import Differ
from rs_deep.reading.given import parse_bands
from rs_deep.reading.misfits import check_radar_picture, check_scales
from rs_deep.reading.reading import Reading
from rs_deep.reading.seams import check_seams
from rs_deep.reading.survey import survey
from rs_deep.reading.units import AMPLITUDE, PICTURE
from rs_deep.reading.weighing import weigh

_DOUBT = 0.15  # the chance of a wrong map at which a run stops
_DOUBT_OF_AMPLITUDE = 0.02  # in one band, even ground in filtered power looks like water in amplitude
_MOST_UNCALIBRATED = 5  # bands, up to which no model needs units


class Ambiguous(RsDeepError):
    """Two readings fit, and would give different maps."""


@gdal_errors()
def read_image(
    image: Image, bands: str | None, differ: Differ, feedback: Feedback | None = None, every_band: bool = False
) -> Reading:
    """The reading that a job works with, which goes to the log. `bands` is the text of BANDS.

    The run stops if another reading is likely enough, and would `differ` from it.
    """
    reading = settle(find_readings(image, bands, feedback, every_band), differ)
    if feedback:
        feedback.read(image.name, str(reading))
    return reading


@gdal_errors()
def find_readings(
    image: Image, bands: str | None = None, feedback: Feedback | None = None, every_band: bool = False
) -> list[Reading]:
    """All that are possible, the likeliest first."""
    surveyed = survey(image, parse_bands(bands), every_band, feedback or Feedback())
    readings = weigh(surveyed)
    if surveyed.given.scale is None and surveyed.given.offset is None:
        check_seams(readings[0], surveyed.sample)
    check_scales(readings[0])
    if not surveyed.given.roles:
        check_radar_picture(readings[0], surveyed.sample)
    return readings


def settle(readings: list[Reading], differ: Differ) -> Reading:
    best, rivals = readings[0], rivals_of(readings, differ)
    is_lone_amplitude = best.units.kind == AMPLITUDE and len(best.roles) == 1
    if sum(rival.chance for rival in rivals) < (_DOUBT_OF_AMPLITUDE if is_lone_amplitude else _DOUBT):
        return best
    message = tr(
        "{name} can be read in two ways that give different maps. If it holds {first}, set BANDS to {first_text}. "
        "If it holds {second}, set BANDS to {second_text}."
    )
    first, second = (brief(reading, readings) for reading in (best, rivals[0]))
    texts = {"first_text": f'"{best.bands_text}"', "second_text": f'"{rivals[0].bands_text}"'}
    raise Ambiguous(message.format(name=best.whole.name, first=first, second=second, **texts))


def rivals_of(readings: list[Reading], differ: Differ) -> list[Reading]:
    best = readings[0]
    likely = (reading for reading in readings[1:] if reading.chance > _DOUBT / 20 and not _is_harmless(best, reading))
    return [reading for reading in likely if differ(best, reading)]


def brief(reading: Reading, among: list[Reading]) -> str:
    """Its units, and its bands too unless all readings agree on those."""
    agreed = all(other.roles == reading.roles for other in among)
    return str(reading.units) if agreed else f"{', '.join(reading.roles) or tr('none could be told')} ({reading.units})"


def _is_harmless(best: Reading, other: Reading) -> bool:
    """Stretching a few bands by their own brightness needs no units, so it is never far from any calibration."""
    stretched = PICTURE in (best.units.kind, other.units.kind) and len(best.roles) <= _MOST_UNCALIBRATED
    return stretched and best.roles == other.roles
