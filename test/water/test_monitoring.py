"""Water over many dates: tiles, lakes, cloud and bad files."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal

from benchmarks.flood import cloud
from rs_deep import RsDeepError, monitor_water
from rs_deep.water.estimates import LEVELS, STATES, estimate
from support.rasters import SIX, UTM, box, landscape, patch, read, rows_of, write, write_features

LAKE, POND = patch((20, 70), (30, 100)), patch((90, 100), (120, 140))
KM2 = 1e-4 / 0.9996**2  # a pixel


def mask(path, wet, hidden=False, **options):
    return write(path, np.where(hidden, 255, wet).astype(np.uint8), **options)


def test_tiles_are_joined_on_a_grid_that_covers_them_all(tmp_path, run_algorithm):
    east = (UTM[0] + 700, *UTM[1:])
    inputs = [
        mask(tmp_path / "east_2021-01-01.tif", (LAKE | POND)[:, 70:], transform=east),
        mask(tmp_path / "west_2021-01-01.tif", LAKE[:, :80]),
        mask(tmp_path / "2021-02-01.tif", LAKE | POND, patch((0, 120), (0, 60))),
        mask(tmp_path / "2021-03-01.tif", LAKE),
    ]
    shapes = [(box(20, 10, 110, 80), "=Big <b>"), (box(115, 85, 145, 105), "Pond"), (box(300, 0, 310, 10), "Away")]
    outputs = {name: tmp_path / file for name, file in [("OUTPUT", "f.tif"), ("COUNT", "n.tif"), ("REPORT", "r.html")]}
    lakes = write_features(tmp_path / "lakes.gpkg", shapes, dstSRS="EPSG:3857", reproject=True)
    result = run_algorithm("monitorwater", INPUTS=inputs, LAKES=lakes, TABLE=tmp_path / "t.csv", **outputs)
    assert gdal.Open(str(tmp_path / "f.tif")).GetGeoTransform() == UTM
    assert (read(tmp_path / "n.tif") == 3 - patch((0, 120), (0, 60))).all()
    rows = rows_of(tmp_path / "t.csv")
    assert [row["water_km2"] / KM2 for row in rows] == pytest.approx([3700, 2200, 3500], rel=1e-4)
    assert [row["est_km2"] / KM2 for row in rows] == pytest.approx([3700, 3700, 3500], rel=1e-4)
    assert [row["poor"] for row in rows] == [0, 1, 0] and rows[1]["low_km2"] < rows[1]["est_km2"] < rows[1]["high_km2"]
    series = [
        (row["lake"], row["est_km2"] and round(row["est_km2"] / KM2), row["poor"])
        for row in rows_of(result["LAKE_TABLE"])
    ]
    assert series[:6] == [("=Big <b>", 3500, poor) for poor in (0, 1, 0)] + [("Pond", n, 0) for n in (200, 200, 0)]
    assert series[6:] == [("Away", None, 1)] * 3
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "=Big &lt;b&gt;" in page and "<polygon" in page and "Poor date" in page


def test_a_lake_that_rises_and_falls_is_followed_under_cloud(tmp_path):
    distance, radii = np.hypot(*(np.indices(LAKE.shape) - [[[60]], [[80]]])), [30, 45, 36, 50, 25, 41, 33, 47, 28, 39]
    hidden = [patch((0, 120), (0, 70 + 3 * day)) if day % 2 else False for day in range(10)]
    files = [mask(tmp_path / f"2021-01-{day + 10}.tif", distance < radii[day], hidden[day]) for day in range(10)]
    for item, radius in zip(monitor_water(files, tmp_path / "f.tif"), radii):
        true = (distance < radius).sum() * KM2
        assert item.estimated_km2 == pytest.approx(true, rel=0.12 if radius > 45 else 0.03)
        assert item.low_km2 <= true * 1.0001 and true <= item.high_km2 * 1.0001


@given(st.integers(0, 9999))
def test_an_estimate_lies_in_its_range_and_adds_only_hidden_ground(seed):
    random = np.random.default_rng(seed)
    found = estimate(random.exponential(1, LEVELS * STATES) * (random.random(LEVELS * STATES) < 0.4))
    assert found.water <= found.least <= found.likely + 1e-9 <= found.most + 2e-9 <= found.water + found.hidden + 3e-9


def test_a_constant_lake_under_real_cloud(data, tmp_path):
    series = cloud.constant_lake(data / "water", tmp_path, 4)
    assert [item.poor for item in series] == [False, True] * 2 and series[1].water_km2 < 0.8 * series[0].water_km2
    assert [item.estimated_km2 for item in series] == pytest.approx([series[0].water_km2] * 4, rel=0.05)


def test_an_unreadable_date_is_reported_and_passed_over(tmp_path, run_algorithm):
    files = [write(tmp_path / f"2021-0{month}-01.tif", landscape(LAKE), SIX) for month in (1, 2, 3)]
    files[0].write_text("no image")
    files[2].write_bytes(files[2].read_bytes()[:100_000])
    result = run_algorithm("monitorwater", INPUTS=files, OUTPUT=tmp_path / "f.tif", TABLE=tmp_path / "t.csv")
    rows = rows_of(tmp_path / "t.csv")
    assert [(row["date"][5:7], row["seen_share"], row["poor"]) for row in rows] == [
        ("01", 0, 1),
        ("02", 1, 0),
        ("03", 0, 1),
    ]
    assert "cannot be opened" in rows[0]["problem"] and "damaged" in rows[2]["problem"] and rows[2]["water_km2"] is None
    assert result["log"].count("It is left out.") == 2 and np.mean(read(tmp_path / "f.tif") == LAKE) > 0.998
    with pytest.raises(RsDeepError, match="2021-01-01.tif cannot be opened"):
        monitor_water(files[::2], tmp_path / "none.tif")
    with pytest.raises(RsDeepError, match="also an input"):
        monitor_water(files, files[0])
