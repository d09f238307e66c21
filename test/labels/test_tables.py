"""Label tables as people and spreadsheets save them, through the API and through QGIS."""

import csv
import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import ogr

from rs_deep import Labels, RsDeepError, assess_accuracy
from rs_deep.geo.features import read_features
from rs_deep.geo.grid import spatial_reference
from rs_deep.learning.label_classes import classes_in
from rs_deep.text import decode
from support.rasters import write, write_features

PLACES = [(15.0007, 45.1489), (15.0014, 45.1485), (15.0021, 45.1481)]
NAMES = ["forêt", "Straße", "cœur"]
PLAIN = "lon,lat,class\n15.0007,45.1489,forêt\n15.0014,45.1485,Straße\n15.0021,45.1481,cœur\n"
GERMAN = PLAIN.replace(",", ";").replace(".", ",").replace("\n", "\r\n")
TITLED = "Field survey, May\n\nlat;unknown\n" + GERMAN + "Total;135,4455;\r\nSource: ours\r\n"
FORMS = {
    "cp1252": PLAIN.encode("cp1252"),
    "utf-16 with tabs": PLAIN.replace(",", "\t").encode("utf-16"),
    "sep line": ("sep=;\r\n" + GERMAN).encode("utf-8-sig"),
    "title, totals and a note": TITLED.encode("cp1252"),
    "units in the header": PLAIN.replace("lon,lat", "Longitude (deg),Latitude [°]").encode("cp1252"),
    "darwin core": PLAIN.replace("lon,lat", "decimalLongitude,decimalLatitude").encode(),
    "a row of units": PLAIN.replace("class\n", "class\ndeg,deg,text\n").encode(),
    "old mac lines": PLAIN.replace("\n", "\r").encode(),
    "two files joined": PLAIN.replace("15.0021", "lon,lat,class\n15.0021").encode(),
}


def content(path, crs="EPSG:4326"):
    features = read_features(path)
    ids, classes = classes_in(features, "class")
    names = {item.id: item.name for item in classes}
    return [shape and shape.GetPoint_2D() for shape in features.geometries_in(crs)], [names.get(i) for i in ids]


def saved(folder, text, name="labels.csv"):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder / name


def workbook(path, sheets):
    """Every cell is text."""
    dataset = ogr.GetDriverByName(path.suffix[1:].upper()).CreateDataSource(str(path))
    for name, rows in sheets.items():
        layer = dataset.CreateLayer(name)
        for number in range(max(map(len, rows))):
            layer.CreateField(ogr.FieldDefn(f"Field{number + 1}", ogr.OFTString))
        for cells in rows:
            feature = ogr.Feature(layer.GetLayerDefn())
            for index, cell in enumerate(cells):
                feature.SetField(index, cell)
            layer.CreateFeature(feature)
    return path


def shapefile(folder, encoding, language):
    """With no .cpg, and that language byte in its .dbf."""
    blanks = [str(number) * 8 for number in range(len(NAMES))]
    rows = [({"type": "Point", "coordinates": place}, blank) for place, blank in zip(PLACES, blanks)]
    path = write_features(folder / "labels.shp", rows, "EPSG:4326")
    table = bytearray(path.with_suffix(".dbf").read_bytes())
    for blank, name in zip(blanks, NAMES):
        table = table.replace(blank.encode(), name.encode(encoding).ljust(8))
    table[29] = language
    path.with_suffix(".dbf").write_bytes(table)
    return path


@pytest.fixture
def class_map(tmp_path):
    """Each of `PLACES` lies on its class, which only the style names."""
    values = np.repeat([1, 2, 3], 7).astype(np.uint8)[None].repeat(20, 0)
    path = write(tmp_path / "map.tif", values, transform=(15.00035, 1e-4, 0, 45.1495, 0, -1e-4), crs="EPSG:4326")
    entries = [f"<paletteEntry\n label='{name}' color='#0000FF' value='{i}'/>" for i, name in enumerate(NAMES, 1)]
    old = '<!-- <paletteEntry value="1" color="#000000" label="old"/> -->'
    style = f"<!DOCTYPE qgis PUBLIC 'http://mrcc.com/qgis.dtd' 'SYSTEM'>\n<qgis>{''.join(entries)}{old}</qgis>"
    path.with_suffix(".qml").write_text(style.replace("ê", "&#234;"), encoding="utf-8")
    return path


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_labels(tmp_path, form):
    assert content(saved(tmp_path, FORMS[form])) == (PLACES, NAMES)


@pytest.mark.parametrize(
    "word", ["forêt", "Gewässer", "río", "pâturage", "água", "Bäume", "año", "løvskog", "città", "maïs", "Wald–Nadel"]
)
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_one_accent_is_enough(word, encoding):
    for text in (f"x,y,class\n1,2,{word}\n", "x;y;class\r\n" + "1,5;2;a\r\n" * 3000 + word):
        assert decode(text.encode(encoding), "labels.csv") == text


@given(
    places=st.lists(st.tuples(*[st.integers(2 * 10**7, 9 * 10**8)] * 2), min_size=1, max_size=5),
    separator=st.sampled_from(",;\t|"),
    marks=st.sampled_from([("", "."), ("", ","), (",", "."), (".", ","), ("\xa0", ","), ("'", ".")]),
    encoding=st.sampled_from(["utf-8", "utf-16", "cp1252"]),
    order=st.permutations(range(3)),
    title=st.sampled_from(["", "Survey; by Zoë, 2024\n\n"]),
)
def test_any_notation_gives_the_numbers(tmp_path, places, separator, marks, encoding, order, title):
    places, text = [(x / 100, y / 100) for x, y in places], io.StringIO()
    notation = dict(zip(b",.", marks))
    rows = [("X (m)", "Y (m)", "Class")] + [(*(f"{v:,.2f}".translate(notation) for v in p), "pré, sec") for p in places]
    csv.writer(text, delimiter=separator).writerows([row[i] for i in order] for row in rows)
    path = saved(tmp_path, (title + text.getvalue()).encode(encoding))
    assert content(path, "EPSG:32633") == (places, ["pré, sec"] * len(places))


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("x,y,class\n15.001,45.148,a\n", (15.001, 45.148)),
        ("lon;lat;class\n15,001;45,148;a\n", (15.001, 45.148)),
        ("x;y;class\n500.055;4.999.495;a\n", (500055, 4999495)),
        ("x;y;class\n500,055;4999495,5;a\n", (500.055, 4999495.5)),
    ],
)
def test_three_digits_after_a_mark_are_settled_by_the_rest(tmp_path, text, place):
    assert content(saved(tmp_path, text), "")[0] == [place]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Title\nx;y;class\n500;400;a\n1.234;400;b\n", r"Line 4 .* 1\.234, which may mean 1\.234 or 1234: write"),
        ("x,y,class\n1,2,7\n3,4,1.234\n", r"Line 3 .* class 1\.234: write"),
        ("x,y,class\n15,5,45,5,a\n", "Line 2 .* more values than the header"),
        ("lon,lat,class\n15°30'E,45.1,a\n", "Line 2 .* 15°30'E: write it as a plain number"),
        ('x,y,class\n1,2,"a\n3,4,b\n', "Line 2 .* opens a quote"),
        ("WKT,class\nPOINT (1),a\n", r"Line 2 .* POINT \(1\)"),
        ("Title\nsite;class\na;b\n", "no columns x and y .* site, class"),
        ("x,y,class,class\n1,2,a,b\n", "two columns class"),
        ("x,y,class\n", "no rows"),
        ("", "empty"),
        (bytes(range(256)), "not readable text"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, text, words):
    with pytest.raises(RsDeepError, match=words):
        content(saved(tmp_path, text))


def test_missing_values_and_spellings(tmp_path):
    text = "x,y,class\n1,2,Tree\n#N/A,2,tree\n1,2,#N/A\n1,2,tree.\n1,2,tree\n"
    assert content(saved(tmp_path, text)) == ([(1, 2), None, *[(1, 2)] * 3], ["tree", "tree", None, "tree", "tree"])


def test_a_prj_file_gives_the_crs(tmp_path):
    saved(tmp_path, spatial_reference("EPSG:32633").ExportToWkt(), "labels.prj")
    assert content(saved(tmp_path, "x,y,class\n500000,0,a\n"))[0] == [pytest.approx((15, 0))]


@pytest.mark.parametrize("name", ["labels.xlsx", "labels.ods"])
def test_a_workbook_of_text_cells(tmp_path, name):
    rows = [line.split(";") for line in TITLED.splitlines() if line]
    assert content(workbook(tmp_path / name, {"About": [["Notes"]], "Points": rows})) == (PLACES, NAMES)
    two = workbook(tmp_path / f"two_{name}", {"May": rows, "June": rows[:4]})
    assert content(f"{two}|layername=June") == (PLACES[:1], NAMES[:1])
    with pytest.raises(RsDeepError, match="May, June"):
        content(two)


@pytest.mark.parametrize(("encoding", "language"), [("CP1252", 0), ("CP1252", 87), ("CP1252", 3), ("UTF-8", 0)])
def test_a_shapefile_that_does_not_state_its_encoding(tmp_path, class_map, run_algorithm, encoding, language):
    path = shapefile(tmp_path, encoding, language)
    assert content(path) == (PLACES, NAMES)
    result = run_algorithm("assessaccuracy", INPUT=class_map, LABELS=path, FIELD="class", REPORT=tmp_path / "r.html")
    assert (result["OVERALL_ACCURACY"], result["SAMPLES"]) == (1, 3)


@pytest.mark.parametrize("loaded", [False, True])
@pytest.mark.parametrize("form", [*FORMS, "workbook"])
def test_every_form_through_processing(tmp_path, class_map, run_algorithm, project, form, loaded):
    from qgis.core import QgsVectorLayer

    if form == "workbook":
        labels = workbook(tmp_path / "labels.xlsx", {"Points": [line.split(";") for line in GERMAN.splitlines()]})
    else:
        labels = saved(tmp_path, FORMS[form])
    if loaded:
        labels = project.addMapLayer(QgsVectorLayer(str(labels), "labels")) or labels
    result = run_algorithm("assessaccuracy", INPUT=class_map, LABELS=labels, FIELD="class", REPORT=tmp_path / "r.html")
    assert (result["OVERALL_ACCURACY"], result["SAMPLES"]) == (1, 3)


def test_what_the_user_set_on_a_table_layer_counts(tmp_path, class_map, run_algorithm, project):
    from qgis.core import QgsVectorLayer

    def samples(layer):
        result = run_algorithm("assessaccuracy", INPUT=class_map, LABELS=layer, FIELD="class", REPORT=tmp_path / "r")
        return result["OVERALL_ACCURACY"], result["SAMPLES"]

    filtered = QgsVectorLayer(str(saved(tmp_path, GERMAN)), "labels")
    filtered.setSubsetString("\"class\" <> 'Straße'")
    assert samples(filtered) == (1, 2)
    uri = saved(tmp_path, FORMS["cp1252"], "text.csv").as_uri() + "?type=csv&xField=lon&yField=lat&crs=EPSG:4326"
    assert samples(QgsVectorLayer(uri, "labels", "delimitedtext")) == (1, 3)


def test_a_table_through_qgis_process(tmp_path, class_map, qgis_process):
    labels = saved(tmp_path, TITLED.encode("utf-16"))
    done = qgis_process("assessaccuracy", INPUT=class_map, LABELS=labels, FIELD="class", REPORT=tmp_path / "r.html")
    assert "100.0" in done.stdout and "on 3 samples" in done.stdout, done.stderr


def test_a_table_needs_its_field_and_a_style_must_parse(tmp_path, class_map):
    with pytest.raises(RsDeepError, match="FIELD"):
        assess_accuracy(class_map, Labels(saved(tmp_path, PLAIN)))
    class_map.with_suffix(".qml").write_text("<qgis><paletteEntry")
    with pytest.raises(RsDeepError, match="map.qml"):
        assess_accuracy(class_map, Labels(saved(tmp_path, PLAIN), "class"))
