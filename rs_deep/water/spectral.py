"""What the small four-band model makes of a window, for the colour model to build on."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Pixels
from rs_deep.models.catalogue import bundled_path
from rs_deep.models.file import Model, load_model
from rs_deep.reading.reading import Reading
from rs_deep.reading.roles import FINEST_SATELLITE_M
from rs_deep.reading.units import PICTURE
from rs_deep.water.inputs import Inputs

_PLANTS = 3.0  # NIR over green. Counts and radiance that pass for reflectance stay below it.
_DARKEST_GREEN = 0.01  # no ground reflects less, so a picture that does was stretched


@dataclass(frozen=True, eq=False)
class Spectral:
    model: Model
    inputs: Inputs

    @classmethod
    def of(cls, reading: Reading, feedback: Feedback) -> Spectral | None:
        """Of bands from blue to NIR. None where that model would flood a city: from the air, where shadows are
        wide, and where no plants prove that the bands have one gain and no offset."""
        if len(reading.sample) < 4 or (reading.image.grid.resolution_m or np.inf) < FINEST_SATELLITE_M:
            return None
        inputs, is_picture = Inputs.of(reading, 0), reading.units.kind == PICTURE
        _, green, _, nir = inputs.units.apply(reading.sample)
        is_stretched = is_picture and (reading.units.offset.any() or np.percentile(green, 1) < _DARKEST_GREEN)
        if is_stretched or np.mean((nir > _PLANTS * green) & (nir > 0.15)) < 0.02:
            return None
        return cls(load_model(bundled_path("water-rgbn"), "water", feedback), inputs)

    def __call__(self, pixels: Pixels) -> np.ndarray:
        """The probability of water, and 0 on nodata."""
        context, stride = self.model.card.context_px, self.model.card.settings["stride"]
        height, width = pixels.valid.shape
        margins = [(context, context + -(side + 2 * context) % stride) for side in (height, width)]
        water = self.model.run({"image": np.pad(self.inputs(pixels), [(0, 0), *margins])[None]})[0]
        return water[0, 0, :height, :width] * pixels.valid
