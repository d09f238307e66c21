"""What the card of the cloud model says."""

from __future__ import annotations

from recipes.cloud.network import CONTEXT_PX, STRIDE
from recipes.water.cards import CLOUDY_SCENES, LICENCE, MOUNTAINS, SIX_BAND_CROPS
from recipes.water.synthetic import SIX_BANDS
from rs_deep.models.card import Card

CARD = Card(
    job="cloud",
    name="Cloud and shadow",
    description="Cloud and its deep shadow, from blue to near infrared, and short-wave infrared where there is any.",
    bands=SIX_BANDS,
    units="reflectance",
    resolution_m=60.0,
    context_px=CONTEXT_PX,
    training_data=(
        *CLOUDY_SCENES,
        *SIX_BAND_CROPS,
        "A Sentinel-2 scene of the Dolomites (imageRy; GPL-2.0-or-later; modified Copernicus Sentinel data)",
        MOUNTAINS,
        "The real cloud of these scenes laid over the others, with its shadow; synthetic water, sand, snow and haze",
    ),
    licence=LICENCE,
    settings={"stride": STRIDE},
    format=2,
)
