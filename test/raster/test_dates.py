from datetime import date

import pytest

from rs_deep.raster.dates import date_in


@pytest.mark.parametrize(
    "name", ["a_20200305", "2020-3-5.tif", "2020年3月5日", "Sigma0_VV_05Mar2020", "lake 5 March 2020", "March 5, 2020"]
)
def test_a_date_that_can_be_read_in_one_way(name):
    assert date_in(name) == date(2020, 3, 5)


@pytest.mark.parametrize("name", ["05-03-2020", "lake_2020", "2020_03", "tile_5_marsh_2020", "31 Feb 2020"])
def test_no_day_is_guessed(name):
    assert date_in(name) is None
