"""The largest inputs that are accepted. Anything larger is refused before a pixel is read."""

from __future__ import annotations

from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr

MAX_SIDE = 2_000_000
MAX_PIXELS = 500_000_000_000
MAX_BANDS = 2048
MAX_BLOCK_BYTES = 2**31
MAX_CLASSES = 1000
MAX_CLASS_ID = 65_534
MAX_LABELLED_PIXELS = 200_000_000
MAX_METADATA_BYTES = 5_000_000


def check_size(name: str, width: int, height: int, bands: int) -> None:
    if max(width, height) > MAX_SIDE or width * height > MAX_PIXELS:
        message = tr("{name} has {width} x {height} pixels; the limits are {side} a side and {pixels} in all.")
        raise RsDeepError(message.format(name=name, width=width, height=height, side=MAX_SIDE, pixels=MAX_PIXELS))
    if bands > MAX_BANDS:
        message = tr("{name} has {count} bands; the limit is {limit}.")
        raise RsDeepError(message.format(name=name, count=bands, limit=MAX_BANDS))
