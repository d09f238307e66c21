"""Files in one strip or in very large tiles give the pixels of an ordinary file, from a copy that does not stay."""

import gc
import os
import pickle
import tempfile

import numpy as np
import pytest
from osgeo import gdal

from rs_deep import RsDeepError, compute, extract_water
from rs_deep.errors import Cancelled
from rs_deep.feedback import Feedback
from rs_deep.geo.grid import Window
from rs_deep.raster import limits, retiling
from rs_deep.raster.opening import open_image
from support.disks import files_of_at_most
from support.rasters import SIX, landscape, patch, read, write

LAKE = patch((20, 70), (30, 100), (300, 280))
LAYOUTS = {
    "one strip": ["BLOCKYSIZE=300"],
    "a strip a band": ["BLOCKYSIZE=300", "INTERLEAVE=BAND"],
    "large tiles": ["TILED=YES", "BLOCKXSIZE=208", "BLOCKYSIZE=208"],
}


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    """The temporary folder, with blocks of 200 px counting as large."""
    monkeypatch.setattr(retiling, "_LARGE_PIXELS", 200 * 200)
    monkeypatch.setattr(retiling, "_PART_BYTES", 50_000)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    (tmp_path / "temporary").mkdir()
    return tmp_path / "temporary"


def scene(path, layout):
    values = landscape(LAKE)
    values[:, 250:, :90] = -1
    return write(path, values, SIX, nodata=-1, creationOptions=["COMPRESS=DEFLATE", *LAYOUTS[layout]])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_map_is_that_of_an_ordinary_file(tmp_path, temporary, caplog, layout):
    source, expected = scene(tmp_path / "in.tif", layout), LAKE.astype(np.uint8)
    expected[250:, :90] = 255
    with caplog.at_level("INFO"):
        extract_water(source, tmp_path / "water.tif")
    assert np.mean(read(tmp_path / "water.tif") == expected) > 0.999 and "very large blocks" in caplog.text
    image = pickle.loads(pickle.dumps(open_image(source)))
    assert (image.read(image.grid.window).data == read(source)).all()
    del image
    gc.collect()
    assert not list(temporary.iterdir())


def test_eight_bits_in_one_strip_keep_their_mask(tmp_path, temporary, monkeypatch):
    """GDAL presents such a strip as rows."""
    values, path = np.random.default_rng(0).integers(0, 255, (3, 2100, 40), np.uint8), tmp_path / "in.tif"
    monkeypatch.setenv("GDAL_TIFF_INTERNAL_MASK", "NO")
    masked = np.concatenate([values, np.uint8(255) * (values[:1] > 9)])
    write(path, masked, bandList=[1, 2, 3], maskBand=4, creationOptions=["COMPRESS=LZW", "BLOCKYSIZE=2100"])
    image = open_image(path)
    data, valid = image.read(Window(5, 1000, 30, 1100))
    assert image.block == (256, 256) and len(list(temporary.iterdir())) == 1
    assert (data == values[:, 1000:, 5:35]).all() and (valid == (data[0] > 9)).all()


def test_cancelling_a_full_disk_or_damage_leaves_no_copy(tmp_path, temporary):
    class Impatient(Feedback):
        def cancelled(self):
            return any(temporary.glob("*/tiles.tif"))

    source = scene(tmp_path / "in.tif", "one strip")
    with pytest.raises(Cancelled):
        extract_water(source, tmp_path / "water.tif", feedback=Impatient())
    with files_of_at_most(200_000), pytest.raises(RsDeepError, match="temporary folder .* is full"):
        extract_water(source, tmp_path / "water.tif")
    source.write_bytes(source.read_bytes()[:-50_000])
    with pytest.raises(RsDeepError, match="in.tif is damaged"):
        extract_water(source, tmp_path / "water.tif")
    assert not list(temporary.iterdir())


@pytest.mark.parametrize("bands, most", [(1, limits.MAX_BLOCK_BYTES), (4, limits.MAX_INTERLEAVED_BLOCK_BYTES)])
def test_a_block_past_the_limit_is_refused_with_the_memory_that_it_needs(tmp_path, bands, most):
    def opened(rows):
        options = [f"BLOCKYSIZE={rows}", "COMPRESS=DEFLATE", "SPARSE_OK=YES"]
        gdal.GetDriverByName("GTiff").Create(str(tmp_path / "one.tif"), 10_000, rows, bands, gdal.GDT_Int16, options)
        return open_image(tmp_path / "one.tif").grid.height

    rows = most // (20_000 * bands)
    assert opened(rows) == rows
    with pytest.raises(RsDeepError, match=rf"tiled GeoTIFF.* {compute.MEMORY_MB + 1} MB"):
        opened(rows + 1)
    with compute.using(memory_mb=compute.MEMORY_MB + 1):
        assert opened(rows + 1) == rows + 1


@pytest.mark.parametrize("options", [["TILED=YES"], ["INTERLEAVE=BAND"], ["COMPRESS=LZW"], ["ENDIANNESS=BIG"]])
def test_a_cube_that_is_read_past_the_block_cache(tmp_path, options):
    values = np.random.default_rng(0).integers(1, 9999, (20, 300, 270), np.int16)
    image = open_image(write(tmp_path / "cube.tif", values, creationOptions=options))
    assert (image.select(image.bands[3::2]).read(Window(9, 200, 255, 99)).data == values[3::2, 200:299, 9:264]).all()
    os.truncate(tmp_path / "cube.tif", values.nbytes // 2)
    with pytest.raises(RsDeepError, match="damaged or incomplete"):
        open_image(tmp_path / "cube.tif").read(image.grid.window)
