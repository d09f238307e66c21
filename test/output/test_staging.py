import pytest

from rs_deep.errors import RsDeepError
from rs_deep.output.staging import Staging


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_outputs_appear_together_at_the_end(tmp_path):
    (tmp_path / "a.txt").write_text("earlier")
    (tmp_path / "a.old").write_text("stale")
    with Staging() as stage:
        staged = stage.path(tmp_path / "a.txt", obsolete=[tmp_path / "a.old"])
        staged.write_text("new")
        staged.with_suffix(".prj").write_text("style")
        assert contents(tmp_path) == {"a.txt": "earlier", "a.old": "stale"}
    assert contents(tmp_path) == {"a.txt": "new", "a.prj": "style"}
    assert not staged.parent.exists()


def test_a_failed_run_leaves_the_earlier_file(tmp_path):
    (tmp_path / "a.txt").write_text("earlier")
    with pytest.raises(ZeroDivisionError), Staging() as stage:
        stage.path(tmp_path / "a.txt").write_text("new")
        stage.path(tmp_path / "new folder" / "b.txt").write_text(str(1 / 0))
    assert contents(tmp_path) == {"a.txt": "earlier"}


def test_a_failed_delivery_puts_back_what_was_replaced(tmp_path):
    (tmp_path / "a.txt").write_text("earlier")
    with pytest.raises(RsDeepError, match="c.gpkg cannot be written"), Staging() as stage:
        stage.path(tmp_path / "a.txt").write_text("new")
        stage.path(tmp_path / "b.txt").write_text("new")
        stage.merge(tmp_path / "c.gpkg", (tmp_path / "absent").read_text)
    assert contents(tmp_path) == {"a.txt": "earlier"}


def test_an_input_is_no_output_under_any_name(tmp_path):
    (tmp_path / "in.tif").write_text("imagery")
    (tmp_path / "link.tif").symlink_to(tmp_path / "in.tif")
    with pytest.raises(RsDeepError, match="also an input"), Staging([tmp_path / "in.tif"]) as stage:
        stage.path(tmp_path / "link.tif")


def test_two_outputs_may_not_share_a_file(tmp_path):
    with pytest.raises(RsDeepError, match="Two outputs"), Staging() as stage:
        stage.path(tmp_path / "a.tif")
        stage.path(tmp_path / "a.tif")


@pytest.mark.parametrize("destination", ["file/a.tif", "folder.tif"])
def test_a_place_that_cannot_be_written_is_refused_before_the_work(tmp_path, destination):
    (tmp_path / "file").touch()
    (tmp_path / "folder.tif").mkdir()
    with Staging() as stage, pytest.raises(RsDeepError, match="cannot be written"):
        stage.path(tmp_path / destination)
