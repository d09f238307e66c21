import numpy as np
import pytest
from hypothesis import given, strategies

from rs_deep import Area, RsDeepError, Source, find_similar
from rs_deep.scenes import feature_cache
from rs_deep.scenes.likeness import condensed, likeness
from support.chips import write_picture
from support.rasters import box, point, read, rows_of, write_features


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return feature_cache.home()


@pytest.fixture(scope="module")
def chips(samples):
    """A row of eight cells of forest above one of dry fields."""
    colours = (read(samples / "sentinel2.tif")[2::-1] * (255 / 2750)).clip(1, 255).astype(np.uint8)
    corners = [(0, 96 + 16 * step) for step in range(8)], [(80 + 16 * step, 50) for step in range(8)]
    return np.block([[colours[:, y : y + 64, x : x + 64] for y, x in row] for row in corners])


def search(picture, shapes, folder, **options):
    examples = write_features(folder / "examples.gpkg", [(shape, "") for shape in shapes])
    find_similar(picture, examples, folder / "similar.gpkg", **options)
    return rows_of(folder / "similar.gpkg")


def is_forest(row):
    return row["shape"].Centroid().GetY() > 5_000_000 - 640


@pytest.mark.parametrize(("shape", "forest"), [(point(70, 60), True), (box(0, 64, 128, 128), False)])
def test_like_cells_come_first(chips, tmp_path, run_algorithm, shape, forest):
    examples = write_features(tmp_path / "e.gpkg", [(shape, "")], dstSRS="EPSG:4326", reproject=True)
    picture = write_picture(tmp_path / "in.tif", chips)
    assert run_algorithm("findsimilar", INPUT=picture, EXAMPLES=examples, OUTPUT=tmp_path / "s.gpkg")["CELLS"] == 16
    rows = rows_of(tmp_path / "s.gpkg")
    assert [row["rank"] for row in rows] == list(range(1, 17)) and rows[0]["example"]
    assert sum(row["example"] for row in rows) == (1 if forest else 2)
    assert (np.diff([row["similarity"] for row in rows]) <= 0).all()
    assert sum(is_forest(row) == forest for row in rows[:6]) >= 5


def test_a_second_search_computes_nothing_until_the_image_changes(chips, tmp_path, cache):
    picture = write_picture(tmp_path / "in.tif", chips)
    first = [row["similarity"] for row in search(picture, [point(10, 10)], tmp_path)]
    kept = {path: path.stat().st_mtime_ns for path in cache.rglob("*.npy")}
    part = search(picture, [point(10, 10)], tmp_path, area=Area((502_560, 4_998_720, 505_120, 5_000_000)))
    assert len(part) == 8 and not any(row["example"] for row in part)
    assert kept and kept == {path: path.stat().st_mtime_ns for path in cache.rglob("*.npy")}
    next(iter(kept)).write_bytes(b"damaged")
    assert [row["similarity"] for row in search(picture, [point(10, 10)], tmp_path)] == first
    write_picture(picture, np.roll(chips, 64, axis=2))
    assert [row["similarity"] for row in search(picture, [point(10, 10)], tmp_path)] != first


def test_the_cache_keeps_to_its_size(chips, tmp_path, cache, monkeypatch):
    monkeypatch.setattr(feature_cache, "MOST_BYTES", 8000)
    for name in "ab":
        search(write_picture(tmp_path / f"{name}.tif", chips[:, :, :64]), [point(10, 10)], tmp_path)
    assert len(list(cache.iterdir())) == 1


def test_nodata_has_no_cell_and_is_no_example(chips, tmp_path):
    holed = chips[:, :, :192].clip(2)
    holed[:, :64, :64] = 1
    picture = Source(write_picture(tmp_path / "in.tif", holed), nodata=1)
    assert len(search(picture, [point(100, 10)], tmp_path)) == 5
    for shape in (point(10, 10), point(900, 10)):
        with pytest.raises(RsDeepError, match="None of the examples in examples.gpkg lies on the data of in.tif"):
            search(picture, [shape], tmp_path)


@given(strategies.integers(1, 30), strategies.integers(0, 99), strategies.sampled_from([0, 1e-3, 1, 100]))
def test_an_example_comes_first_and_noise_tells_no_cells_apart(count, seed, spread):
    features = np.random.default_rng(seed).normal(1, spread, (count, 100)).astype(np.float16)
    scores = likeness(condensed(features), [seed % count])
    assert scores[seed % count] == 1 and (np.abs(scores) <= 1).all()
    assert spread > 1e-3 or scores.min() > 0.9
