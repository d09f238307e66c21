"""The report of a training run."""

from __future__ import annotations

import numpy as np

from rs_deep.hyperspectral.cascade import BASE_KERNELS
from rs_deep.hyperspectral.context import reach
from rs_deep.hyperspectral.machine import Machine
from rs_deep.hyperspectral.samples import Samples
from rs_deep.i18n import tr
from rs_deep.report.metrics import Confusion
from rs_deep.report.page import Report, format_percent

_GAP = 5  # times the usual step between bands: a line is not drawn across more


def training_report(name: str, samples: Samples, machine: Machine, confusion: Confusion, warning: str) -> Report:
    report = Report(tr("Hyperspectral model {name}").format(name=name))
    report.heading(tr("Accuracy"))
    if warning:
        report.warning(warning)
    if confusion.total:
        report.paragraph(
            tr(
                "The labels were cut into five blocks in space, never through a polygon, and each block was classified "
                "by a machine fitted to the others. Expect more close to the labels, and less on another site or "
                "date. Large classes were thinned, and the kernel was chosen on the same samples."
            )
        )
        report.confusion(confusion)
    _structure(report, samples, machine)
    _spectra(report, samples)
    return report


def _structure(report: Report, samples: Samples, machine: Machine) -> None:
    cascade = machine.chosen.cascade
    depth, width, channel = tr("Depth"), tr("Width"), tr("Channel")
    report.heading(tr("Chosen structure"))
    report.facts(
        {
            depth: cascade.depth,
            width: cascade.width,
            "C": machine.chosen.penalty,
            tr("Bands"): len(samples.spectra),
            tr("Components"): samples.features.shape[1],
            tr("Samples"): len(samples.labels),
        }
    )
    sides = (2 * reach(scale + 1) + 1 for scale in range(cascade.views.shape[1]))
    scales = [f"{side} × {side} px" for side in sides]
    report.table(
        [depth, width, "C", *scales, tr("Log loss"), tr("Overall accuracy")],
        (
            [
                item.cascade.depth,
                item.cascade.width,
                item.penalty,
                *map(format_percent, item.cascade.views.mean(axis=0)),
            ]
            + [item.loss if np.isfinite(item.accuracy) else None, format_percent(item.accuracy)]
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
