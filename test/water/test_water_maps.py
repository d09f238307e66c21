import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal

from benchmarks import water as measured
from rs_deep import Area, RsDeepError, extract_water, map_flood, monitor_water, using
from rs_deep.feedback import Feedback
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.grid import Grid, spatial_reference
from rs_deep.models.session import Session
from rs_deep.output.regions import RegionWriter
from rs_deep.output.staging import Staging
from rs_deep.water.classes import WATER_NAMES, water_classes
from support import scenery
from support.rasters import SIX, UTM, box, landscape, patch, read, rows_of, write, write_features

LAKE, POND, FLOOD = patch((20, 70), (30, 100)), patch((90, 96), (120, 126)), patch((20, 90), (50, 100))


def scene(path, wet):
    return write(path, landscape(wet), SIX)


def test_every_output_of_extract_water(tmp_path, run_algorithm):
    outputs = {"OUTPUT": tmp_path / "w.tif", "PROBABILITY": tmp_path / "p.tif", "POLYGONS": tmp_path / "w.gpkg"}
    result = run_algorithm("extractwater", INPUT=scene(tmp_path / "in.tif", LAKE | POND), MIN_AREA=5000, **outputs)
    (lake,) = rows_of(tmp_path / "w.gpkg")
    assert (read(tmp_path / "w.tif") == LAKE).all()
    assert ((read(tmp_path / "p.tif") > 0.5) == (LAKE | POND)).all()
    # UTM shrinks lengths on its central meridian to 0.9996.
    assert result["WATER_AREA_KM2"] == pytest.approx(0.35 / 0.9996**2, rel=1e-5)
    assert (lake["area_m2"], lake["perimeter_m"]) == pytest.approx((350_000 / 0.9996**2, 2400 / 0.9996), rel=1e-5)


@settings(max_examples=8)
@given(
    st.integers(0, 99),
    st.sampled_from([("EPSG:4326", (10, 0.01, 0, 60, 0, -0.01)), ("EPSG:3857", (0, 90, 0, 8e6, 0, -90))]),
)
def test_polygons_are_valid_and_measured_as_qgis_measures_them(qgis_app, tmp_path_factory, seed, place):
    from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransformContext, QgsDistanceArea, QgsGeometry

    wet, path = np.random.default_rng(seed).random((24, 24)) < 0.6, tmp_path_factory.mktemp("regions") / "a.gpkg"
    grid = Grid(24, 24, place[1], spatial_reference(place[0]).ExportToWkt())
    with gdal_errors(), Staging() as stage:
        regions = RegionWriter(stage, path, grid, water_classes()[1:], WATER_NAMES, Feedback())
        regions.add(grid.window, wet.astype(np.uint8))
    ruler, rows = QgsDistanceArea(), rows_of(path)
    ruler.setSourceCrs(QgsCoordinateReferenceSystem(place[0]), QgsCoordinateTransformContext())
    ruler.setEllipsoid("WGS84")
    for row in rows:
        shape = QgsGeometry.fromWkt(row["shape"].ExportToWkt())
        assert shape.isGeosValid()
        assert (row["area_m2"], row["perimeter_m"]) == pytest.approx(
            (ruler.measureArea(shape), ruler.measurePerimeter(shape)), rel=1e-3
        )
    assert sum(row["area_m2"] for row in rows) == pytest.approx(grid.area_m2(grid.window, wet), rel=1e-4)


def test_steep_ground_holds_no_water(tmp_path):
    heights = np.tile(np.maximum(np.arange(60) - 22, 0) * 20, (45, 1)).astype(np.int16)
    dem = write(tmp_path / "dem.tif", heights, transform=(UTM[0], 30, 0, UTM[3], 0, -30))
    extract_water(scene(tmp_path / "in.tif", LAKE), tmp_path / "w.tif", elevation=dem)
    water = read(tmp_path / "w.tif")
    assert (water[:, :64] == LAKE[:, :64]).all()
    assert not water[:, 70:].any()


# For a scene of the collection, the bands, names and grid of one like it.
STAND_INS = {
    "water/test/India_900498_image.tif": lambda: (scenery.reflectance(scenery.LAKE, 300, 300), SIX),
    "water/products/sentinel1_db/India_900498_S1Hand.tif": lambda: (scenery.backscatter(300), ("VV", "VH")),
    "scene/ortho/north_dakota_lakes_5m_rgbn.tif": lambda: (scenery.reflectance(scenery.LAKE, 300, 300)[:4], SIX),
    "scene/ortho/boston_suburb_1m.tif": lambda: (scenery.photograph(300, 400), (), (5e5, 1, 0, 5e6, 0, -1)),
    "scene/ortho/naip_palm_springs_2020_75.tif": lambda: (
        scenery.photograph(300, 400),
        (),
        (5e5, 0.3, 0, 5e6, 0, -0.3),
    ),
}


@pytest.mark.parametrize("name", STAND_INS)
def test_an_extent_gives_a_part_of_the_whole_map(collection, tmp_path, name):
    path = collection / name if collection else write(tmp_path / "in.tif", *STAND_INS[name]())
    source = gdal.Open(str(path))
    x, y = source.RasterXSize // 3 + 1, source.RasterYSize // 3 + 2
    (left, top), (right, bottom) = (gdal.ApplyGeoTransform(source.GetGeoTransform(), n * x, n * y) for n in (1, 2))
    extract_water(path, tmp_path / "all.tif")
    extract_water(path, tmp_path / "part.tif", area=Area((left, bottom, right, top)))
    assert (read(tmp_path / "part.tif") == read(tmp_path / "all.tif")[y : 2 * y, x : 2 * x]).mean() >= 0.999


def test_a_mask_leaves_the_rest_unknown(tmp_path, run_algorithm):
    mask = write_features(
        tmp_path / "m.gpkg",
        [(box(40, 30, 60, 50), "a"), (box(70, 60, 80, 80), "b")],
        dstSRS="EPSG:4326",
        reproject=True,
    )
    run_algorithm("extractwater", INPUT=scene(tmp_path / "in.tif", LAKE), MASK=mask, OUTPUT=tmp_path / "w.tif")
    assert np.bincount(read(tmp_path / "w.tif").ravel())[[0, 1, 255]].tolist() == [100, 500, 1400]


def test_the_models_beat_the_indices(data):
    sets, radar = measured.multispectral_sets(data / "water"), measured.radar_set(data / "water")
    ours, index = (
        np.mean([measured.scores(method, pairs)[0] for pairs in sets.values()])
        for method in (measured.mapped, measured.INDICES["MNDWI > 0"])
    )
    assert ours > index + 0.04
    assert measured.scores(measured.mapped, radar)[0] > 0.63


@pytest.mark.parametrize("before", ["imagery", "mask", "coarser imagery"])
def test_a_flood(tmp_path, run_algorithm, before):
    earlier = {
        "imagery": lambda path: scene(path, LAKE),
        "mask": lambda path: write(path, LAKE.astype(np.uint8), nodata=0),
        "coarser imagery": lambda path: write(
            path, landscape(LAKE[::2, ::2])[:4], SIX, (UTM[0], 20, 0, UTM[3], 0, -20)
        ),
    }[before](tmp_path / "before.tif")
    later = landscape(FLOOD)
    later[:, 80:, 90:] = 0
    districts = write_features(tmp_path / "d.gpkg", [(box(0, 0, 60, 120), "west"), (box(0, 0, 160, 120), "all")])
    outputs = {"OUTPUT": tmp_path / "f.tif", "POLYGONS": tmp_path / "f.gpkg", "DISTRICT_AREAS": tmp_path / "areas.gpkg"}
    result = run_algorithm(
        "mapflood", BEFORE=earlier, AFTER=write(tmp_path / "after.tif", later, SIX), DISTRICTS=districts, **outputs
    )
    expected = np.select([later[0] == 0, LAKE & FLOOD, FLOOD, LAKE], [255, 1, 2, 3], 0)
    assert (read(tmp_path / "f.tif") == expected).mean() > 0.998
    assert result["FLOODED_AREA_KM2"] == pytest.approx(0.09, rel=0.03)
    assert {row["class"]: row["flood_km2"] for row in rows_of(tmp_path / "areas.gpkg")} == pytest.approx(
        {"west": 0.02, "all": 0.09}, rel=0.03
    )
    assert {row["class"] for row in rows_of(tmp_path / "f.gpkg")} == {"Water on both dates", "Flooded", "Receded"}


def test_the_flood_in_madagascar(data, tmp_path):
    result = map_flood(
        *sorted((data / "water/products/madagascar_landsat8").iterdir()), tmp_path / "f.tif", min_area_m2=1e5
    )
    assert result.flooded_area_km2 > 5 * result.receded_area_km2


def test_images_of_different_places_are_refused(tmp_path):
    elsewhere = write(tmp_path / "far.tif", landscape(LAKE), SIX, (6e5, 10, 0, 5e6, 0, -10))
    with pytest.raises(RsDeepError, match="far.tif does not overlap"):
        map_flood(elsewhere, scene(tmp_path / "in.tif", LAKE), tmp_path / "f.tif")


def test_monitoring(tmp_path, run_algorithm):
    clouded = np.where(patch((0, 120), (0, 60)), 255, LAKE).astype(np.uint8)
    inputs = [
        scene(tmp_path / "S2_20210901.tif", FLOOD),
        scene(tmp_path / "2021-03-05.tif", LAKE),
        write(tmp_path / "mask_2021_06_01.tif", clouded),
    ]
    run_algorithm(
        "monitorwater", INPUTS=inputs, OUTPUT=tmp_path / "f.tif", TABLE=tmp_path / "t.csv", REPORT=tmp_path / "r.html"
    )
    assert read(tmp_path / "f.tif")[[30, 30, 80, 100], [70, 40, 70, 10]] == pytest.approx([1, 1 / 2, 1 / 3, 0])
    rows = rows_of(tmp_path / "t.csv")
    assert [(row["date"], round(row["water_km2"], 2)) for row in rows] == [
        ("2021-03-05", 0.35),
        ("2021-06-01", 0.2),
        ("2021-09-01", 0.35),
    ]
    assert "<polyline" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_an_image_without_a_date_is_kept(tmp_path):
    (only,) = monitor_water([scene(tmp_path / "lake.tif", LAKE)], tmp_path / "f.tif", report=tmp_path / "r.html")
    assert (only.date, only.seen_share) == (None, 1)


def test_threads_that_find_no_room_help_the_network_and_change_nothing(tmp_path, monkeypatch):
    wet = np.indices((200, 13_000)).sum(axis=0) % 300 < 40
    image, lent, lend = write(tmp_path / "long.tif", landscape(wet), SIX), [], Session.use_idle_threads
    monkeypatch.setattr(Session, "use_idle_threads", lambda session, idle: lent.append(idle) or lend(session, idle))
    for threads in (1, 8):
        with using(threads=threads, memory_mb=200):
            extract_water(image, tmp_path / f"{threads}.tif")
    assert lent[0] == 0 < lent[1] < 8
    assert (read(tmp_path / "1.tif") == read(tmp_path / "8.tif")).all()
    assert (read(tmp_path / "8.tif") == wet).mean() > 0.99


def test_a_stream_that_fills_little_over_half_a_pixel_is_connected(tmp_path):
    """The indices call all of it land."""
    rows, columns = np.indices((160, 160))
    share = np.clip(1.15 - np.abs(rows - 80 - 25 * np.sin(columns / 22)), 0, 0.68)
    dry, wet = (landscape(np.full(rows.shape, kind)).astype(float) for kind in (False, True))
    bands = (dry + share * (wet - dry)).astype(np.uint16)
    extract_water(write(tmp_path / "stream.tif", bands, SIX), tmp_path / "water.tif")
    found = read(tmp_path / "water.tif") == 1
    assert not (bands[1] > bands[4]).any()
    assert found[:, 4:-4].any(axis=0).mean() > 0.97 and not found[share == 0].any()


def test_a_river_that_is_red_with_clay_is_water_beside_saturated_cloud(tmp_path):
    rows, columns = np.indices((200, 200))
    river, cloud = np.abs(columns - 60) < 6, np.hypot(rows - 100, columns - 115) < 40
    bands = landscape(np.zeros_like(river))
    bands[:, river] = np.array([1050, 1310, 2200, 2100, 100, 60])[:, None]
    bands[:, cloud] = np.array([3900, 8100, 7000, 8500, 5700, 4000])[:, None]
    extract_water(write(tmp_path / "red.tif", bands, SIX), tmp_path / "water.tif", bands="scale=0.0001")
    found = read(tmp_path / "water.tif")
    assert (found[river] == 1).mean() > 0.95 and (found[cloud] == 255).mean() > 0.9
