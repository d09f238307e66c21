"""The parameters that the two scene classifiers share."""

from __future__ import annotations

from typing import Any

from rs_deep.i18n import tr
from rs_deep.plugin import parameters as p
from rs_deep.plugin.values import Values


def model_parameters() -> list[Any]:
    ways = [tr("No, each by itself"), "Cluster-SVM", tr("With its nearest neighbours (a soft Cluster-SVM)")]
    together = p.choice("TOGETHER", tr("Judge like cells together"), ways)
    return [p.model(), p.bundled_model("scenes"), p.bands(), p.advanced(together)]


def model_options(values: Values) -> dict[str, Any]:
    from rs_deep.scenes.cluster_svm import METHODS

    return {"model": values.model("scenes"), "bands": values["BANDS"], "together": METHODS[values["TOGETHER"]]}


def cell_size() -> Any:
    return p.advanced(p.number("CELL_SIZE", tr("Cell size in metres"), None, 0.1, 100_000))
