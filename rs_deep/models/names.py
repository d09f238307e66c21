"""The bundled models among which a user may choose. Scripts store positions, so new ones go last."""

CHOICES = {
    "water": (
        "water-multispectral",
        "water-rgbn",
        "water-rgbn-aerial",
        "water-rgb",
        "water-rgb-aerial",
        "water-radar",
        "water-radar-vv",
        "water-colour",
    ),
    "scenes": ("scenes-aerial", "scenes-satellite", "scenes-aerial-jmnet", "scenes-satellite-jmnet"),
}
SELDOM_RUN = CHOICES["water"][1:5] + CHOICES["scenes"][2:]  # most imagery gets another model by default
