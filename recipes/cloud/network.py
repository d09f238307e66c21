"""The cloud network: a small U-Net on pixels of about 60 m."""

from __future__ import annotations

from torch import Tensor, nn
from torch.nn import functional

from rs_deep.water.blocks import layer

STRIDE, CONTEXT_PX = 8, 32


class CloudNetwork(nn.Module):
    """Takes six bands of reflectance, with 0 for nodata and for short-wave infrared that the imagery lacks."""

    def __init__(self) -> None:
        super().__init__()
        self.spectra = nn.Sequential(layer(6, 32), layer(32, 16))
        self.down = nn.ModuleList(
            [
                nn.Sequential(layer(16, 16, 2, 2), layer(16, 16, 3)),
                nn.Sequential(layer(16, 32, 2, 2), layer(32, 32, 3)),
                nn.Sequential(layer(32, 48, 2, 2), layer(48, 48, 3), layer(48, 48, 3)),
            ]
        )
        self.narrow = nn.ModuleList([layer(48, 32), layer(32, 16), layer(16, 16)])
        self.up = nn.ModuleList([layer(32, 32, 3), layer(16, 16, 3), layer(16, 16)])
        self.head = nn.Conv2d(16, 1, 1)

    def logits(self, image: Tensor) -> Tensor:
        """Above 0 where the ground is hidden."""
        skips = [self.spectra(functional.softsign(image * 5))]
        for stage in self.down:
            skips.append(stage(skips[-1]))
        maps = skips.pop()
        for narrow, stage in zip(self.narrow, self.up):
            maps = stage(functional.interpolate(narrow(maps), scale_factor=2) + skips.pop())
        return self.head(maps)

    def forward(self, image: Tensor) -> Tensor:
        """What the model file gives: the logits with a margin of one pixel around the cloud, less the context."""
        inner = slice(CONTEXT_PX - 1, 1 - CONTEXT_PX)
        return functional.max_pool2d((self.logits(image) - _doubt(image))[:, :, inner, inner], 3, 1)


def _doubt(image: Tensor) -> Tensor:
    """Dark ground is as often a river or a wet field as a shadow, unless something as bright as cloud is near."""
    blue, nir = image[:, :1], image[:, 3:4]
    brightest = functional.max_pool2d(functional.max_pool2d(blue, 4), 13, 1, 6)
    is_alone = functional.interpolate((brightest < 0.25).float(), scale_factor=4)
    return ((blue < 0.16) & (nir < 0.25)).float() * (0.3 + 2.7 * is_alone)
