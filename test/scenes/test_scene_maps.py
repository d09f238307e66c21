import numpy as np
import pytest
from osgeo import gdal

from rs_deep import Area, Feedback, RsDeepError, classify_images, classify_scenes
from rs_deep.scenes.cluster_svm import cluster_scores, cluster_svm, neighbour_scores
from rs_deep.scenes.model import SceneModel
from support.chips import mosaic, write_picture
from support.rasters import box, read, rows_of, write_features

EXPECTED = np.repeat(["forest", "residential", "sea or lake"], 4)


@pytest.fixture(scope="module")
def colours(samples):
    """3 x 4 cells of Sentinel-2, with the model's own white."""
    return (read(samples / "sentinel2.tif")[2::-1, :192, :256] * (255 / 2750)).round().clip(1, 255).astype(np.uint8)


@pytest.fixture(scope="module")
def clean(colours, tmp_path_factory):
    folder = tmp_path_factory.mktemp("clean")
    found = classes(write_picture(folder / "in.tif", colours), folder)
    assert len(set(found)) > 1
    return found


@pytest.fixture(scope="module")
def eurosat(data):
    return mosaic(data / "scene/eurosat_subset.zip", "val", ["Forest", "Residential", "SeaLake"], 4)


def classes(source, folder, **options):
    classify_scenes(source, folder / "out.gpkg", **options)
    return np.array([row["class"] for row in rows_of(folder / "out.gpkg")])


@pytest.mark.parametrize("model", [None, "scenes-satellite-jmnet"])
def test_satellite_cells(eurosat, tmp_path, model):
    assert (classes(write_picture(tmp_path / "in.tif", eurosat), tmp_path, model=model) == EXPECTED).sum() >= 11


@pytest.mark.parametrize("model", [None, "scenes-aerial-jmnet"])
def test_aerial_cells(data, tmp_path, model):
    picture = write_picture(
        tmp_path / "in.tif", mosaic(data / "scene/ucmerced.zip", "val", ["harbor", "parkinglot"], 3), 0.3
    )
    assert (classes(picture, tmp_path, model=model) == np.repeat(["harbor", "parking lot"], 3)).sum() >= 5


@pytest.mark.parametrize(
    "options",
    [
        "-ot UInt16 -scale 0 255 1 2750",
        "-outsize 200% 200% -r cubic",
        "-a_srs EPSG:4326 -a_ullr 0 60.01723 0.04588 60",
        "-a_srs EPSG:2994 -a_ullr 0 6299 8399 0",
    ],
)
def test_other_depths_resolutions_and_units(colours, clean, tmp_path, options):
    gdal.Translate(str(tmp_path / "other.tif"), str(write_picture(tmp_path / "in.tif", colours)), options=options)
    assert (classes(tmp_path / "other.tif", tmp_path) == clean).sum() >= 11


def test_a_cell_is_the_same_in_any_extent(colours, tmp_path):
    path = write_picture(tmp_path / "in.tif", colours)
    classify_scenes(path, tmp_path / "all.gpkg")
    classify_scenes(path, tmp_path / "part.gpkg", area=Area((500_700, 4_998_800, 501_500, 4_999_300)))
    whole, part = (
        [(row["class"], round(row["confidence"], 2)) for row in rows_of(tmp_path / name)]
        for name in ("all.gpkg", "part.gpkg")
    )
    assert part == whole[5:7]


@pytest.mark.parametrize("overlap", [0, 0.4])
def test_the_raster_of_an_extent_is_a_part_of_the_whole(colours, tmp_path, overlap):
    path, extent = write_picture(tmp_path / "in.tif", colours), Area((500_700, 4_998_300, 502_300, 4_999_100))
    for name, area in (("all", None), ("part", extent)):
        classify_scenes(path, tmp_path / f"{name}.gpkg", raster=tmp_path / f"{name}.tif", area=area, overlap=overlap)
    whole = read(tmp_path / "all.tif")
    assert whole.all() and len(np.unique(whole)) > 1 and (read(tmp_path / "part.tif") == whole[90:170, 70:230]).all()


def test_the_limit_counts_the_cells_of_the_extent(colours, tmp_path):
    large = gdal.Translate(
        "", str(write_picture(tmp_path / "in.tif", colours)), format="VRT", srcWin=[0, 0, 64_001, 64_000]
    )
    gdal.Translate(str(tmp_path / "large.vrt"), large)
    with pytest.raises(RsDeepError, match="more than 1000000 cells"):
        classify_scenes(tmp_path / "large.vrt", tmp_path / "s.gpkg")
    extent = Area((500_000, 4_999_360, 501_280, 5_000_000))
    assert classify_scenes(tmp_path / "large.vrt", tmp_path / "s.gpkg", area=extent).cells == 2


def test_cloud_nodata_and_partial_cells(eurosat, tmp_path, run_algorithm):
    picture = eurosat[:, :150, :230].copy()
    picture[:, :64, :64], picture[:, :64, 64:140] = 249 + np.arange(64) % 2, 0
    outputs = {"OUTPUT": tmp_path / "s.gpkg", "RASTER": tmp_path / "s.tif", "AREAS": tmp_path / "a.csv"}
    result = run_algorithm("classifyscenes", INPUT=write_picture(tmp_path / "in.tif", picture, nodata=0), **outputs)
    rows, raster = rows_of(tmp_path / "s.gpkg"), read(tmp_path / "s.tif")
    areas = {row["class"]: row["area_km2"] for row in rows_of(tmp_path / "a.csv")}
    assert (result["CELLS"], rows[0]["uncertain"], rows[1]["class"], rows[1]["uncertain"]) == (
        11,
        True,
        "forest",
        False,
    )
    assert ((raster == 0) == (picture[0] == 0)).all()
    assert (raster[:64, :64] == 11).all()
    assert sum(areas.values()) == pytest.approx((raster > 0).sum() / 1e4, rel=0.005)
    assert areas["uncertain"] == pytest.approx((raster == 11).sum() / 1e4, rel=0.005)


@pytest.mark.parametrize(
    ("name", "last", "uncertain"), [("aerial", "tennis court", 22), ("satellite", "sea or lake", 11)]
)
def test_new_classes_skip_the_id_of_uncertain(name, last, uncertain):
    model = SceneModel.load(f"scenes-{name}", None)
    assert (model.uncertain_id, model.classes[uncertain - 2].name, model.model.card.format) == (uncertain, last, 2)
    assert [item.id for item in model.classes] == [*range(1, uncertain), *range(uncertain + 1, uncertain + 4)]


def test_overlap_gives_a_finer_grid_that_covers_the_ground_once(colours, tmp_path):
    result = classify_scenes(write_picture(tmp_path / "in.tif", colours), tmp_path / "s.gpkg", overlap=0.5)
    assert result.cells == 48
    assert sum(result.areas_km2.values()) == pytest.approx(12 * 0.64**2, rel=0.002)


def test_zones_keep_their_attributes(colours, clean, tmp_path, run_algorithm):
    zones = [(box(0, 0, 64, 64), "north"), (box(71, 71, 121, 121), "town"), (box(900, 0, 990, 9), "far")]
    source = write_features(tmp_path / "z.gpkg", zones, dstSRS="EPSG:4326", reproject=True)
    run_algorithm(
        "classifyscenes", INPUT=write_picture(tmp_path / "in.tif", colours), ZONES=source, OUTPUT=tmp_path / "s.gpkg"
    )
    found = [(row["class_"], row["class"]) for row in rows_of(tmp_path / "s.gpkg")]
    assert found == [("north", clean[0]), ("town", clean[5]), ("far", None)]


def test_too_coarse_imagery_is_refused(colours, tmp_path):
    with pytest.raises(RsDeepError, match="pixels of 250 m.*32 m or finer"):
        classify_scenes(write_picture(tmp_path / "in.tif", colours, 250), tmp_path / "s.gpkg")


@pytest.mark.parametrize("together", [0, 1, 2])
def test_a_folder_with_stray_files(colours, clean, tmp_path, run_algorithm, together):
    folder = tmp_path / "chips"
    for name in "abc":
        path = write_picture(folder / "fields" / f"{name}.tif", colours[:, :64, :64])
    (folder / "broken.jpg").write_bytes(path.read_bytes()[:200])
    (folder / "notes.txt").write_text("mine")
    log = run_algorithm("classifyimages", FOLDER=folder, TOGETHER=together, OUTPUT=tmp_path / "t.csv")["log"]
    assert [(row["file"][:7], row["class"]) for row in rows_of(tmp_path / "t.csv")] == [("fields/", clean[0])] * 3
    assert "broken.jpg" in log and "notes.txt" in log


def test_an_empty_folder_is_named(tmp_path):
    with pytest.raises(RsDeepError, match="no image in the folder"):
        classify_images(tmp_path, tmp_path / "t.csv")


@pytest.mark.parametrize("smooth", [cluster_scores, neighbour_scores])
def test_like_cells_correct_a_stray_one(smooth):
    draws, truth = np.random.default_rng(0), np.arange(400) % 2
    features, logits = draws.normal(truth[:, None] * 3.0, 1, (400, 20)), draws.normal(np.eye(2)[truth] * 1.5, 1)
    assert (smooth(features, logits, Feedback()).argmax(axis=1) == truth).mean() > (
        logits.argmax(axis=1) == truth
    ).mean() + 0.08


def test_cluster_svm_classifies_only_the_centres():
    draws, asked = np.random.default_rng(0), []
    features, weights = draws.normal(size=(400, 20)), draws.normal(size=(20, 3))
    scores = cluster_svm(features, lambda centres: asked.append(len(centres)) or centres @ weights, 3, Feedback())
    assert sum(asked) <= 50 and scores == pytest.approx(cluster_scores(features, features @ weights, Feedback()))
