"""The values that the water networks take: reflectance, and other imagery brought into its range."""

from __future__ import annotations

from typing import Any

WHITE = 0.35  # what the brightest colour of a picture stands for
GAMMA = 0.6
SKY = (0.068, 0.04, 0.024, 0.011, 0.003, 0.001)  # the reflectance of clear air, from blue on
DARKEST = 1e-3  # black for the colour model, to which 0 means nodata
# The bundled radar models learned on decibels clipped to 23 dB above these.
RADAR_FLOOR_DB = {"vv": -23.0, "vh": -28.0}
RADAR_SPAN_DB = 23.0


def from_radar(above_floor_db: Any) -> Any:
    """0.05 to 0.35, which leaves 0 to mean nodata."""
    return above_floor_db.clip(0, RADAR_SPAN_DB) * (0.3 / RADAR_SPAN_DB) + 0.05


def as_picture(reflectance: Any) -> Any:
    """As a camera would show it, with white at 1."""
    return (reflectance.clip(0, 1) / WHITE) ** GAMMA
