"""Rasters and vector layers written the way that other programs write them."""

import json

import numpy as np
from osgeo import gdal

from rs_deep.geo.grid import Grid, spatial_reference

SIX = ("blue", "green", "red", "nir", "swir1", "swir2")
UTM = (500_000.0, 10.0, 0.0, 5_000_000.0, 0.0, -10.0)
LAKE, FIELD = (400, 500, 300, 150, 60, 40), (450, 800, 600, 3300, 2000, 1100)


def write(path, bands, names=(), transform=UTM, crs="EPSG:32633", nodata=None, scale=None, items=(), **options):
    bands = bands[None] if bands.ndim == 2 else bands
    dataset = Grid(bands.shape[2], bands.shape[1]).create(len(bands), bands.dtype)
    if transform is None:
        dataset = gdal.GetDriverByName("MEM").Create(
            "", *bands.shape[:0:-1], len(bands), dataset.GetRasterBand(1).DataType
        )
    else:
        Grid(1, 1, transform, crs and spatial_reference(crs).ExportToWkt()).georeference(dataset)
    for index, values in enumerate(bands):
        band = dataset.GetRasterBand(index + 1)
        band.WriteArray(np.ascontiguousarray(values))
        band.SetDescription(names[index] if index < len(names) else "")
        band.SetMetadata(items[index] if items else {})
        if nodata is not None:
            band.SetNoDataValue(nodata)
        if scale:
            band.SetScale(scale[0])
            band.SetOffset(scale[1])
    path.parent.mkdir(parents=True, exist_ok=True)
    gdal.Translate(str(path), dataset, **options)
    return path


def read(path):
    return gdal.Open(str(path)).ReadAsArray()


def landscape(wet):
    """Six bands of reflectance x 10,000: a lake where `wet`, and fields elsewhere."""
    noise = np.random.default_rng(0).normal(1, 0.03, (6, *wet.shape))
    return (np.where(wet, *(np.array(kind)[:, None, None] for kind in (LAKE, FIELD))) * noise).astype(np.int16)


def patch(rows, columns, shape=(120, 160)):
    wet = np.zeros(shape, bool)
    wet[slice(*rows), slice(*columns)] = True
    return wet


def box(left, top, right, bottom, transform=UTM):
    """A GeoJSON polygon from pixel positions."""
    corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    return {"type": "Polygon", "coordinates": [[gdal.ApplyGeoTransform(transform, *corner) for corner in corners]]}


def point(column, row, transform=UTM):
    return {"type": "Point", "coordinates": gdal.ApplyGeoTransform(transform, column + 0.5, row + 0.5)}


def write_features(path, rows, crs="EPSG:32633", **options):
    """`rows` pairs each geometry with the value of the field "class"."""
    features = [{"type": "Feature", "geometry": shape, "properties": {"class": value}} for shape, value in rows]
    text = json.dumps(
        {"type": "FeatureCollection", "crs": {"type": "name", "properties": {"name": crs}}, "features": features}
    )
    gdal.VectorTranslate(str(path), gdal.OpenEx(text), layerName=path.stem, **options)
    return path


def rows_of(path):
    dataset = gdal.OpenEx(str(path).partition("|")[0], gdal.OF_VECTOR)
    return [{**row.items(), "shape": row.geometry() and row.geometry().Clone()} for row in dataset.GetLayer(0)]


def even_backscatter():
    """VV that may be the power of a field or the amplitude of a lake."""
    return np.random.default_rng(0).gamma(16, 0.075 / 16, (80, 80)).astype(np.float32)
