"""A spectral library's classes, however its table was saved."""

import csv
import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rs_deep import Feedback, Library, RsDeepError, read_card
from rs_deep.hyperspectral.library import library_samples, read_library

NAMES = ["oak 1", "oak 2", "Hêtre 1", "pond 1", "pond 2", "tar"]
CLASSES = ["forêt", "forêt", "forêt", "water", "water", "road"]
ROWS = list(zip(NAMES, CLASSES))


def library(folder, rows=None, names=NAMES, file="lib.sli", header="spectra names,class", encoding="utf-8"):
    np.random.default_rng(0).uniform(0, 1, (len(names), 4)).astype("<f4").tofile(folder / file)
    text = f"ENVI\nsamples = 4\nlines = {len(names)}\ndata type = 4\nwavelength = {{500, 600, 700, 800}}\n"
    (folder / "lib.hdr").write_text(text + f"spectra names = {{\n {', '.join(names)}}}\n", encoding=encoding)
    if rows:
        separator = ";" if ";" in header else ","
        (folder / "lib.csv").write_text("\n".join([header, *map(separator.join, rows)]), encoding=encoding)
    return folder / file


def classes(path, field="class"):
    return read_library(Library(path, field))[2]


@given(
    rows=st.permutations(ROWS),
    header=st.sampled_from(["spectra names,class", "sep=;\nMy library\n\nID;Class "]),
    encoding=st.sampled_from(["utf-8", "cp1252", "utf-16"]),
)
def test_rows_in_any_order_are_joined_by_name(tmp_path, rows, header, encoding):
    assert classes(library(tmp_path, [*rows, ("Total", "6")], header=header, encoding=encoding)) == CLASSES


@pytest.mark.parametrize(
    ("file", "field"), [("library_berlin/library_berlin.sli", "level_3"), ("library_earthlib/optimized.sli", "LEVEL_2")]
)
def test_real_libraries_with_their_rows_sorted(data, tmp_path, file, field):
    source = data / "hyperspectral" / file
    for path in source.parent.iterdir():
        shutil.copyfile(path, tmp_path / path.name)
    header, *rows = csv.reader(source.with_suffix(".csv").read_text(encoding="utf-8").splitlines())
    expected = [row[header.index(field)] for row in rows]
    assert classes(source, field) == expected
    with (tmp_path / source.name).with_suffix(".csv").open("w", newline="", encoding="utf-8") as table:
        csv.writer(table, delimiter=";").writerows([header, *sorted(rows)])
    # Two of earthlib's spectra have one name and different classes.
    assert classes(tmp_path / source.name, field) == [
        "" if row[0] == "difubr" else name for row, name in zip(rows, expected)
    ]


def test_spellings_of_a_class_are_one_class(tmp_path):
    path = library(tmp_path, list(zip(NAMES, ["Tree", "tree", " tree", "water", "WATER", "water"])))
    samples = library_samples(Library(path, "class"), [], Feedback())
    assert [item.name for item in samples.classes] == ["tree", "water"] and samples.labels[:6].tolist() == [0] * 3 + [
        1
    ] * 3


def test_rows_that_do_not_match_are_announced(tmp_path, caplog):
    assert classes(library(tmp_path, [("asphalt", "road"), *ROWS[:5]])) == CLASSES
    assert "does not name tar, which is given the one row that is left, on line 2" in caplog.text
    assert classes(library(tmp_path, ROWS[:0:-1])) == ["", *CLASSES[1:]]
    assert "Left out 1 spectra, such as oak 1" in caplog.text
    assert classes(library(tmp_path, [(name,) for name in CLASSES], header="class")) == CLASSES
    assert "taken to be in their order" in caplog.text


def test_rows_that_cannot_be_matched_are_refused(tmp_path):
    with pytest.raises(RsDeepError, match="no row for 2 spectra, such as pond 2, and line 2"):
        classes(library(tmp_path, [("a", "road"), ("b", "water"), *ROWS[:4]]))
    with pytest.raises(RsDeepError, match="Lines 3, 4 of lib.csv give different classes to a"):
        classes(library(tmp_path, [("b", "x"), ("a", "y"), ("a", "z")], ["a", "a", "b"]))
    with pytest.raises(RsDeepError, match="6 spectra, but lib.csv has 5 rows"):
        classes(library(tmp_path, [(name,) for name in CLASSES[1:]], header="class"))


def test_without_a_table_the_names_are_the_classes(tmp_path, run_algorithm):
    path = library(tmp_path, file="lib")
    expected = ["oak", "oak", "Hêtre", "pond", "pond", "tar"]
    assert classes(path, None) == classes(tmp_path / "lib.hdr", "spectra names") == expected
    model = run_algorithm("trainhyperspectral", LIBRARY=path, OUTPUT=tmp_path / "m.onnx")["OUTPUT"]
    assert [item.name for item in read_card(model).classes] == ["Hêtre", "oak", "pond", "tar"]
    with pytest.raises(RsDeepError, match="put lib.csv beside it, or leave LIBRARY_FIELD empty"):
        classes(path, "level_1")
    repeated = ["crop 1", "crop 1", "crop 2", "soil"]
    assert classes(library(tmp_path, names=repeated, file="lib"), None) == repeated
