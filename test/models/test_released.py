"""Models that users trained with a released version give the results that they gave then."""

import csv
import zipfile

import pytest

from rs_deep import classify_hyperspectral, classify_images, extract_water
from support.rasters import read


@pytest.fixture(params=["0.1.0"])
def release(request, data):
    return data.parent / "released" / request.param


def test_water(release, data, tmp_path):
    extract_water(data / "water/test/Shanghai_image.tif", tmp_path / "water.tif", model=release / "water.onnx")
    # A pixel whose probability is a half may fall either way on another processor.
    assert (read(tmp_path / "water.tif") != read(release / "water.tif")).sum() <= 2


def test_scenes(release, data, tmp_path):
    with zipfile.ZipFile(data / "scene/ucmerced.zip") as archive:
        wanted = tuple(f"test/{name}/" for name in ("beach", "forest", "harbor", "river"))
        archive.extractall(tmp_path, [name for name in archive.namelist() if name.startswith(wanted)])
    classify_images(tmp_path / "test", tmp_path / "scenes.csv", model=release / "scenes.onnx")
    now, then = (
        list(csv.DictReader((folder / "scenes.csv").read_text().splitlines())) for folder in (tmp_path, release)
    )
    assert len(then) == 80
    assert [(row["file"], row["class"], row["uncertain"]) for row in now] == [
        (row["file"], row["class"], row["uncertain"]) for row in then
    ]
    assert [float(row["confidence"]) for row in now] == pytest.approx(
        [float(row["confidence"]) for row in then], abs=2e-3
    )


def test_hyperspectral(release, data, tmp_path):
    cube = data / "hyperspectral/pavia_crop/cube.tif"
    classify_hyperspectral(cube, tmp_path / "map.tif", model=release / "hyperspectral.onnx")
    assert (read(tmp_path / "map.tif") == read(release / "hyperspectral.tif")).all()
