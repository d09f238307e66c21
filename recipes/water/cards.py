"""The bundled water models: their networks, and what their cards say."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from recipes.scenes.cards import COASTS, DINO, EUROSAT, LICENCE, UC_MERCED
from recipes.water.synthetic import SIX_BANDS
from rs_deep.models.card import Card
from rs_deep.water.blocks import FarView
from rs_deep.water.classes import water_classes
from rs_deep.water.network import Architecture

SIX_BAND_CROPS = (
    "2024 IEEE GRSS Data Fusion Contest, Track 2, training chips (GRSS, SCO, CNES, NASA, CERFACS; terms not stated)",
    "A Sentinel-2 test scene of ukis-csmask with its cloud mask (DLR; Apache-2.0)",
    "Sentinel-2 and Landsat crops, model-labelled by water indices: a European land-cover course set, MARIDA, "
    "Major TOM, SSL4EO-S12, EuroSAT, SEN12MS-CR and Prithvi's examples (terms not stated); DSen2 (CC BY 4.0); "
    "BigEarthNet (CDLA-Permissive-1.0); samples of SPIRES, eo-box, scikit-eo, stactools and rio-tiler-pds "
    "(modified Copernicus Sentinel data; USGS, public domain)",
)
CLOUDY_SCENES = (
    "Patches of SEN12MS-CR and SEN12MS-CR-TS, model-labelled (Ebel et al.; terms not stated in the copy)",
    "Sentinel-2 dates of Alberta, model-labelled (J. Layton; MIT; modified Copernicus Sentinel data)",
    "ukis-csmask's six-band networks as teacher of cloud, at 30 m (DLR; Apache-2.0)",
)
MOUNTAINS = (
    "Mountains rendered from heights (samples of SPIRES, geoutils-data and spDataLarge; NASA, METI and USGS) and from "
    "Sentinel-2 spectra of glaciers (Aberle et al.; MIT)"
)
_SATELLITE = (*SIX_BAND_CROPS, "Synthetic water, hill shade, snow, cloud and haze painted into these")
_NAIP = "NAIP clips of California, model-labelled (USDA; clips by Ventura et al. 2024, CC BY 4.0)"
_COLOUR = (
    "Aerial imagery of Dubai, training tiles (Humans in the Loop, MBRSC; CC0)",
    "Deep Riverscapes sample, training photos (Carbonneau and Dietrich; MIT)",
    "Sentinel-2 river segmentation set, training images (shocik; terms not stated)",
    *(f"{source}, model-labelled" for source in (UC_MERCED, EUROSAT)),
    DINO,
)
_RADAR = ("Sen1Floods11, training chips (Bonafilia et al. 2020, Cloud to Street; terms not stated)",)
_TRANSFORMER = (
    "Earth Surface Water Knowledge Base, training scenes in true colour (Luo, Tong and Hu 2021; terms not stated)",
    "Satellite Images of Water Bodies, sifted by a model (F. Escobar; terms not stated)",
    *_COLOUR[:-1],
    "Sea-land chips of the Chinese coast (Aghdami-Nia et al. 2022; terms not stated)",
    "Beach chips with their sea masks (tank145161; terms not stated)",
    "Sentinel-2 dates of Alberta, model-labelled (J. Layton; MIT; modified Copernicus Sentinel data)",
    "A clip of Massachusetts Buildings tile 23429155, model-labelled (Mnih 2013; terms not stated)",
    _NAIP,
    f"{COASTS}, model-labelled",
    "Five aerial views of rivers and surf, model-labelled (City of Amsterdam; Informatie Vlaanderen; terms not stated)",
    *SIX_BAND_CROPS,
    "Synthetic water, surf, glint, woods, fields, solar panels, pitches, shadow, snow and cloud painted into these",
    "Starting weights: DINOv2-small (Meta; Apache-2.0; pretrained on LVD-142M)",
)
_WIDE: dict[str, Any] = {"widths": (16, 32, 48, 96), "depths": (1, 2, 2), "context_px": 144}


def _card(name: str, description: str, data: tuple[str, ...], units: str = "reflectance", **settings: Any) -> Card:
    fields: dict[str, Any] = {"training_data": data, "units": units, "licence": LICENCE, "settings": settings}
    return Card("water", name, description, water_classes(), **fields)


COLOUR = replace(
    _card(
        "Water, colour",
        "RGB of any resolution, from orbit or the air. Also uses a near infrared band, calibrated or not.",
        _TRANSFORMER,
        "picture",
        finest_m=1.4,
        skips_settled=True,
    ),
    bands=SIX_BANDS[:3],
)
MODELS = {
    "multispectral": (
        Architecture(SIX_BANDS, context_px=FarView.CONTEXT_PX, bound=8, clouds=True, far=True),
        _card("Water, six bands", "Sentinel-2, Landsat and HLS.", (*_SATELLITE, MOUNTAINS, *CLOUDY_SCENES)),
    ),
    "rgbn": (
        Architecture(SIX_BANDS[:4], (16, 32, 64), (2, 3), context_px=96, bound=6),
        _card("Water, RGB + NIR", "PlanetScope and other imagery of 2.5 m a pixel or more.", (*_SATELLITE, _NAIP)),
    ),
    "rgbn-aerial": (
        Architecture(SIX_BANDS[:4], (16, 32, 64), (2, 3), context_px=96, bound=6),
        _card("Water, aerial RGB + NIR", "NAIP and drones, up to 1.5 m a pixel.", (*_SATELLITE, _NAIP), finest_m=1.0),
    ),
    "rgb": (
        Architecture(SIX_BANDS[:3], **_WIDE),
        _card(
            "Water, RGB",
            "Colour imagery of coarser or unknown resolution.",
            (*_COLOUR, _NAIP, *_SATELLITE),
            finest_m=1.0,
        ),
    ),
    "rgb-aerial": (
        Architecture(SIX_BANDS[:3], **_WIDE),
        _card(
            "Water, aerial RGB",
            "Colour orthophotos and basemaps, up to 1.5 m a pixel.",
            (*_COLOUR, _NAIP, *_SATELLITE),
            finest_m=1.0,
        ),
    ),
    "radar": (
        Architecture(("vv", "vh"), **_WIDE),
        _card("Water, radar VV + VH", "Calibrated Sentinel-1.", _RADAR, "dB"),
    ),
    "radar-vv": (Architecture(("vv",), **_WIDE), _card("Water, radar VV", "Calibrated Sentinel-1.", _RADAR, "dB")),
}
