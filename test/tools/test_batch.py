import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from rs_deep import Feedback, RsDeepError, run_batch
from rs_deep.tools import fingerprints
from scripts.headless import ROOT
from support.networks import RGB, network
from support.rasters import SIX, landscape, patch, read, rows_of, write


def archive(folder, count=4, shape=(120, 160)):
    for number in range(count):
        write(folder / f"lake {number}.tif", landscape(patch((10, 30 + 2 * number), (20, 70), shape)), SIX)
    return folder


def statuses(outcomes):
    return [outcome.status for outcome in outcomes]


def test_a_bad_file_is_reported_and_the_rest_are_done(tmp_path, run_algorithm):
    folder = archive(tmp_path / "in", 2)
    (folder / "bad.tif").write_text("no image")
    for code, band in zip(("02", "03", "04", "08", "11", "12"), landscape(patch((0, 50), (0, 60)))):
        write(folder / "2021" / f"S2_B{code}.tif", band)
    result = run_algorithm("batch", FOLDER=folder, OUTPUT=tmp_path / "out")
    rows = rows_of(result["SUMMARY"])
    assert (result["DONE"], result["FAILED"]) == (3, 1)
    assert [row["water_area_km2"] and round(row["water_area_km2"], 2) for row in rows] == [0.3, None, 0.1, 0.11]
    assert "bad.tif cannot be opened" in rows[1]["error"]
    assert (tmp_path / "out/2021/S2_water.tif").is_file()


def test_only_what_changed_is_redone(tmp_path):
    folder = archive(tmp_path / "in")
    assert statuses(run_batch("extractwater", folder, folder / "out")) == ["done"] * 4
    write(folder / "lake 1.tif", landscape(patch((0, 9), (0, 9))), SIX)
    (folder / "out/lake 2_water.tif").unlink()
    assert statuses(run_batch("extractwater", folder, folder / "out")) == ["skipped", "done", "done", "skipped"]
    assert statuses(run_batch("extractwater", folder, folder / "out", min_area_m2=500)) == ["done"] * 4


def test_a_killed_run_resumes(tmp_path):
    folder, out = archive(tmp_path / "in", 30, (400, 400)), tmp_path / "out"
    code = "import rs_deep, sys; rs_deep.run_batch('extractwater', *sys.argv[1:])"
    process = subprocess.Popen(
        [sys.executable, "-c", code, folder, out], cwd=ROOT, env={**os.environ, "TMPDIR": str(tmp_path)}
    )
    while not (finished := list(out.glob(".rsdeep-finished/*.json"))):
        assert process.poll() is None
        time.sleep(0.005)
    process.kill()
    process.wait()
    outcomes = run_batch("extractwater", folder, out)
    assert len(finished) <= statuses(outcomes).count("skipped") < 30
    assert sorted(read(outcome.output).sum() for outcome in outcomes) == pytest.approx(
        1000 + 100 * np.arange(30), abs=20
    )


def test_a_folder_of_only_bad_files_fails(tmp_path):
    write(tmp_path / "in/one band.tif", np.ones((9, 9), np.uint16))
    with pytest.raises(RsDeepError, match="imagery with"):
        run_batch("extractwater", tmp_path / "in", tmp_path / "out")


@pytest.fixture(scope="module")
def cluster():
    from distributed import LocalCluster

    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(**options, env={"PYTHONPATH": str(ROOT)}) as running:
        yield running


@pytest.mark.parametrize("by_windows", [False, True], ids=["scenes", "windows of a mosaic"])
def test_a_cluster_gives_the_same_maps_though_a_worker_is_killed(cluster, tmp_path, by_windows):
    folder = archive(tmp_path / "in", *((1, (200, 40_000)) if by_windows else (12, (200, 200))))
    killed = []

    class Killer(Feedback):
        def progress(self, fraction):
            if not killed:
                killed.append(next(iter(cluster.workers.values())).pid)
                os.kill(killed[0], signal.SIGKILL)

    alone = run_batch("extractwater", folder, tmp_path / "alone")
    spread = run_batch(
        "extractwater", folder, tmp_path / "spread", scheduler=cluster.scheduler_address, feedback=Killer()
    )
    assert killed
    assert all((read(one.output) == read(other.output)).all() for one, other in zip(alone, spread))
    assert [outcome.figures for outcome in alone] == [outcome.figures for outcome in spread]


def test_the_summary_has_each_reading_and_its_warnings(tmp_path):
    write(tmp_path / "in/a.tif", landscape(patch((0, 9), (0, 9))), SIX, crs="")
    write(tmp_path / "in/b.tif", landscape(patch((0, 9), (0, 9))) / 1e4, SIX)
    for _ in range(2):
        run_batch("extractwater", tmp_path / "in", tmp_path / "out")
        first, second = rows_of(tmp_path / "out/summary.csv")
        assert "DN / 10000" in first["reading"] and "reflectance = DN," in second["reading"]
        assert "no CRS" in first["warnings"] and not second["warnings"]


def test_whatever_a_result_depends_on_makes_it_stale(tmp_path):
    folder, wet = archive(tmp_path / "in", 1), patch((0, 9), (0, 9))

    def before(wet):
        return [write(tmp_path / f"before/{name}.tif", band) for name, band in zip(SIX, landscape(wet))][0].parent

    def declare(item):
        (folder / "lake 0.tif.aux.xml").write_text(
            f'<PAMDataset><PAMRasterBand band="1">{item}</PAMRasterBand></PAMDataset>'
        )

    def status(**options):
        return statuses(run_batch("mapflood", folder, tmp_path / "out", before=tmp_path / "before", **options))[0]

    before(wet)
    assert [status(), status()] == ["done", "skipped"]
    before(~wet)
    assert status() == "done"
    declare('<Metadata><MDI key="STATISTICS_MEAN">4</MDI></Metadata>')
    assert status() == "skipped"
    declare("<NoDataValue>400</NoDataValue>")
    assert [status(), status(max_slope_degrees=0)] == ["done", "done"]


def test_a_new_version_of_the_plugin_makes_a_result_stale(tmp_path, monkeypatch):
    folder, code = archive(tmp_path / "in", 1), tmp_path / "resources/models/water.onnx"
    code.parent.mkdir(parents=True)
    monkeypatch.setattr(fingerprints, "RESOURCES", code.parents[1])
    found = []
    for text in ("first", None, "second"):
        if text:
            code.write_text(text)
        found += statuses(run_batch("extractwater", folder, tmp_path / "out"))
    assert found == ["done", "skipped", "done"] and Path(fingerprints.__file__) in fingerprints.installation()


def test_bands_reach_someone_elses_model(tmp_path, run_algorithm, qgis_app):
    source, strongest = write(tmp_path / "in/a.tif", RGB), np.eye(3, dtype="f4")[..., None, None]
    model = network(tmp_path / "m.onnx", strongest, padding=0, seg_thresh=0, seg_small_segment=0)
    jobs = qgis_app.processingRegistry().algorithmById("rsdeep:batch").parameterDefinition("JOB").options()
    run_algorithm("batch", JOB=len(jobs) - 1, FOLDER=source.parent, MODEL=model, BANDS="3,2,1", OUTPUT=tmp_path / "out")
    assert np.mean(read(next((tmp_path / "out").glob("*.tif"))) == RGB[::-1].argmax(axis=0)) > 0.99


def test_a_products_side_files_are_no_scenes(collection, tmp_path):
    folder = next(collection.glob("products/landsat/LC08_L2SP_098084*")) if collection else tmp_path / "in"
    if not collection:
        scene, bands = (
            "LC08_L2SP_191028_20210504_20230101_02_T1",
            ((landscape(patch((9, 60), (9, 60))) / 1e4 + 0.2) / 2.75e-5).astype(np.uint16),
        )
        names = [
            *(f"SR_B{n}" for n in range(2, 8)),
            "ST_B10",
            "ST_CDIST",
            "ST_EMIS",
            "ST_QA",
            "SR_QA_AEROSOL",
            "QA_RADSAT",
        ]
        for name, band in zip(names, [*bands, *bands[:4], *0 * bands]):
            write(folder / f"{scene}_{name}.TIF", band)
    assert statuses(run_batch("extractwater", folder, tmp_path / "out")) == ["done"]
