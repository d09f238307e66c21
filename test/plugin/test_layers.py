"""What the user set on a layer counts, and layers that have no file."""

import http.server
import threading

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFillSymbol,
    QgsGeometry,
    QgsProcessingFeatureSourceDefinition,
    QgsRasterLayer,
    QgsRasterRange,
    QgsRectangle,
    QgsRendererCategory,
    QgsVectorLayer,
)

from rs_deep import extract_water, read_card
from support.rasters import SIX, UTM, landscape, patch, read, write

LAKE = patch((20, 70), (30, 100))


def test_the_layers_crs_and_nodata_count(project, run_algorithm, tmp_path):
    bands = landscape(LAKE)
    bands[:, 100:] = 7777
    layer = QgsRasterLayer(str(write(tmp_path / "in.tif", bands, SIX, crs="")), "my lake")
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:32633"))
    for band in range(1, 7):
        layer.dataProvider().setUserNoDataValue(band, [QgsRasterRange(7777, 7777)])
    project.addMapLayer(layer)
    result = run_algorithm("extractwater", load=True, INPUT=layer, OUTPUT=tmp_path / "w.tif")
    (loaded,) = project.mapLayersByName("Water of my lake")
    assert result["WATER_AREA_KM2"] == pytest.approx(0.35, rel=0.002)
    assert (read(tmp_path / "w.tif")[100:] == 255).all()
    assert (loaded.crs().authid(), [item.label for item in loaded.renderer().classes()]) == (
        "EPSG:32633",
        ["Land", "Water", "Not observed"],
    )


def test_a_selection_in_a_scratch_layer_with_its_colours(project, run_algorithm, tmp_path):
    layer = QgsVectorLayer("Polygon?crs=EPSG:32633&field=kind:string", "labels", "memory")
    for name, x, y in (("lake", 40, 30), ("field", 110, 90), ("unselected", 0, 0)):
        feature = QgsFeature(layer.fields())
        feature["kind"], left, top = name, UTM[0] + 10 * x, UTM[3] - 10 * y
        feature.setGeometry(QgsGeometry.fromRect(QgsRectangle(left, top - 200, left + 200, top)))
        layer.dataProvider().addFeature(feature)
    category = QgsRendererCategory("lake", QgsFillSymbol.createSimple({"color": "#123456"}), "lake")
    layer.setRenderer(QgsCategorizedSymbolRenderer("kind", [category]))
    project.addMapLayer(layer).selectByExpression("kind != 'unselected'")
    labels = QgsProcessingFeatureSourceDefinition(layer.id(), True)
    run_algorithm(
        "trainscenes",
        INPUT=write(tmp_path / "in.tif", landscape(LAKE), SIX),
        LABELS=labels,
        FIELD="kind",
        OUTPUT=tmp_path / "m.onnx",
    )
    field, lake = read_card(tmp_path / "m.onnx").classes
    assert (field.name, lake.name, lake.colour) == ("field", "lake", "#123456")


@pytest.fixture
def tiles(samples, tmp_path):
    """A server on loopback that answers XYZ and WMS requests with real land and a painted bay."""
    counts = read(samples / "raleigh_landsat7.tif")[2::-1, 90:346, 90:346]
    tile = ((counts - np.array([25.0, 30, 55])[:, None, None]) * 2.2).clip(1, 255).astype(np.uint8)
    tile[:, np.hypot(*np.indices((256, 256))) < 160] = [[25], [70], [95]]
    gdal.Translate(str(tmp_path / "tile.png"), str(write(tmp_path / "bay.tif", tile)))
    capabilities = (
        '<WMT_MS_Capabilities version="1.1.1"><Capability><Request><GetMap><Format>image/png</Format>'
        "<DCPType><HTTP><Get>"
        '<OnlineResource xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="http://{0}/wms?"/></Get></HTTP></DCPType>'
        '</GetMap></Request><Layer><Name>pond</Name><SRS>EPSG:3857</SRS><BoundingBox SRS="EPSG:3857" minx="-9000" '
        'miny="-9000" maxx="9000" maxy="9000"/></Layer></Capability></WMT_MS_Capabilities>'
    )

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            is_text = "capabilities" in self.path.lower()
            self.send_response(200)
            self.send_header("Content-Type", "text/xml" if is_text else "image/png")
            self.end_headers()
            self.wfile.write(capabilities.format(address).encode() if is_text else (tmp_path / "tile.png").read_bytes())

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        address = f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield address
        server.shutdown()


@pytest.mark.parametrize(
    "uri",
    [
        "type=xyz&url=http://{}/%7Bz%7D/%7Bx%7D/%7By%7D.png&zmax=18&zmin=0",
        "url=http://{}/wms&layers=pond&styles=&format=image/png&crs=EPSG:3857",
    ],
)
def test_a_basemap(qgis_process, tiles, tmp_path, uri):
    given = {"INPUT": "wms://" + uri.format(tiles), "OUTPUT": tmp_path / "w.tif"}
    assert "give an extent" in qgis_process("extractwater", **given).stderr
    done = qgis_process("extractwater", **given, EXTENT="0,152.874,0,152.874 [EPSG:3857]", RESOLUTION=0.5952)
    assert done.returncode == 0, done.stderr
    water = read(tmp_path / "w.tif")
    assert np.abs(np.subtract(water.shape, 256)).max() <= 2
    extract_water(
        write(tmp_path / "tile.tif", read(tmp_path / "tile.png"), transform=(0, 0.6, 0, 0, 0, -0.6)), tmp_path / "t.tif"
    )
    expected = read(tmp_path / "t.tif")[:250, :250]
    assert 0.25 < expected.mean() < 0.4 and (water[:250, :250] == expected).mean() > 0.9
