"""`assessflood`: its figures, its layers and its brief."""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsVectorLayer

from benchmarks.flood import valley
from rs_deep import RsDeepError, assess_flood, extract_water, map_flood
from rs_deep.gdal_errors import gdal_errors
from rs_deep.geo.area import footprint
from rs_deep.geo.grid import Grid, spatial_reference
from rs_deep.water.impact import assets, depth
from support.rasters import SIX, UTM, box, landscape, patch, point, read, rows_of, write, write_features

CLASSES = np.select(
    [patch((100, 120), (0, 160)), patch((0, 120), (70, 80)), patch((0, 120), (40, 110))], [255, 1, 2], 0
)
SCALE = 0.9996
NAME = '=<script>alert("é")</script>'


def line(*places):
    return {"type": "LineString", "coordinates": [gdal.ApplyGeoTransform(UTM, *place) for place in places]}


@pytest.fixture
def given_layers(tmp_path):
    before, after = (np.where(CLASSES == 255, 255, wet).astype(np.uint8) for wet in (CLASSES == 1, CLASSES > 0))
    map_flood(
        write(tmp_path / "2020-01-01.tif", before), write(tmp_path / "2021-02-03.tif", after), tmp_path / "flood.tif"
    )
    wells = [(point(*place), name) for name, place in {"wet": (50, 5), "river": (75, 5), "unseen": (50, 110)}.items()]
    houses = [(box(39.5, 10, 40.5, 11), "half"), (box(30, 20, 40, 21), "beside"), (box(100, 30, 100.4, 30.5), "small")]
    districts = [(box(0, 0, 60, 120), NAME), (box(60, 0, 160, 120), "East"), (box(200, 0, 260, 120), "Away")]
    heights = np.tile(np.abs(np.arange(160) - 74.5) * 0.1, (120, 1)).astype(np.float32)
    return {
        "FLOOD": tmp_path / "flood.tif",
        "DISTRICTS": write_features(tmp_path / "districts.gpkg", districts),
        "ASSETS": [
            write_features(tmp_path / "wells.shp", wells),
            write_features(tmp_path / "roads.geojson", [(line((-50, 50.5), (300, 50.5)), "main")]),
            write_features(tmp_path / "houses.gpkg", houses, dstSRS="EPSG:4326", reproject=True),
        ],
        "POPULATION": write(
            tmp_path / "people.tif", np.full((12, 16), 50, np.int16), transform=(UTM[0], 100, 0, UTM[3], 0, -100)
        ),
        "DEM": write(tmp_path / "dem.tif", heights),
    }


@pytest.mark.parametrize("as_layers", [False, True])
def test_every_output(tmp_path, run_algorithm, given_layers, as_layers):
    if as_layers:
        given_layers["ASSETS"] = [QgsVectorLayer(str(path), path.stem) for path in given_layers["ASSETS"]]
    outputs = {"REPORT": "r.html", "TABLE": "t.csv", "AFFECTED": "a.gpkg", "DEPTH": "d.tif"}
    result = run_algorithm("assessflood", **given_layers, **{name: tmp_path / file for name, file in outputs.items()})
    figures = [result[name] for name in ("AFFECTED_FEATURES", "FLOODED_LENGTH_KM", "AFFECTED_PEOPLE", "OBSERVED_SHARE")]
    assert figures == pytest.approx([4, 0.6 / SCALE, 3000, 5 / 6], rel=1e-5)
    columns = ("people", "people_unk", "people_all", "wells_n", "roads_n", "roads_km", "houses_n", "houses_ha")
    west, east, away = rows_of(tmp_path / "t.csv")
    assert [west[name] for name in columns] == pytest.approx([1000, 600, 3600, 1, 1, 0.2, 1, 0.005], rel=1e-3)
    assert [east[name] for name in columns] == pytest.approx([2000, 1000, 6000, 0, 1, 0.4, 1, 0.002], rel=1e-3)
    assert (west["class"], away["seen_pct"]) == ("'" + NAME, 0)
    affected = {row["class"]: row for row in rows_of(tmp_path / "a.gpkg")}
    assert {name: (row["layer"], row["district"], row["flood_pct"]) for name, row in affected.items()} == {
        "wet": ("wells", NAME, 100),
        "main": ("roads", "East", 17.1),
        "half": ("houses", NAME, 50),
        "small": ("houses", "East", 100),
    }
    assert [affected["wet"]["depth_m"], affected["main"]["depth_max"]] == pytest.approx([1.05, 2.95], abs=0.02)
    assert read(tmp_path / "d.tif")[[5, 5, 110], [10, 50, 50]] == pytest.approx([0, 1.05, -1], abs=0.02)


def test_the_brief_stands_alone_and_keeps_names_as_text(tmp_path, run_algorithm, given_layers):
    run_algorithm("assessflood", **given_layers, TITLE=NAME, REPORT=tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "<script" not in page and page.count("&lt;script&gt;") >= 3
    assert re.findall(r'(?:href|src)="(.{11})', page) == ["data:image/"] * 3
    assert page.index("<td>East") < page.index("<td>=&lt;script") < page.index("<td>Away")
    told = ("2021-02-03", "2020-01-01", "size: A4", "Water mask", "200 m", "worse hit: Away", "Limits of the method")
    assert [text for text in told if text not in page] == []


def test_results_load_styled_and_named_after_the_date(run_algorithm, given_layers, project):
    run_algorithm(
        "assessflood", load=True, **given_layers, **dict.fromkeys(("REPORT", "AFFECTED", "DEPTH"), "TEMPORARY_OUTPUT")
    )
    layers = {layer.name().replace(" of 2021-02-03", "*"): layer for layer in project.mapLayers().values()}
    kinds = [f"Affected features* ({kind})" for kind in ("points", "lines", "polygons")]
    assert set(layers) == {*kinds, "Impact by district*", "Water depth*"}
    assert [len(list(layers[name].getFeatures())) for name in kinds] == [1, 1, 2]
    assert {layers[name].renderer().symbol().color().name() for name in kinds} == {"#7a0019"}


def test_a_layer_counts_as_qgis_shows_it_and_a_table_of_places_counts_too(tmp_path, run_algorithm, given_layers):
    houses = QgsVectorLayer(str(given_layers["ASSETS"][2]), "houses")
    houses.setSubsetString("\"class\" = 'small'")
    (tmp_path / "clinics.csv").write_text(
        "Clinics\nname;lon;lat\nSão João;15,0064;45,1530\nDry;15,0010;45,1530\n", "cp1252"
    )
    for layer, name in ((houses, "small"), (tmp_path / "clinics.csv", "São João")):
        result = run_algorithm("assessflood", FLOOD=given_layers["FLOOD"], ASSETS=[layer], AFFECTED=tmp_path / "a.shp")
        (row,) = rows_of(tmp_path / "a.shp")
        assert result["AFFECTED_FEATURES"] == 1 and name in row.values()


@pytest.mark.parametrize("mixed", [False, True])
def test_a_made_valley(tmp_path, monkeypatch, mixed):
    """Also as a large job goes: in batches, and with a coarse surface."""
    monkeypatch.setattr(assets, "_HELD_FEATURES", 500)
    monkeypatch.setattr(assets, "_READ_FEATURES", 700)
    monkeypatch.setattr(depth, "_MOST_CELLS", 10_000 if mixed else 10**6)
    with gdal_errors():
        errors = valley.errors(tmp_path, mixed, 3000)
    # The true shore is smooth, and the steps of its pixels touch a few more of each district's 300 buildings.
    assert errors.pop("building_n") < 0.02
    assert errors.pop("depth_m") < 0.2 and max(errors.values()) < 0.01, errors


@settings(max_examples=12)
@given(st.sampled_from(["EPSG:32633", "EPSG:4326", "ESRI:54009", "EPSG:3413"]), st.sampled_from([4, 10, 37, 300]))
def test_people_are_conserved_on_any_grid(tmp_path_factory, crs, metres):
    folder, size = tmp_path_factory.mktemp("people"), metres / (1e5 if crs == "EPSG:4326" else 1)
    wet = np.broadcast_to(np.where(np.arange(1100) % 7 < 3, 2, 0).astype(np.uint8), (300, 1100))
    seam = Grid(2, 2, (UTM[0] + 10_230, 10, 0, UTM[3] - 1500, 0, -10), spatial_reference("EPSG:32633").ExportToWkt())
    x, y = footprint(seam, crs).Centroid().GetPoint_2D()  # where two windows meet
    side = max(2, 400 // metres)
    counts = np.random.default_rng(metres).integers(0, 9, (side, side)).astype(np.int32)
    counts[0, 0], counts[1, 1] = -9999, 500
    people = write(
        folder / "p.tif", counts, transform=(x - side * size / 2, size, 0, y + side * size / 2, 0, -size), crs=crs
    )
    halves = [write(folder / f"{index}.tif", item) for index, item in enumerate((wet, 2 - wet))]
    found = [assess_flood(half, None, population=people).affected_people for half in halves]
    assert sum(found) == pytest.approx(counts.clip(min=0).sum(), rel=1e-6) and min(found) > 0


def test_ponds_keep_their_own_levels_and_a_wall_is_no_shore(tmp_path):
    distance = np.hypot(*(np.indices((120, 80)) - [[[60]], [[40]]]))
    bowl = distance * 0.05 + 9 * patch((0, 120), (60, 80), (120, 80))
    wet = np.tile(bowl < 1.5, 2)
    dem = write(tmp_path / "dem.tif", np.hstack([bowl, bowl + 40]).astype(np.float32))
    assess_flood(write(tmp_path / "f.tif", 2 * wet.astype(np.uint8)), None, elevation=dem, depth=tmp_path / "d.tif")
    assert np.abs(read(tmp_path / "d.tif") - np.tile(1.5 - bowl, 2))[wet].max() < 0.05


def test_layers_that_cover_a_part_are_warned_of(tmp_path, given_layers, caplog):
    part = write(tmp_path / "part.tif", np.tile(np.arange(55, dtype=np.float32)[::-1] / 10, (120, 1)))
    away = write_features(tmp_path / "away.gpkg", [(point(900, 900), "a")])
    result = assess_flood(given_layers["FLOOD"], tmp_path / "r", population=part, elevation=part, assets=away)
    told = ("75.0\xa0% of the flood has no depth", "75.0\xa0% of the flood lies beyond", "No feature of away")
    assert [text for text in told if text not in caplog.text] == [] and result.affected_features == 0
    assert (tmp_path / "r.html").exists()


def test_mistakes_are_named(tmp_path, run_algorithm, given_layers):
    scene, flood = write(tmp_path / "scene.tif", landscape(CLASSES == 2), SIX), given_layers["FLOOD"]
    extract_water(scene, tmp_path / "water.tif")
    far = write(tmp_path / "far.tif", np.ones((9, 9), np.float32), transform=(6e5, 10, 0, 5e6, 0, -10))
    mistakes = {
        "scene.tif is no flood map": {"flood": scene},
        "dem.tif is no flood map": {"flood": given_layers["DEM"]},
        "water on one date": {"flood": tmp_path / "water.tif"},
        "no valid pixel": {"flood": write(tmp_path / "blank.tif", np.full((9, 9), 255, np.uint8))},
        "has no CRS": {"flood": write(tmp_path / "bare.tif", CLASSES.astype(np.uint8), transform=None)},
        "far.tif must be one band of people": {"population": far},
        "far.tif must be one band of heights": {"elevation": far},
        "needs an elevation model": {"depth": tmp_path / "d.tif"},
        "wells.shp has no polygons": {"districts": given_layers["ASSETS"][0]},
        "shapefile cannot hold": {"assets": given_layers["ASSETS"], "affected": tmp_path / "a.shp"},
        "also an input": {"assets": given_layers["ASSETS"][0], "affected": given_layers["ASSETS"][0]},
    }
    for message, options in mistakes.items():
        with pytest.raises(RsDeepError, match=message):
            assess_flood(**{"flood": flood, **options}, report=tmp_path / "r.html")
    with pytest.raises(QgsProcessingException, match="has no field nam"):
        run_algorithm("assessflood", **given_layers, DISTRICT_FIELD="nam", REPORT=tmp_path / "r.html")
    assert not (tmp_path / "r.html").exists()
