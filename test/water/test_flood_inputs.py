"""What `mapflood` takes, and how it shows the ground that it did not see."""

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsMapRendererSequentialJob, QgsMapSettings, QgsProcessingException, QgsRasterLayer
from qgis.PyQt.QtCore import QSize

from benchmarks.flood import cloud
from rs_deep import RsDeepError, extract_water, i18n, map_flood
from rs_deep.models.catalogue import bundled, bundled_path
from support.rasters import SIX, UTM, box, landscape, patch, read, rows_of, write, write_features

LAKE, FLOOD, CLOUD = patch((20, 70), (30, 100)), patch((20, 90), (50, 100)), patch((60, 120), (0, 160))
EXPECTED = np.select([LAKE & FLOOD, FLOOD, LAKE], [1, 2, 3], 0)


def mask(path, wet, hidden=False, **options):
    return write(path, np.where(hidden, 255, wet).astype(np.uint8), **options)


def optical(path, wet, hidden=False):
    return write(path, np.where(hidden, 0, landscape(wet)).astype(np.int16), SIX)


def radar(path, wet, sand=False, seed=0):
    """With the speckle of five looks. `sand` is how dark each pixel of it is."""
    decibels = np.where(wet, -22.0, np.where(sand, sand, -8.0)) + np.array([0, -7])[:, None, None]
    speckle = 10 * np.log10(np.random.default_rng(seed).gamma(5, 1 / 5, decibels.shape))
    return write(path, (decibels + speckle).astype(np.float32), ("VV", "VH"))


def shifted(columns):
    return (UTM[0] + 10 * columns, *UTM[1:])


def drawn(path, column, row):
    layer, settings = QgsRasterLayer(str(path)), QgsMapSettings()
    settings.setLayers([layer])
    settings.setOutputSize(QSize(160, 120))
    settings.setExtent(layer.extent())
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    return job.renderedImage().pixelColor(column, row).name(), [
        name for name, _ in layer.renderer().legendSymbologyItems()
    ]


def test_what_was_not_observed_is_drawn_named_and_told(tmp_path, run_algorithm):
    image, files = optical(tmp_path / "in.tif", FLOOD, CLOUD), [tmp_path / f"{name}.tif" for name in "wpfm"]
    logs = [
        run_algorithm("extractwater", INPUT=image, OUTPUT=files[0], PROBABILITY=files[1])["log"],
        run_algorithm("mapflood", BEFORE=mask(tmp_path / "b.tif", LAKE), AFTER=image, OUTPUT=files[2])["log"],
        run_algorithm("monitorwater", INPUTS=[image], OUTPUT=files[3])["log"],
    ]
    assert all("50.0\xa0% of the area was not observed" in log for log in logs)
    for file in files:
        (unseen, legend), (dry, _) = drawn(file, 10, 100), drawn(file, 10, 10)
        assert "Not observed" in legend and unseen < "#b0" < dry, file
    assert (read(files[2])[CLOUD] == 255).all()


def test_districts_add_up_to_their_whole_area_and_need_no_second_setting(tmp_path, run_algorithm, project):
    shapes = {"in": box(40.3, 10.5, 70.3, 80.5), "half": box(120, 0, 200, 50), "out": box(300, 0, 400, 100)}
    districts = write_features(
        tmp_path / "d.gpkg", [(shape, name) for name, shape in shapes.items()], dstSRS="EPSG:4326", reproject=True
    )
    dates = {"BEFORE": mask(tmp_path / "2020-01-01.tif", LAKE), "AFTER": mask(tmp_path / "2021-02-03.tif", FLOOD)}
    result = run_algorithm("mapflood", load=True, DISTRICTS=districts, OUTPUT="TEMPORARY_OUTPUT", **dates)
    rows, unit = rows_of(result["DISTRICT_AREAS"]), 1e-4 / 0.9996**2
    wholes = [sum(value for name, value in row.items() if name.endswith("_km2")) for row in rows]
    assert wholes == pytest.approx(np.array([2100, 4000, 10_000]) * unit, rel=1e-4)
    assert [row["unkn_km2"] for row in rows] == pytest.approx([0, 2000 * unit, 10_000 * unit], rel=1e-4)
    assert (rows[0]["flood_km2"], rows[1]["seen_pct"]) == pytest.approx((20.3 * 10.5 * unit, 50), rel=1e-4)
    (layer,) = project.mapLayersByName("Areas by district of 2021-02-03")
    assert project.mapLayersByName("Flood of 2021-02-03") and "flood_pct" in layer.renderer().classAttribute()
    assert all(item.symbol().symbolLayer(0).brushStyle() != 1 for item in layer.renderer().categories())  # not solid


@pytest.mark.parametrize("as_list", [False, True])
def test_tiles_are_joined(tmp_path, run_algorithm, as_list):
    later = landscape(FLOOD)
    west, east = (
        write(tmp_path / "w.tif", later[..., :80], SIX),
        write(tmp_path / "e.tif", later[..., 70:], SIX, shifted(70)),
    )
    earlier = mask(tmp_path / "bw.tif", LAKE[:, :60]), mask(tmp_path / "be.tif", LAKE[:, 60:], transform=shifted(60))
    after = {"AFTER": [east, west]} if as_list else {"AFTER": east, "MORE_AFTER": [west]}
    outputs = {"OUTPUT": tmp_path / "f.tif", "SOURCES": tmp_path / "s.tif"}
    run_algorithm("mapflood", BEFORE=earlier[0], MORE_BEFORE=[earlier[1]], **after, **outputs)
    assert gdal.Open(str(tmp_path / "f.tif")).GetGeoTransform() == UTM
    assert np.mean(read(tmp_path / "f.tif") == EXPECTED) > 0.998
    assert read(tmp_path / "s.tif")[0, [10, 65, 75]].tolist() == [2, 102, 101]


def test_radar_fills_what_cloud_hid_and_the_mix_is_warned_of(tmp_path, caplog):
    after = [optical(tmp_path / "a.tif", FLOOD, CLOUD), radar(tmp_path / "r.tif", FLOOD)]
    before = optical(tmp_path / "b.tif", LAKE)
    result = map_flood(before, after, tmp_path / "f.tif", model="water-multispectral", sources=tmp_path / "s.tif")
    assert result.observed_share == 1 and np.mean(read(tmp_path / "f.tif") == EXPECTED) > 0.99
    assert (read(tmp_path / "s.tif") == 1 + CLOUD).all()
    assert "different sensors or models (before: Optical, 10 m; after: Radar, 10 m)" in caplog.text
    caplog.clear()
    map_flood(before, after[0], tmp_path / "f.tif")
    assert "different sensors" not in caplog.text


def test_each_date_has_its_own_model(tmp_path, run_algorithm):
    dates = {"BEFORE": optical(tmp_path / "b.tif", LAKE), "AFTER": radar(tmp_path / "a.tif", FLOOD)}

    models = {"MODEL": bundled_path("water-radar-vv"), "BEFORE_MODEL": bundled_path("water-multispectral")}
    run_algorithm("mapflood", OUTPUT=tmp_path / "f.tif", **dates, **models)
    names = [bundled("water")[name].name for name in ("water-multispectral", "water-radar-vv")]
    assert gdal.Open(str(tmp_path / "f.tif")).GetMetadataItem("RSDEEP_MODEL") == " | ".join(names)


def test_ground_that_is_dark_on_both_dates_has_not_changed(tmp_path):
    sand = np.zeros(LAKE.shape)
    sand[95:118] = np.linspace(-12, -21, 160)  # somewhere along it, the model is in doubt
    dates = radar(tmp_path / "b.tif", LAKE, sand * 0.97, 1), radar(tmp_path / "a.tif", FLOOD, sand, 2)
    for image in dates:
        extract_water(image, image.with_suffix(".w.tif"))
    map_flood(*(image.with_suffix(".w.tif") for image in dates), tmp_path / "plain.tif")
    map_flood(*dates, tmp_path / "f.tif")
    plain, changed = (np.isin(read(tmp_path / name), (2, 3))[95:].sum() for name in ("plain.tif", "f.tif"))
    assert plain > 50 and changed <= plain / 20
    assert np.mean(read(tmp_path / "f.tif")[:92] == EXPECTED[:92]) > 0.99


@pytest.mark.parametrize("kind", ["polygons", "per cent", "share", "threshold"])
def test_the_usual_water_stands_in_for_an_image(tmp_path, run_algorithm, kind):
    often = np.where(LAKE, 80, np.where(FLOOD, 30, 0)).astype(np.uint8)
    given = {
        "polygons": lambda: {
            "USUAL_WATER": write_features(
                tmp_path / "w.gpkg", [(box(30, 20, 100, 70), "lake")], dstSRS="EPSG:4326", reproject=True
            )
        },
        "per cent": lambda: {"OCCURRENCE": write(tmp_path / "o.tif", often, nodata=0)},
        "share": lambda: {"OCCURRENCE": write(tmp_path / "o.tif", often / np.float32(100), nodata=-1)},
        "threshold": lambda: {"OCCURRENCE": write(tmp_path / "o.tif", often // 2), "MIN_OCCURRENCE": 40},
    }[kind]()
    run_algorithm("mapflood", AFTER=mask(tmp_path / "a.tif", FLOOD), OUTPUT=tmp_path / "f.tif", **given)
    assert (read(tmp_path / "f.tif") == EXPECTED).all()


def test_mistakes_are_named(tmp_path, run_algorithm):
    after, output = mask(tmp_path / "a.tif", FLOOD), tmp_path / "f.tif"
    with pytest.raises(QgsProcessingException, match="one of BEFORE, USUAL_WATER and OCCURRENCE"):
        run_algorithm("mapflood", AFTER=after, OUTPUT=output)
    with pytest.raises(RsDeepError, match="dem.tif is no occurrence raster"):
        map_flood(None, after, output, occurrence=write(tmp_path / "dem.tif", np.full(LAKE.shape, 400, np.int16)))
    with pytest.raises(RsDeepError, match="occurrence goes in OCCURRENCE"):
        map_flood(write(tmp_path / "often.tif", LAKE * np.uint8(80)), after, output)
    with pytest.raises(RsDeepError, match="far.tif does not overlap .* too far"):
        map_flood(after, [after, mask(tmp_path / "far.tif", LAKE, transform=(9e5, 10, 0, 4e6, 0, -10))], output)
    assert not output.exists()
    with pytest.raises(RsDeepError, match="also an input"):
        map_flood(after, [after, mask(output, LAKE)], output)


@pytest.mark.parametrize("kind", ["mask", "imagery"])
@pytest.mark.parametrize("west", [179.98, -180.02])
def test_an_earlier_image_that_runs_past_the_date_line(tmp_path, kind, west):
    wet, place = (
        patch((0, 200), (0, 400), (400, 400)),
        {"transform": (west, 1e-4, 0, -16.78, 0, -1e-4), "crs": "EPSG:4326"},
    )
    before = write(
        tmp_path / "b.tif", *((wet.astype(np.uint8), ()) if kind == "mask" else (landscape(wet), SIX)), **place
    )
    after = mask(tmp_path / "a.tif", LAKE | True, transform=(819_000, 10, 0, 8_140_600, 0, -10), crs="EPSG:32760")
    result = map_flood(before, after, tmp_path / "f.tif")
    assert result.observed_share == 1 and result.flooded_area_km2 > 0.3 and result.permanent_area_km2 > 0.3


def test_tables_hold_the_same_classes_in_every_language(tmp_path, monkeypatch):
    monkeypatch.setattr(i18n, "_translate", lambda text: "¡" + text)
    image = optical(tmp_path / "a.tif", FLOOD)
    extract_water(image, tmp_path / "w.tif", polygons=tmp_path / "water.shp")
    map_flood(mask(tmp_path / "b.tif", LAKE), image, tmp_path / "f.tif", polygons=tmp_path / "flood.shp")
    names = {row["class"] for file in ("water.shp", "flood.shp") for row in rows_of(tmp_path / file)}
    assert names == {"Water", "Water on both dates", "Flooded", "Receded"}
    assert 'label="¡Flooded"' in (tmp_path / "flood.qml").read_text(encoding="utf-8")


def test_real_cloud_is_no_flood(data, tmp_path):
    for name, covered, seen, *changes in cloud.flood_changes(data / "water", tmp_path, (0,)):
        assert covered >= 0.29 and seen > 0.35 and np.abs(changes).max() < 0.05, name
