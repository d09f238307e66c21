"""What the user reads: dialogs, cards, translations and the generated pages."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from qgis.core import QgsApplication, QgsProcessingContext
from qgis.PyQt.QtWidgets import QTextBrowser

from rs_deep.models.catalogue import bundled, bundled_path
from scripts import reference, translations
from scripts.headless import ROOT, Profile, program
from support.desk import built_zip


@pytest.fixture
def provider(qgis_app):
    return QgsApplication.processingRegistry().providerById("rsdeep")


def test_every_algorithm_has_an_icon_help_and_tags(provider):
    for algorithm in (item for item in provider.algorithms() if item.group() != "Examples"):
        assert Path(algorithm.svgIconPath()).is_file() and not algorithm.icon().isNull(), algorithm.id()
        assert len(algorithm.shortHelpString()) > 80 and len(algorithm.tags()) > 2, algorithm.id()


def test_the_dialog_shows_the_card_of_the_chosen_model(provider, project):
    dialog = provider.algorithm("extractwater").createCustomParametersWidget(None)
    pane, wrappers = dialog.findChild(QTextBrowser, "textShortHelp"), dialog.mainWidget().wrappers
    cards = bundled("water")
    assert all(card.name in pane.toPlainText() for card in cards.values())
    wrappers["BUNDLED"].setParameterValue(1, QgsProcessingContext())
    assert cards["water-multispectral"].name in pane.toPlainText() and "vv, vh" not in pane.toPlainText()
    wrappers["MODEL"].setParameterValue(str(bundled_path("water-radar")), QgsProcessingContext())
    assert all(text in pane.toPlainText() for text in ("vv, vh", "Land, Water", cards["water-radar"].licence))
    wrappers["MODEL"].setParameterValue(str(ROOT / "LICENSE"), QgsProcessingContext())
    assert "not an ONNX model" in pane.toPlainText()


def test_the_dialog_is_found_under_its_later_name_and_with_its_later_panel(provider, project, monkeypatch):
    """From QGIS 4.2 the class has another name, and later its panel gives a list of wrappers through a method."""
    from processing.gui.AlgorithmDialog import AlgorithmDialog

    class AlgorithmWidget(AlgorithmDialog):
        def mainWidget(self):
            return SimpleNamespace(wrappers=super().mainWidget().wrappers.values)

    monkeypatch.setitem(
        sys.modules, "processing.gui.algorithm_widget", SimpleNamespace(AlgorithmWidget=AlgorithmWidget)
    )
    dialog = provider.algorithm("extractwater").createCustomParametersWidget(None)
    assert isinstance(dialog, AlgorithmWidget) and len(dialog.reading_panels) == 1
    assert bundled("water")["water-radar"].name in dialog.findChild(QTextBrowser, "textShortHelp").toPlainText()
    assert ("GTiff", "tif") in provider.supportedOutputRasterLayerFormatAndExtensions()


def test_the_generated_pages_are_current(provider):
    assert (ROOT / "docs/algorithms.md").read_text() == reference.algorithms_page(provider), "run make reference"
    assert (ROOT / "docs/models.md").read_text() == reference.models_page(), "run make reference"


@pytest.mark.parametrize("language", translations.LANGUAGES)
def test_translations_are_current_and_complete(language):
    sources, known = translations.messages(), translations.translations(language)
    current = translations.document(language, sources, known)
    assert translations.path_of(language).read_text() == current, "run make translations"
    assert [source for source in sources if not known[source]] == []
    for source in sources:
        assert set(re.findall(r"{.*?}", source)) == set(re.findall(r"{.*?}", known[source])), source


def test_qgis_in_spanish_shows_the_plugin_and_the_core_in_spanish(tmp_path_factory, tmp_path):
    profile = Profile(tmp_path)
    shutil.unpack_archive(built_zip(tmp_path_factory.getbasetemp()), profile.plugins)
    profile.enable()
    with next(tmp_path.glob("profiles/default/*/*.ini")).open("a") as settings:
        settings.write("[locale]\noverrideFlag=true\nuserLocale=es_ES\n")
    assert "Evaluar la exactitud" in profile.call([program(), "help", "rsdeep:assessaccuracy"]).stdout
    (tmp_path / "notes.onnx").write_text("no model")
    refused = profile.run(
        "applymodel", INPUT=ROOT / "resources/icons/rsdeep.png", MODEL=tmp_path / "notes.onnx", OUTPUT="o.tif"
    )
    assert "notes.onnx no es un archivo de modelo ONNX" in refused.stderr


def test_loading_imports_nothing_heavy():
    code = (
        "import runpy, sys; from qgis.core import QgsApplication; app = QgsApplication([], False);"
        "before = set(sys.modules); runpy.run_path('__init__.py')['classFactory'](None).initProcessing();"
        "print(*(set(sys.modules) - before), flush=True)"
    )
    loaded = set(subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True).stdout.split())
    assert "rs_deep.plugin.algorithms.applymodel" in loaded
    assert not loaded & {"numpy", "osgeo", "onnxruntime", "onnx", "sklearn", "scipy", "torch"}


def test_no_algorithm_defines_a_parameter_twice(provider):
    for algorithm in provider.algorithms():
        names = [item.name() for item in algorithm.define()] if hasattr(algorithm, "define") else []
        assert len(names) == len(set(names)), algorithm.name()
