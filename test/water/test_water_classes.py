"""No class is learned as land unannounced."""

import numpy as np
import pytest

from rs_deep import Feedback, Labels, RsDeepError
from rs_deep.classes import MapClass
from rs_deep.raster.opening import open_image
from rs_deep.water.detect import make_detector
from rs_deep.water.examples import read_examples, read_water_labels
from rs_deep.water.names import water_ids
from support.rasters import SIX, box, landscape, write, write_features


def water(names, named=None, by_name=True, first=1):
    classes = [MapClass(int(name) if name.isdecimal() else i, name, "#000000") for i, name in enumerate(names, first)]
    ids = water_ids(classes, named, by_name, Feedback())
    return [item.name for item in classes if item.id in ids]


def test_a_reservoir_is_water_in_the_tiles(tmp_path, caplog):
    caplog.set_level("INFO", "rs_deep")
    image = open_image(write(tmp_path / "in.tif", landscape(np.zeros((64, 192), bool)), SIX))
    rows = [(box(0, 0, 10, 10), "water"), (box(60, 0, 80, 10), "Reservoir"), (box(150, 0, 180, 10), "land")]
    labels = Labels(write_features(tmp_path / "labels.gpkg", rows), "class")
    detectors = [make_detector(image, None, None, Feedback())]
    examples = read_examples(detectors, read_water_labels(detectors, labels, None, Feedback()), Feedback())
    assert ((examples.labels == 1).sum(), (examples.labels == 0).sum()) == (300, 300)
    assert "Learned as water: Reservoir, water. Learned as land: land." in caplog.text


@pytest.mark.parametrize("names", [["water", "wetland", "land"], ["water", "Stausee"], ["0", "1", "2"], ["land"]])
@pytest.mark.parametrize("by_name", [True, False])
def test_a_class_that_may_be_either_is_asked_about(names, by_name):
    with pytest.raises(RsDeepError, match=f"{', '.join(names)} are water.*WATER_CLASS"):
        water(names, by_name=by_name)


def test_masks_and_named_classes(caplog):
    assert water(["0", "1"]) == ["1"]
    assert water(["Suelo", "Vatten"], by_name=False, first=0) == ["Vatten"]
    assert water(["water", "non-water"], by_name=False, first=0) == ["water"]
    assert water(["marsh", "reeds, wet", "town"], "Reeds, wet") == ["reeds, wet"]
    assert water(["lake", "marsh", "town"], "Marsh ") == ["marsh"]
    assert [record.message for record in caplog.records if record.levelname == "WARNING"] == [
        "Learned as water: marsh. Learned as land: lake, town."
    ]
    with pytest.raises(RsDeepError, match="names resevoir, but"):
        water(["water", "reservoir", "land"], "water,resevoir")
