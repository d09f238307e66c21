"""Every `sh` and `python` block of the docs runs, page by page, and every link leads somewhere."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from scripts.headless import ROOT, Profile, program

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    return re.findall(r"^```(sh|python)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", list(filter(blocks, PAGES)), ids=lambda page: page.name)
def test_commands(page, samples, tmp_path):
    profile, work = Profile.with_checkout(tmp_path / "profile"), tmp_path / "work"
    work.mkdir()
    shutil.copytree(samples, work / "data")
    for language, code in blocks(page):
        if language == "sh":
            command, environment = (
                ["bash", "-ec", f'qgis_process() {{ command "{program()}" "$@"; }}\n{code}'],
                profile.environment,
            )
        else:
            command, environment = [sys.executable, "-c", code], {**os.environ, "PYTHONPATH": str(ROOT)}
        done = subprocess.run(command, cwd=work, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, code + done.stdout + done.stderr
    assert len(list(work.iterdir())) > 1


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE) if anchor else [""]
        assert anchor in [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings]
