"""One view of the water on a date: imagery to map, or a mask, an occurrence raster or polygons that the user has."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np

from rs_deep.engine.mapping import output_grid
from rs_deep.engine.stream import stream
from rs_deep.errors import Cancelled, RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.geo.area import Area, Shapes, footprint, window_around
from rs_deep.geo.features import Features
from rs_deep.geo.grid import Grid, Window
from rs_deep.i18n import tr
from rs_deep.output.raster import ClassRaster
from rs_deep.output.staging import Staging
from rs_deep.raster.band import RADAR_ROLES
from rs_deep.raster.codes import as_codes
from rs_deep.raster.dates import date_in
from rs_deep.raster.fill import MOST_IN_A_PICTURE
from rs_deep.raster.image import Image
from rs_deep.raster.opening import open_raster
from rs_deep.raster.warp import warp
from rs_deep.reading.provenance import version
from rs_deep.reading.reading import Reading
from rs_deep.reading.sample import take_sample
from rs_deep.water import origins
from rs_deep.water.classes import UNKNOWN, WATER, water_classes
from rs_deep.water.detect import make_detector
from rs_deep.water.extract import WaterOptions, water_windows
from rs_deep.water.haze import Doubts, Haze
from rs_deep.water.origins import Origin

Reader = Callable[[Window], np.ndarray]  # gives land, water and unknown, on any thread
WINDOW = 1024


class View:
    origin: Origin
    reading: Reading | None = None  # of imagery

    @property
    def provenance(self) -> dict[str, str]:
        date = self.origin.date or "unknown"
        told = {"RSDEEP_READING": self.origin.instrument, "RSDEEP_BANDS": "", "RSDEEP_VERSION": version()}
        return {"RSDEEP_SOURCE": self.origin.name, "RSDEEP_DATE": date, **told}

    def lay(self, grid: Grid, stage: Staging, feedback: Feedback) -> Reader:
        """Do the work, and give a reader of the windows of `grid` that lasts as long as the stage."""
        raise NotImplementedError


def view_of(image: Image, bands: str | None, options: WaterOptions, feedback: Feedback) -> View:
    """Whatever is wrong with the image's bands or units shows here, before any work."""
    if len(image.bands) > 1 and (image.dtype != np.uint8 or len(image.bands) > MOST_IN_A_PICTURE):
        return _Imagery(image, bands, options, feedback)
    values = np.nan_to_num(take_sample(image, feedback).values)
    if np.isin(values, (-1, 0, WATER, UNKNOWN)).all() and (values[:3] == values[0]).all():
        mask, codes = as_codes(image.with_zero_valid(), lone=WATER)
        if len(image.bands) == 1 or codes == {0, WATER}:  # a blank picture is no mask
            feedback.info(tr("{name} is read as a water mask: 1 is water, 0 is land.").format(name=image.name))
            return Mask(mask)
    if len(image.bands) > 1:
        return _Imagery(image, bands, options, feedback)
    try:
        return _Imagery(image, bands, options, feedback)
    except RsDeepError as error:
        if isinstance(error, Cancelled) or not np.isin(values, [*range(101), UNKNOWN]).all():
            raise
        hint = tr("A mask must hold only 0, 1 and 255. Water occurrence goes in OCCURRENCE of Map a flood.")
        is_coded = len(np.unique(values)) < 10
        raise RsDeepError(f"{_no_mask(image) if is_coded else error} {hint}") from error


def _no_mask(image: Image) -> str:
    return tr("{name} is no water mask: it has values besides 0, 1 and 255.").format(name=image.name)


def with_recorded_date(image: Image) -> Image:
    """A map of ours has the date of its imagery, whatever it is called."""
    recorded = image.dataset.GetMetadataItem("RSDEEP_DATE") or ""
    return replace(image, date=date_in(recorded.rpartition("|")[2]) or image.date)


def stored_map(windows: Iterable[tuple[Window, np.ndarray]], grid: Grid, stage: Staging) -> Path:
    """A compressed file of these classes, for as long as the stage lasts."""
    path = stage.scratch() / "water.tif"
    with Staging() as inner:
        raster = ClassRaster(inner, path, grid, water_classes(), UNKNOWN)
        for window, classes in windows:
            raster.write(window, classes)
    return path


class Mask(View):
    def __init__(self, image: Image, kind: str = origins.MASK) -> None:
        # A mask whose 0 is nodata would know of no land.
        self._image = image.with_zero_valid()
        self.origin = _origin(image, kind, image.dataset.GetMetadataItem("RSDEEP_MODEL") or "")

    def lay(self, grid: Grid, stage: Staging, feedback: Feedback) -> Reader:
        laid = warp(self._image, grid)

        def read(window: Window) -> np.ndarray:
            data, valid = laid.read(window)
            return self._classes(data[0], valid & (data[0] != UNKNOWN))

        return read

    def _classes(self, values: np.ndarray, known: np.ndarray) -> np.ndarray:
        if (known & (values != 0) & (values != WATER)).any():
            raise RsDeepError(_no_mask(self._image))
        return np.where(known, values == WATER, np.uint8(UNKNOWN))


class Occurrence(Mask):
    """How often each pixel is water, in per cent, or as a share of 1 as `monitor_water` writes it."""

    def __init__(self, image: Image, least_percent: float, feedback: Feedback) -> None:
        super().__init__(replace(image, date=None), origins.OCCURRENCE)
        if not 0 < least_percent <= 100:
            raise RsDeepError(tr("The threshold of occurrence must be above 0 and at most 100."))
        if len(image.bands) > 1:
            raise self._refusal()
        values = take_sample(image, feedback).values * image.bands[0].scale
        is_share = (image.dtype.kind == "f" or image.bands[0].scale != 1) and not (values > 1).any()
        self._most = (1 if is_share else 100) / image.bands[0].scale
        self._least = least_percent / 100 * self._most * (1 - 1e-6)
        message = tr("{name} is read as occurrence from 0 to {most}: from {least:g} % on, a pixel is usual water.")
        feedback.info(message.format(name=image.name, most=1 if is_share else 100, least=least_percent))

    def _classes(self, values: np.ndarray, known: np.ndarray) -> np.ndarray:
        known = known & (values >= 0)
        if (known & (values > self._most * 1.001)).any():
            raise self._refusal()
        return np.where(known, values >= self._least, np.uint8(UNKNOWN))

    def _refusal(self) -> RsDeepError:
        message = tr("{name} is no occurrence raster: it must be one band of values from 0 to 100.")
        return RsDeepError(message.format(name=self._image.name))


class WaterPolygons(View):
    """All else is land."""

    def __init__(self, features: Features, grid: Grid, feedback: Feedback) -> None:
        self.origin, self._shapes = Origin(features.name, origins.POLYGONS), Shapes(features.geometries_on(grid))
        if not len(self._shapes.numbers):
            raise RsDeepError(tr("{name} has no polygons.").format(name=features.name))
        if not len(self._shapes.near(grid, grid.window)):
            message = tr("No polygon of {name} lies on the imagery, so all water there counts as flooded.")
            feedback.warn(message.format(name=features.name))

    def lay(self, grid: Grid, stage: Staging, feedback: Feedback) -> Reader:
        return lambda window: (self._shapes.burn(grid, window) > 0).view(np.uint8)


class _Imagery(View):
    """It is mapped on its own grid, where the model sees it as it was measured."""

    reading: Reading

    def __init__(self, image: Image, bands: str | None, options: WaterOptions, feedback: Feedback) -> None:
        self._detector, self._options = make_detector(image, bands, options.model, feedback), options
        self.reading = self._detector.reading
        kind = origins.OPTICAL if self.reading.roles.keys().isdisjoint(RADAR_ROLES) else origins.RADAR
        self.origin = _origin(image, kind, self.provenance.get("RSDEEP_MODEL", ""))

    @property
    def provenance(self) -> dict[str, str]:
        return self._detector.provenance

    def lay(self, grid: Grid, stage: Staging, feedback: Feedback) -> Reader:
        image = self._detector.image
        region, area = part_under(image, grid), None
        if region != image.grid.window:
            x, y = image.grid.to_map(*np.meshgrid([region.x, region.right], [region.y, region.bottom]))
            area = Area((x.min(), y.min(), x.max(), y.max()))
        own, doubts, unseen = output_grid(image, area), stage.scratch() / "doubts.tif", []

        def watched(windows: Iterable[tuple[Window, np.ndarray]]) -> Iterable[tuple[Window, np.ndarray]]:
            for window, classes in windows:
                unseen.append((classes == UNKNOWN).any())
                yield window, classes

        with Staging() as inner:
            chances = Doubts(inner, doubts, own) if self.origin.kind == origins.OPTICAL else None
            windows = water_windows(self._detector, self._options, area, inner, feedback.part(0, 0.9), chances)
            mapped = open_raster(stored_map(watched(windows), own, stage))
        if chances and any(unseen):
            haze = Haze(self.reading, area.window(image.grid) if area else region, mapped, open_raster(doubts))
            windows = stream(own.window.split(WINDOW, WINDOW), haze.cleared, feedback.part(0.9, 1), local=True)
            mapped = open_raster(stored_map(windows, own, stage))
        stage.writers.callback(mapped.close)
        return Mask(mapped).lay(grid, stage, feedback)


def part_under(image: Image, grid: Grid) -> Window:
    """The window of the image that holds all of it that lies on the grid."""
    own = image.grid
    around = window_around(footprint(grid, own.crs), own) if own.transform and grid.transform else None
    return (around and around.intersection(own.window)) or own.window


def _origin(image: Image, kind: str, model: str) -> Origin:
    made_from = image.dataset.GetMetadataItem("RSDEEP_SOURCE") or ""
    name = made_from if made_from and Path(image.name).stem == "OUTPUT" else image.name  # a Processing model's step
    sensor = origins.sensor_in(f"{image.title} {made_from}") if kind == origins.OPTICAL else ""
    date = image.date.isoformat() if image.date else ""
    return Origin(name, kind, date, sensor, model, round(image.grid.resolution_m or 0, 3))
