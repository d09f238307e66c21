import numpy as np
import pytest
from osgeo import gdal

from rs_deep.geo.grid import Window, spatial_reference
from rs_deep.raster.opening import open_image


def add(group, name, axes, values):
    kind = gdal.ExtendedDataType.Create(gdal.GDT_Int32 if values.dtype.kind == "i" else gdal.GDT_Float32)
    group.CreateMDArray(name, axes, kind).WriteArray(values)


def write_emit(path, cube, rows, columns):
    dataset = gdal.GetDriverByName("netCDF").CreateMultiDimensional(str(path))
    root = dataset.GetRootGroup()
    sizes = zip(("downtrack", "crosstrack", "bands", "ortho_y", "ortho_x"), (*cube.shape, *rows.shape))
    axes = [root.CreateDimension(name, None, None, size) for name, size in sizes]
    add(root, "reflectance", axes[:3], cube)
    location, bands = root.CreateGroup("location"), root.CreateGroup("sensor_band_parameters")
    add(location, "glt_y", axes[3:], rows)
    add(location, "glt_x", axes[3:], columns)
    add(bands, "wavelengths", axes[2:3], np.array([500, 1400, 2000], np.float32))
    add(bands, "good_wavelengths", axes[2:3], np.array([1, 0, 1], np.int32))
    root.CreateAttribute("geotransform", [6], gdal.ExtendedDataType.Create(gdal.GDT_Float64)).WriteDoubleArray(
        [10, 0.5, 0, 40, 0, -0.5]
    )
    root.CreateAttribute("spatial_ref", [], gdal.ExtendedDataType.CreateString()).Write(
        spatial_reference("EPSG:4326").ExportToWkt()
    )


@pytest.mark.parametrize("location", ["{}", 'NETCDF:"{}":reflectance'])
def test_the_lookup_table_places_the_swath(tmp_path, location):
    cube = np.arange(24, dtype=np.float32).reshape(2, 4, 3)
    write_emit(
        tmp_path / "EMIT.nc",
        cube,
        np.array([[0, 1, 1], [2, 2, 0]], np.int32),
        np.array([[0, 4, 3], [1, 2, 0]], np.int32),
    )
    image = open_image(location.format(tmp_path / "EMIT.nc"))
    data, valid = image.read(Window(0, 0, 3, 2))
    assert image.grid.transform == (10, 0.5, 0, 40, 0, -0.5)
    assert [(band.wavelength_nm, band.bad) for band in image.bands] == [(500, False), (1400, True), (2000, False)]
    assert (cube[[0, 0, 1, 1], [3, 2, 0, 1]] == data[:, valid].T).all()


def test_a_real_crop_has_its_bands_last(data):
    image = open_image(next((data / "hyperspectral/formats").glob("EMIT*.nc")))
    assert image.read(image.grid.window).data.shape == (3, 32, 32)
