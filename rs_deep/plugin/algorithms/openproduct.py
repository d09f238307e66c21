"""rsdeep:openproduct."""

from __future__ import annotations

from typing import Any

from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters as p
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class OpenProduct(Algorithm):
    GROUP = "tools"
    NEEDS = ()

    def displayName(self) -> str:
        return tr("Open a satellite product")

    def shortHelpString(self) -> str:
        return tr(
            "What you need: a Sentinel-2, Landsat or HLS product as you downloaded it: its archive, its metadata "
            "file or any one of its band files.\n"
            "What you get: one layer with all its bands aligned, named and scaled to reflectance, and its cloud "
            "mask. It refers to the product's files, so keep those."
        )

    def tags(self) -> list[str]:
        return self.search_words(
            tr("sentinel,landsat,hls,safe,mtl,import,stack,bands"), "composite,planetscope,enmap,zip,load,reflectance"
        )

    def define(self) -> list[Any]:
        return [
            p.product("SOURCE", tr("Archive, metadata file or band file")),
            p.bands(),
            p.virtual_output("OUTPUT", tr("Product")),
        ]

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.tools.product import open_product

        values.input_name = open_product(
            values["SOURCE"], values["OUTPUT"], bands=values["BANDS"], feedback=feedback
        ).name
        return {}
