"""What the cards of the scene models say."""

from __future__ import annotations

from dataclasses import replace

from rs_deep.classes import MapClass
from rs_deep.models.card import Card

UC_MERCED = "UC Merced Land Use, training split (Yang and Newsam 2010; USGS imagery, public domain; meant for research)"
EUROSAT = "EuroSAT RGB, training split (Helber et al. 2019; MIT; modified Copernicus Sentinel data)"
NAIP = "NAIP clips of California, without labels (USDA; clips by Ventura et al. 2024, CC BY 4.0)"
SYNTHETIC = "Synthetic clouds, open water and noise, as examples of the unfamiliar"
DINO = "DINOv2-small as teacher (Meta; Apache-2.0; pretrained on LVD-142M)"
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


def _classes(colours: dict[str, str]) -> tuple[MapClass, ...]:
    return tuple(MapClass(number, *item) for number, item in enumerate(colours.items(), 1))


BACKBONE = Card(
    job="scenes",
    name="Scene features",
    description="Turns an image into the features from which Train a scene model learns. It has no classes.",
    bands=("red", "green", "blue"),
    units="8-bit colours",
    training_data=(UC_MERCED, EUROSAT, NAIP, SYNTHETIC, DINO, IMAGENET),
    licence=LICENCE,
)
AERIAL = replace(
    BACKBONE,
    name="Aerial scenes",
    description="21 kinds of land use in orthophotos of up to 1.5 m a pixel, in cells of 77 m.",
    classes=_classes(_AERIAL),
    resolution_m=0.3,
    training_data=(UC_MERCED, SYNTHETIC, DINO),
    settings={"cell_m": 76.8, "cell_px": 256, "coarsest_m": 1.5},
)
SATELLITE = replace(
    BACKBONE,
    name="Satellite scenes",
    description="10 kinds of European land cover in imagery of 1.5 to 32 m a pixel, in cells of 640 m.",
    classes=_classes(_SATELLITE),
    resolution_m=10.0,
    training_data=(EUROSAT, SYNTHETIC, DINO),
    settings={"cell_m": 640, "cell_px": 64, "coarsest_m": 32},
)
