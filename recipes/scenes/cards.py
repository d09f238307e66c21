"""What the cards of the scene models say."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rs_deep.classes import MapClass
from rs_deep.models.card import Card

UC_MERCED = "UC Merced Land Use, training split (Yang and Newsam 2010; USGS imagery, public domain; meant for research)"
EUROSAT = "EuroSAT RGB, training split (Helber et al. 2019; MIT; modified Copernicus Sentinel data)"
DINO = "DINOv2-small as teacher (Meta; Apache-2.0; pretrained on LVD-142M)"
COASTS = (
    "Coasts from the air: NAIP views of USGS Coast Train and samples of Doodleverse (public domain; MIT), drone images "
    "of sandpyper (MIT), and views of California by Planet (R. Hammell; terms not stated in the copy)"
)
STARTS = {
    "mobilenet": "Starting weights: those of the model Scene features, whose card lists its data",
    "jmnet": "Starting weights: SqueezeNet 1.0 (Iandola, Han et al. 2016; BSD-2-Clause; pretrained on ImageNet-1k). "
    "Its teacher is the default model, whose card lists that one's data",
}
IMAGENET = "Starting weights: timm's mobilenetv4_conv_small (Apache-2.0; pretrained on ImageNet-1k)"
LICENCE = "GPL-3.0-or-later"

# In the order of the sets' folder names. Hues follow the kind of cover, and lightness tells like classes apart.
_AERIAL = {
    "agricultural": "#f0e442",
    "airplane": "#332288",
    "baseball diamond": "#b5d66b",
    "beach": "#fbeec1",
    "buildings": "#882255",
    "chaparral": "#999933",
    "dense residential": "#b2381a",
    "forest": "#0b5d2e",
    "freeway": "#333333",
    "golf course": "#44aa99",
    "harbor": "#56b4e9",
    "intersection": "#777777",
    "medium residential": "#e6761e",
    "mobile home park": "#cc6677",
    "overpass": "#5b5f97",
    "parking lot": "#aa4499",
    "river": "#0072b2",
    "runway": "#a9a3d6",
    "sparse residential": "#f5b971",
    "storage tanks": "#e3b5d3",
    "tennis court": "#9ee0d5",
}
_SATELLITE = {
    "annual crop": "#f0e442",
    "forest": "#0b5d2e",
    "herbaceous vegetation": "#999933",
    "highway": "#333333",
    "industrial": "#aa4499",
    "pasture": "#66c2a5",
    "permanent crop": "#e69f00",
    "residential": "#b2381a",
    "river": "#56b4e9",
    "sea or lake": "#0072b2",
}


_WATER_SETS = (
    "Earth Surface Water Knowledge Base (Luo et al. 2021), a Sentinel-2 river set and Escobar's water bodies, "
    "model-labelled (modified Copernicus Sentinel data; terms not stated)"
)
_SYNTHETIC = "Views put together from these, and synthetic open water, clouds and noise"
_MASSACHUSETTS = "Massachusetts Roads, model-labelled (Mnih 2013; state orthoimagery; terms not stated)"
_AERIAL_CELLS = (
    "NAIP clips of California, model-labelled (USDA; clips by Ventura et al. 2024, CC BY 4.0)",
    "Dubai aerial imagery, model-labelled (Humans in the Loop, MBRSC; CC0)",
    "Deep Riverscapes sample, model-labelled (Carbonneau and Dietrich; MIT)",
    "Chips of the Chinese coast, model-labelled (Aghdami-Nia et al. 2022; terms not stated)",
    COASTS,
)
_SATELLITE_CELLS = (
    "2024 IEEE GRSS Data Fusion Contest, Track 2, with ESA WorldCover (terms not stated; WorldCover CC BY 4.0)",
    "Sentinel-2 and Landsat crops, model-labelled: a European land-cover course set, MARIDA, Major TOM, Hydro, "
    "SSL4EO-S12, SEN12MS-CR and Prithvi's examples (terms not stated); DSen2 (CC BY 4.0); BigEarthNet "
    "(CDLA-Permissive-1.0); samples of TerraMind, Copernicus-FM, SPIRES, eo-box, eo-learn, scikit-eo, geoutils, "
    "rio-tiler-pds, open-geo-tutorial and R's landsat "
    "(modified Copernicus Sentinel data; USGS, public domain)",
    "Chips of the Chinese coast, for calibration only (Aghdami-Nia et al. 2022; terms not stated)",
)

BACKBONE = Card(
    job="scenes",
    name="Scene features",
    description="Turns an image into the features from which Train a scene model learns. It has no classes.",
    bands=("red", "green", "blue"),
    units="8-bit colours",
    training_data=(UC_MERCED, EUROSAT, *_AERIAL_CELLS, _MASSACHUSETTS, _WATER_SETS, _SYNTHETIC, DINO, IMAGENET),
    licence=LICENCE,
)


def _classifier(own: dict[str, str], new: dict[str, str], data: tuple[str, ...], **settings: Any) -> Card:
    """New ids skip that of "uncertain", which is one above the classes of the model's own set."""
    uncertain = len(own) + 1
    numbered = (*enumerate(own.items(), 1), *enumerate(new.items(), uncertain + 1))
    return replace(
        BACKBONE,
        classes=tuple(MapClass(number, *item) for number, item in numbered),
        training_data=(*data, _MASSACHUSETTS, _WATER_SETS, _SYNTHETIC, DINO),
        settings={**settings, "uncertain_id": uncertain},
        format=2,
    )


AERIAL = replace(
    _classifier(
        _AERIAL,
        {"open water": "#08306b", "grass": "#7fc97f", "bare ground": "#c2a477"},
        (UC_MERCED, *_AERIAL_CELLS),
        cell_m=76.8,
        cell_px=256,
        coarsest_m=1.5,
        covers={"open water": "open water", "forest": "forest", "bare ground": "bare"}
        | dict.fromkeys(("river", "harbor"), "some water")
        | dict.fromkeys(("grass", "golf course"), "plants"),
    ),
    name="Aerial scenes",
    description="24 kinds of land use and cover in orthophotos of up to 1.5 m a pixel, in cells of 77 m.",
    resolution_m=0.3,
)
SATELLITE = replace(
    _classifier(
        _SATELLITE,
        {"bare ground": "#c2a477", "snow or ice": "#e0f3ff", "wetland": "#5b5f97"},
        (EUROSAT, *_SATELLITE_CELLS),
        cell_m=640,
        cell_px=64,
        coarsest_m=32,
        covers={"sea or lake": "open water", "river": "some water", "forest": "forest"}
        | {"bare ground": "bare", "snow or ice": "snow"}
        | dict.fromkeys(("annual crop", "herbaceous vegetation", "pasture", "permanent crop", "wetland"), "plants"),
    ),
    name="Satellite scenes",
    description="13 kinds of land cover in imagery of 1.5 to 32 m a pixel, in cells of 640 m.",
    resolution_m=10.0,
)
