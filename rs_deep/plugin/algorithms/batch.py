"""rsdeep:batch."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingOutputFile, QgsProcessingOutputNumber, QgsProcessingParameterFolderDestination

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.plugin import parameters as p
from rs_deep.plugin.algorithm import Algorithm
from rs_deep.plugin.values import Values


class Batch(Algorithm):
    GROUP = "tools"

    def displayName(self) -> str:
        return tr("Run a job on a folder")

    def shortHelpString(self) -> str:
        return tr(
            "What you need: a folder of scenes or products. To spread the work over a cluster, give the address of "
            "a Dask scheduler whose workers have RS Deep and see the same paths.\n"
            "What you get: a result for each scene and a summary table. A bad file is reported and passed over. Run "
            "it again after an interruption, and finished scenes are not redone."
        )

    def tags(self) -> list[str]:
        return self.search_words(tr("batch,folder,archive,many,resume,dask,cluster"), "bulk,multiple,automate")

    def define(self) -> list[Any]:
        return [
            p.choice(
                "JOB",
                tr("Job"),
                [
                    tr("Extract water"),
                    tr("Classify scenes"),
                    tr("Classify hyperspectral image"),
                    tr("Map a flood"),
                    tr("Apply model"),
                ],
            ),
            p.folder("FOLDER", tr("Folder of scenes")),
            p.model(),
            p.advanced(p.text("PATTERN", tr("Only files named like this (such as *.tif)"))),
            p.advanced(p.raster("BEFORE", tr("Before (imagery or a water mask)"), optional=True)),
            p.bands(),
            *p.area(),
            p.advanced(p.text("SCHEDULER", tr("Address of a Dask scheduler"))),
            QgsProcessingParameterFolderDestination("OUTPUT", tr("Folder for the results")),
            QgsProcessingOutputFile("SUMMARY", tr("Summary table")),
            QgsProcessingOutputNumber("DONE", tr("Scenes done")),
            QgsProcessingOutputNumber("FAILED", tr("Scenes that failed")),
        ]

    def check(self, values: Values) -> None:
        needed = {3: "BEFORE", 4: "MODEL"}.get(values["JOB"])
        if needed and not values[needed]:
            raise RsDeepError(tr("This job needs {parameter}.").format(parameter=needed))

    def work(self, values: Values, feedback: Feedback) -> dict[str, Any]:
        from rs_deep.tools.batch import JOBS, run_batch

        job, summary = list(JOBS)[values["JOB"]], Path(values["OUTPUT"]) / "summary.csv"
        options = {"model": values["MODEL"], "area": values.area(), "bands": values["BANDS"]}
        if job == "mapflood":
            options["before"] = values.image("BEFORE")
        outcomes = run_batch(
            job,
            values["FOLDER"],
            values["OUTPUT"],
            pattern=values["PATTERN"],
            summary=summary,
            scheduler=values["SCHEDULER"],
            feedback=feedback,
            **options,
        )
        failed = sum(outcome.status == "failed" for outcome in outcomes)
        return {"SUMMARY": str(summary), "DONE": len(outcomes) - failed, "FAILED": failed}
