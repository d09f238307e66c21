"""The report of a training run."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from rs_deep.classes import MapClass
from rs_deep.hyperspectral.cascade import BASE_KERNELS
from rs_deep.hyperspectral.classifier import Classifier
from rs_deep.hyperspectral.context import reach
from rs_deep.hyperspectral.learned import Learned
from rs_deep.hyperspectral.machine import Machine
from rs_deep.hyperspectral.samples import Samples
from rs_deep.hyperspectral.validation import Verdict
from rs_deep.i18n import tr
from rs_deep.report.page import Report, format_percent

_GAP = 5  # times the usual step between bands: a line is not drawn across more


def method_name(method: str) -> str:
    return {"forest": tr("Random forest"), "blend": tr("Blend of DWS-MKL and the forest")}.get(method, "DWS-MKL")


def training_report(
    title: str, learned: Learned, areas: Sequence[tuple[MapClass, int, float | None, float]] = ()
) -> Report:
    """`areas` are the rows of a map's `ClassAreas`."""
    report, confusion = Report(title), learned.confusion
    if learned.warning:
        report.warning(learned.warning)
    if confusion.total:
        report.figures({tr("Accuracy on held-out labels"): format_percent(confusion.overall)})
        report.paragraph(
            tr(
                "The labels were cut into five blocks in space, never through a polygon, and each block was mapped by "
                "a model that had not seen it. This is the share of their pixels that came out right. It is not the "
                "accuracy of the whole map, which is usually lower: labels show clear cases, and the method was chosen "
                "on them. To measure the map, use Sample a map and then Assess accuracy."
            )
        )
    if areas:
        report.heading(tr("Mapped area"))
        rows = ((item, pixels, km2, format_percent(share)) for item, pixels, km2, share in areas)
        report.table([tr("Class"), tr("Pixels"), "km²", "%"], rows)
    if confusion.total:
        report.heading(tr("Accuracy by class"))
        report.confusion(confusion, headline=False)
    _methods(report, learned.classifier)
    _spectra(report, learned.samples)
    _structure(report, learned.samples, learned.classifier.machine)
    return report


def _methods(report: Report, classifier: Classifier) -> None:
    report.heading(tr("Methods compared"))
    report.paragraph(
        tr(
            "All were tried on the same blocks, and ✓ marks what the model holds. A lower log loss is better. "
            "Overruled is the share of spectrally clear pixels, labelled or not, that context gave another class: "
            "it rises where roads, shores and ponds are smoothed away."
        )
    )
    report.table(
        ["", tr("Method"), tr("Context"), *_verdict_header()],
        (
            ["✓" * (item is classifier.learner), method_name(item.method), _side(reach(item.scales)), *_cells(verdict)]
            for item, verdict in classifier.learners
        ),
    )
    chosen = (classifier.spreading.steps, classifier.spreading.own)
    if classifier.spreadings:
        report.table(
            ["", tr("Smoothing along edges"), tr("Weight of the pixel itself"), *_verdict_header()],
            (
                ["✓" * ((item.steps, item.own) == chosen), _side(item.reach), item.own if item.steps else None]
                + _cells(verdict)
                for item, verdict in classifier.spreadings
            ),
        )


def _verdict_header() -> list[str]:
    return [tr("Overall accuracy"), tr("Log loss"), tr("Overruled")]


def _cells(verdict: Verdict) -> list[object]:
    loss = verdict.loss if np.isfinite(verdict.accuracy) else None
    return [format_percent(verdict.accuracy), loss, format_percent(verdict.overruled)]


def _side(margin: int) -> str:
    return f"{2 * margin + 1} × {2 * margin + 1} px"


def _structure(report: Report, samples: Samples, machine: Machine) -> None:
    cascade = machine.chosen.cascade
    depth, width, channel = tr("Depth"), tr("Width"), tr("Channel")
    report.heading(tr("Structure of DWS-MKL"))
    report.facts(
        {
            depth: cascade.depth,
            width: cascade.width,
            "C": machine.chosen.penalty,
            tr("Bands"): len(samples.spectra),
            tr("Components"): samples.features.components.shape[1],
            tr("Samples"): len(samples.labels),
        }
    )
    scales = [_side(reach(scale + 1)) for scale in range(cascade.views.shape[1])]
    report.table(
        [depth, width, "C", *scales, *_verdict_header()],
        (
            [
                item.cascade.depth,
                item.cascade.width,
                item.penalty,
                *map(format_percent, item.cascade.views.mean(axis=0)),
            ]
            + _cells(item.verdict)
            for item in machine.tried
        ),
    )
    report.heading(tr("Kernel weights"))
    report.table([channel, *scales], ([i + 1, *map(format_percent, row)] for i, row in enumerate(cascade.views)))
    layers = np.ndindex(cascade.width, cascade.depth)
    report.table(
        [channel, depth, *BASE_KERNELS], ([i + 1, j + 1, *map(format_percent, cascade.layers[i, j])] for i, j in layers)
    )


def _spectra(report: Report, samples: Samples) -> None:
    located = samples.bands.wavelengths.size > 0
    x = samples.bands.wavelengths if located else samples.bands.positions + 1.0
    means = np.array([samples.spectra[:, samples.labels == i].mean(axis=1) for i in range(len(samples.classes))])
    x, means = np.sort(x), means[:, np.argsort(x)]
    if len(x) > 30:
        gaps = np.flatnonzero(np.diff(x) > _GAP * np.median(np.diff(x))) + 1
        x, means = np.insert(x, gaps, x[gaps] - 1), np.insert(means, gaps, np.nan, axis=1)
    report.heading(tr("Mean spectra"))
    report.line_plot(
        x,
        {item.name: mean for item, mean in zip(samples.classes, means)},
        x_label=tr("Wavelength (nm)") if located else tr("Band"),
        y_label=tr("Reflectance") if samples.bands.units == "reflectance" else tr("Value"),
        colours=[item.colour for item in samples.classes],
    )
