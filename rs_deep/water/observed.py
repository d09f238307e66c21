"""How much of the ground a result has seen, for the log."""

from __future__ import annotations

import numpy as np

from rs_deep.feedback import Feedback
from rs_deep.geo.area import Area
from rs_deep.geo.grid import Grid, Window
from rs_deep.i18n import tr
from rs_deep.report.axes import format_percent

LARGE_SHARE = 0.2  # not observed


class Observed:
    """What lies outside the area's mask was not asked for, so it does not count."""

    def __init__(self, grid: Grid, area: Area | None) -> None:
        self._grid, self._area = grid, area
        self.seen = self.wanted = 0  # pixels

    def add(self, window: Window, seen: np.ndarray) -> None:
        inside = self._area.inside(self._grid, window) if self._area else None
        self.seen += int(np.count_nonzero(seen))
        self.wanted += seen.size if inside is None else int(np.count_nonzero(inside))

    @property
    def share(self) -> float:
        return self.seen / max(self.wanted, 1)

    def log(self, feedback: Feedback) -> None:
        share = format_percent(1 - self.share)
        feedback.info(tr("Not observed (cloud or nodata): {share} of the area.").format(share=share))
        if warning := unseen_warning(self.share):
            feedback.warn(warning)


def unseen_warning(seen_share: float) -> str:
    message = tr("{share} of the area was not observed. It is shown in grey, and any water there is not counted.")
    return message.format(share=format_percent(1 - seen_share)) if 1 - seen_share >= LARGE_SHARE else ""
