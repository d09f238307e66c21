import json
from zipfile import ZipFile

import numpy as np
import pytest

from rs_deep import Feedback, Labels, RsDeepError, compute
from rs_deep.geo.grid import Grid, spatial_reference
from rs_deep.learning.labelled import read_labels
from support.rasters import UTM, box, point, write, write_features

GRID = Grid(1500, 100, UTM, spatial_reference("EPSG:32633").ExportToWkt())
ROWS = [(box(10, 10, 20, 20), "forêt"), (box(1020, 30, 1030, 35), "水"), (point(5, 50), " Forêt ")]


def counts(labels, **options):
    found = read_labels(labels, [GRID], Feedback(), **options)
    return {item.name: int((found.ids == item.id).sum()) for item in found.classes}


@pytest.mark.parametrize("most_per_class", [None, 100_000])
def test_labels_that_do_not_fit_in_memory_are_thinned_evenly_over_the_ground(tmp_path, caplog, most_per_class):
    ids = np.ones((300, 3000), np.uint8)
    ids[:, -10:] = 2
    labels, grid = Labels(write(tmp_path / "l.tif", ids)), Grid(3000, 300, UTM, GRID.crs)
    with compute.using(memory_mb=16):
        found = read_labels(labels, [grid], Feedback(), most_per_class=most_per_class)
    assert 70_000 < len(found.ids) < 160_000 and (ids[found.rows, found.columns] == found.ids).all()
    assert found.columns[found.ids == 1].mean() == pytest.approx(1495, abs=15)
    assert (found.ids == 2).sum() == (3000 if most_per_class else pytest.approx(len(found.ids) / 300, rel=0.2))
    assert ("random ones are used" in caplog.text) == (not most_per_class)


@pytest.mark.parametrize("name", ["a.gpkg", "a.geojson", "a.fgb"])
@pytest.mark.parametrize("crs", ["EPSG:32633", "EPSG:4326"])
def test_any_format_in_any_crs(tmp_path, name, crs):
    path = write_features(tmp_path / name, ROWS, dstSRS=crs, reproject=True)
    assert sorted(counts(Labels(path, "CLASS")).values()) == [50, 101]


@pytest.mark.parametrize(
    "text",
    [
        "x,y,class\n500055,4999495,a\n500105,4999495,b\n",
        "\ufeffEasting;Northing;class\r\n500055,0;4999495,0;a \r\n;;\r\n500105;4999495;b\r\n",
        "class,Lon,Lat\na,15.0007,45.1489\nb,15.0014,45.1489\n",
        'WKT,class\n"POINT (500055 4999495)",a\n"POINT (500105 4999495)",b\n',
    ],
)
def test_a_csv_from_a_spreadsheet(tmp_path, text):
    (tmp_path / "labels.csv").write_bytes(text.encode())
    assert counts(Labels(tmp_path / "labels.csv", "class")) == {"a": 1, "b": 1}


def test_untidy_features(tmp_path, caplog):
    bow_tie = box(40, 40, 60, 60)
    ring = bow_tie["coordinates"][0]
    ring[1], ring[2] = ring[2], ring[1]
    parts = {"type": "MultiPolygon", "coordinates": [box(x, 0, x + 2, 2)["coordinates"] for x in (100, 200)]}
    rows = [
        (box(0, 0, 10, 10), 0),
        (box(5, 0, 15, 10), 300),
        (box(70.1, 70.1, 70.3, 70.3), 7),
        (bow_tie, 8),
        (parts, 9),
    ]
    rows += [(point(-50, 0), 7), (point(1, 90), None), (None, 7)]
    found = counts(Labels(write_features(tmp_path / "a.gpkg", rows), "class"))
    assert found == {"0": 50, "300": 50, "7": 1, "8": pytest.approx(200, abs=20), "9": 8}
    assert "5 features used; left out: 1 without a class, 2 off" in caplog.text


def test_a_label_raster_on_another_grid(tmp_path):
    values = np.array([[0, 1], [700, 9]], np.int16)
    labels = Labels(write(tmp_path / "a.tif", values, transform=(UTM[0] + 100, 30, 0, UTM[3], 0, -30), nodata=9))
    assert counts(labels) == {"1": 9, "700": 9}
    assert counts(labels, zero_is_class=True, most_per_class=4) == {"0": 4, "1": 4, "700": 4}


@pytest.mark.parametrize(
    "rows, field, words", [([(point(-9, -9), "a")], "class", "falls on"), (ROWS, "kind", "no field kind")]
)
def test_useless_labels_are_explained(tmp_path, rows, field, words):
    with pytest.raises(RsDeepError, match=words):
        counts(Labels(write_features(tmp_path / "a.gpkg", rows), field))


def test_too_many_labelled_pixels_are_refused_before_any_is_drawn(tmp_path):
    path = write_features(tmp_path / "a.gpkg", [(box(0, 0, 90_000, 90_000), "a")])
    with pytest.raises(RsDeepError, match="more than"):
        read_labels(Labels(path, "class"), [Grid(100_000, 100_000, UTM, GRID.crs)], Feedback())


def test_a_line_labels_every_pixel_along_it(tmp_path):
    line = {"type": "LineString", "coordinates": [point(x, 7)["coordinates"] for x in (-9000, 40, 99)]}
    assert counts(Labels(write_features(tmp_path / "a.gpkg", [(line, "river")]), "class")) == {"river": 100}


@pytest.mark.parametrize("folder", ["", "labels/"])
def test_a_zipped_shapefile(tmp_path, folder):
    write_features(tmp_path / "a.shp", ROWS[:2], layerCreationOptions=["ENCODING=UTF-8"])
    with ZipFile(tmp_path / "sent.zip", "w") as archive:
        for path in tmp_path.glob("a.*"):
            archive.write(path, folder + path.name)
    assert counts(Labels(tmp_path / "sent.zip", "class")) == {"forêt": 100, "水": 50}


def test_a_geojson_in_metres_that_states_no_crs(tmp_path):
    features = [{"type": "Feature", "geometry": shape, "properties": {"class": name}} for shape, name in ROWS[:2]]
    (tmp_path / "a.geojson").write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    assert counts(Labels(tmp_path / "a.geojson", "class")) == {"forêt": 100, "水": 50}
