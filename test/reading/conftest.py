import pytest

from support import scenery
from support.maps import SENTINEL, water_map
from support.rasters import read, write


@pytest.fixture(scope="session")
def city(collection):
    """A river and canals, as reflectance x 10,000."""
    if collection is None:
        return scenery.reflectance(scenery.TOWN, 320, 360).astype("i2")
    return read(collection / "water/test/Shanghai_image.tif")[:, 100:420, 200:560]


@pytest.fixture(scope="session")
def city_map(city, tmp_path_factory):
    result = water_map(write(tmp_path_factory.mktemp("city") / "city.tif", city, SENTINEL))
    assert 0.03 < (result == 1).mean() < 0.3
    return result


@pytest.fixture(scope="session")
def flood(collection):
    """VV and VH in dB."""
    if collection is None:
        return scenery.backscatter(512)
    return read(collection / "water/products/sentinel1_db/India_900498_S1Hand.tif")


@pytest.fixture(scope="session")
def flood_map(flood, tmp_path_factory):
    return water_map(write(tmp_path_factory.mktemp("flood") / "flood.tif", flood, ("VV", "VH")))


@pytest.fixture(scope="session")
def suburb(collection):
    """An 8-bit orthophoto with a pond."""
    if collection is None:
        return scenery.photograph(320, 400)
    return read(collection / "scene/ortho/boston_suburb_1m.tif")[:, 300:620, 500:900]
