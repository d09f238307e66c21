"""Small maps as inline SVG: pictures, borders, labels and a scale bar."""

from __future__ import annotations

import base64
import math
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

import numpy as np
from osgeo import gdal, gdal_array

from rs_deep.geo.grid import Grid
from rs_deep.report.axes import format_number

_MOST_VERTICES = 150_000


@dataclass(frozen=True, eq=False)
class Map:
    """The pictures, PNG or JPEG, cover the grid. Borders and labels are placed in its pixels."""

    title: str
    grid: Grid
    pictures: Sequence[bytes]
    borders: Sequence[np.ndarray] = ()  # [n, 2] each
    labels: Sequence[tuple[float, float, str]] = ()

    @property
    def aspect(self) -> float:
        """Width over height, on the ground."""
        width, height = np.ptp(self._corners(), axis=0)
        return float(width / height)

    def svg(self, most_width: float, most_height: float) -> str:
        """With the grid's north up, in a box of that size."""
        corners = self._corners()
        zoom = min(np.array([most_width, most_height]) / np.ptp(corners, axis=0))
        (width, height), matrix, shift = np.ptp(corners, axis=0) * zoom, self._metres() * zoom, -corners.min(0) * zoom
        placement = " ".join(f"{value:.8g}" for value in (*matrix.ravel(), *shift))
        size = f'width="{self.grid.width}" height="{self.grid.height}" preserveAspectRatio="none"'
        parts = [f'<image {size} transform="matrix({placement})" href="{_address(item)}"/>' for item in self.pictures]
        parts.append(f'<path class="border" d="{_path([ring @ matrix + shift for ring in self.borders])}"/>')
        for column, row, text in self.labels:
            x, y = (np.array([column, row]) @ matrix + shift).clip(9, [width - 9, height - 9])
            parts.append(f'<circle class="pin" cx="{x:.1f}" cy="{y:.1f}" r="8"/>')
            parts.append(f'<text class="pin" x="{x:.1f}" y="{y + 3.5:.1f}">{escape(text)}</text>')
        parts += [_scale_bar(zoom, width, height), f'<rect class="frame" width="{width:.1f}" height="{height:.1f}"/>']
        return (
            f'<svg viewBox="0 0 {width:.1f} {height:.1f}" width="{width:.1f}" role="img" '
            f'aria-label="{escape(self.title)}">{"".join(parts)}</svg>'
        )

    def _metres(self) -> np.ndarray:
        """[2, 2]: how far east and south one pixel across, and one pixel down, lead."""
        _, xx, xy, _, yx, yy = self.grid.affine
        steps = np.array([[xx, -yx], [xy, -yy]])
        return steps / np.hypot(*steps.T)[:, None] * np.array(self.grid.pixel_size_m or (1, 1))[:, None]

    def _corners(self) -> np.ndarray:
        return np.array([(0, 0), (0, 1), (1, 0), (1, 1)]) * (self.grid.width, self.grid.height) @ self._metres()


def encoded(colours: np.ndarray, kind: str) -> bytes:
    """Bytes of red, green and blue, [3, height, width], as the content of a "PNG" or "JPEG" file."""
    path = f"/vsimem/{uuid.uuid4().hex}"
    gdal.GetDriverByName(kind).CreateCopy(path, gdal_array.OpenArray(np.ascontiguousarray(colours)))
    file = gdal.VSIFOpenL(path, "rb")
    try:
        return bytes(gdal.VSIFReadL(1, gdal.VSIStatL(path).size, file))
    finally:
        gdal.VSIFCloseL(file)
        gdal.Unlink(path)


def _address(picture: bytes) -> str:
    kind = "png" if picture.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"


def _path(rings: Sequence[np.ndarray]) -> str:
    """Without the vertices that are too close to show."""
    parts, count = [], 0
    for ring in rings:
        points = (2 * ring[np.isfinite(ring).all(axis=1)]).round() / 2
        points = points[np.diff(points, axis=0, prepend=np.inf).any(axis=1)]
        if len(points) > 2 and (count := count + len(points)) <= _MOST_VERTICES:
            parts.append("M" + " ".join(f"{x:g},{y:g}" for x, y in points.tolist()) + "Z")
    return "".join(parts)


def _scale_bar(zoom: float, width: float, height: float) -> str:
    most = max(0.3 * width, 20) / zoom
    power = 10.0 ** math.floor(math.log10(most))
    metres = max(power * factor for factor in (1, 2, 5) if power * factor <= most * (1 + 1e-9))
    label = f"{format_number(metres / 1000)} km" if metres >= 1000 else f"{format_number(metres)} m"
    length, y = metres * zoom, height - 7
    return (
        f'<rect class="plate" x="3" y="{y - 16:.1f}" width="{max(length, 34) + 8:.1f}" height="20"/>'
        f'<path class="scale" d="M7,{y - 3:.1f}v3h{length:.1f}v-3"/>'
        f'<text class="scale" x="9" y="{y - 5:.1f}">{label}</text>'
    )
