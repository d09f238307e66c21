"""Imagery that is not one band after another, or whose place is wrongly declared."""

import numpy as np
import pytest
from osgeo import gdal

from rs_deep import RsDeepError, Source, extract_water
from rs_deep.raster.opening import open_image
from support import scenery
from support.maps import SENTINEL, agreement, water_map
from support.rasters import SIX, landscape, patch, read, write

POND = patch((20, 70), (30, 100))


@pytest.mark.parametrize("names", [SENTINEL, [f"rhos_{nm}" for nm in (492, 560, 665, 833, 1614, 2202)]])
@pytest.mark.parametrize("listed", [False, True])
def test_a_variable_for_each_band(tmp_path, names, listed):
    path, plain = tmp_path / "cube.nc", write(tmp_path / "plain.nc", landscape(POND))
    arrays = [f"name=Band{number},dstname={name}" for number, name in enumerate(names, 1)]
    gdal.MultiDimTranslate(str(path), str(plain), format="netCDF", arraySpecs=arrays)
    assert (water_map(f'NETCDF:"{path}":{names[1]}' if listed else path) == POND).all()


def test_a_snap_product(tmp_path):
    for name, band in zip(SENTINEL, landscape(POND)):
        write(tmp_path / "scene.data" / f"{name}.img", band, format="ENVI")
    (tmp_path / "scene.dim").write_text("<Dimap_Document/>")
    assert (water_map(tmp_path / "scene.dim") == POND).all()


def test_a_photograph_with_a_palette(tmp_path):
    photo, table = gdal.Open(str(write(tmp_path / "rgb.tif", scenery.photograph(200, 240)))), gdal.ColorTable()
    colours, indexed = (
        [photo.GetRasterBand(n) for n in (1, 2, 3)],
        gdal.Translate("", photo, format="MEM", bandList=[1]),
    )
    gdal.ComputeMedianCutPCT(*colours, 256, table)
    gdal.DitherRGB2PCT(*colours, indexed.GetRasterBand(1), table)
    indexed.GetRasterBand(1).SetColorTable(table)
    gdal.Translate(str(tmp_path / "palette.tif"), indexed)
    gdal.Translate(str(tmp_path / "expanded.tif"), indexed, rgbExpand="rgb")
    image = open_image(tmp_path / "palette.tif")
    assert (image.read(image.grid.window).data[:3] == read(tmp_path / "expanded.tif")).all()
    assert agreement(water_map(tmp_path / "palette.tif"), water_map(tmp_path / "expanded.tif")) == 1


@pytest.mark.parametrize(
    "place, right",
    [({"crs": "EPSG:4326"}, "EPSG:32633"), ({"transform": (15, 1e-4, 0, 45, 0, -1e-4)}, "EPSG:4326")],
)
def test_coordinates_that_do_not_fit_the_crs(tmp_path, place, right):
    path = write(tmp_path / "in.tif", landscape(POND), SIX, **place)
    with pytest.raises(RsDeepError, match="do not fit its CRS"):
        water_map(path)
    assert 0.25 < extract_water(Source(path, crs=right), tmp_path / "w.tif").water_area_km2 < 0.36


@pytest.mark.parametrize("down", [1, -1])
def test_a_crs_without_a_place_gives_no_area(tmp_path, down):
    path = write(tmp_path / "in.tif", landscape(POND), SIX, transform=(0, 1, 0, 0, 0, down), crs="EPSG:4326")
    assert open_image(path).grid.resolution_m is None
    assert np.array_equal(water_map(path), POND)


@pytest.mark.parametrize(
    "name, item",
    [
        ("{nm}", {}),
        ("X{nm}", {}),
        ("Resize (Band 1:a.bsq) ({um})", {}),
        ("", {"center_wavelength": "{um}"}),
        ("", {"NETCDF_DIM_wavelength": "{nm}"}),
    ],
)
def test_wavelengths_as_other_programs_write_them(tmp_path, name, item):
    centres = [450.5, 560.25, 660, 850, 1610, 2200]
    forms = [{"nm": nm, "um": nm / 1000} for nm in centres]
    items = [{key: text.format(**form) for key, text in item.items()} for form in forms]
    path = write(tmp_path / "in.tif", landscape(POND), [name.format(**form) for form in forms], items=items)
    assert [band.wavelength_nm for band in open_image(path).bands] == centres


@pytest.mark.parametrize("first", [1, 2019])
def test_counts_and_years_are_no_wavelengths(tmp_path, first):
    path = write(tmp_path / "in.tif", landscape(POND), [str(first + at) for at in range(6)])
    assert not any(band.wavelength_nm for band in open_image(path).bands)


@pytest.mark.parametrize(
    "unit, rise, is_kept", [("", 5, False), ("US survey foot", 5, True), ("cm", 99, True), ("", -5, True)]
)
def test_slopes_are_in_metres_and_above_the_sea(tmp_path, unit, rise, is_kept):
    heights = gdal.Open(str(write(tmp_path / "dem.tif", np.indices(POND.shape, np.float32)[1] * rise)), gdal.GA_Update)
    heights.GetRasterBand(1).SetUnitType(unit)
    del heights
    result = water_map(write(tmp_path / "in.tif", landscape(POND), SIX), elevation=tmp_path / "dem.tif")
    assert (result == POND & is_kept).all()


def test_a_view_of_the_whole_earth(tmp_path):
    crs, place = "+proj=geos +h=35786023 +lon_0=-75 +ellps=GRS80", (-56e5, 7e4, 0, 42e5, 0, -7e4)
    result = extract_water(write(tmp_path / "in.tif", landscape(POND), SIX, place, crs), tmp_path / "w.tif")
    assert result.water_area_km2 > POND.sum() * 70**2
