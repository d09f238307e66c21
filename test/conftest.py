"""Fixtures for every test: the real data, a real QGIS with the provider, and `qgis_process`."""

import importlib.util
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from scripts.headless import ROOT, Profile
from scripts.samples import write_all
from support.trials import make_inputs

DATA = Path(os.environ.get("RSDEEP_DATA", ROOT.parent / "shared" / "data"))

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=25, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    """In CI no test may skip."""
    report = (yield).get_result()
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr}"


@pytest.fixture(scope="session")
def data():
    """For a test that needs a particular product or test set."""
    if not DATA.is_dir():
        pytest.skip(f"needs the real data in {DATA} (or set RSDEEP_DATA)")
    return DATA


@pytest.fixture(scope="session", params=["samples", *["collection"] * DATA.is_dir()])
def collection(request):
    """For a test of behaviour. It runs on the samples, with None here, and again on the data if present."""
    return DATA if request.param == "collection" else None


@pytest.fixture(scope="session")
def samples(tmp_path_factory):
    """What `make samples` writes."""
    folder = tmp_path_factory.mktemp("samples")
    write_all(folder)
    return folder


@pytest.fixture(scope="session")
def inputs(tmp_path_factory):
    """A folder of small generated files: a scene, a cube, labels and more."""
    folder = tmp_path_factory.mktemp("inputs")
    make_inputs(folder)
    return folder


@pytest.fixture(scope="session")
def qgis_app(tmp_path_factory):
    """QGIS in this process, in an empty profile, with Processing and the plugin loaded."""
    from qgis.core import QgsApplication

    profile = tmp_path_factory.mktemp("profile")
    os.environ["QGIS_CUSTOM_CONFIG_PATH"] = str(profile)
    app = QgsApplication([], True, str(profile))
    app.initQgis()
    from processing.core.Processing import Processing

    Processing.initialize()
    spec = importlib.util.spec_from_file_location("rsdeep", ROOT / "__init__.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    plugin = module.classFactory(None)
    plugin.initProcessing()
    _ALIVE.extend([app, plugin])
    return app


_ALIVE = []  # QGIS does not survive being torn down before the layers that tests made


@pytest.fixture
def project(qgis_app):
    from qgis.core import QgsProject

    yield QgsProject.instance()
    QgsProject.instance().clear()


@pytest.fixture
def run_algorithm(project):
    """`run_algorithm("extractwater", INPUT=path, OUTPUT=path)` gives the results, with the log under "log".

    With `load=True` the outputs come into the project as they do from the Toolbox.
    """
    import processing
    from qgis.core import QgsProcessingFeedback

    def plain(value):
        return (
            [plain(item) for item in value]
            if isinstance(value, list)
            else str(value)
            if isinstance(value, Path)
            else value
        )

    def run(name, load=False, feedback=None, **parameters):
        feedback = feedback or QgsProcessingFeedback()
        parameters = {key: plain(value) for key, value in parameters.items()}
        call = processing.runAndLoadResults if load else processing.run
        return {**call(f"rsdeep:{name}", parameters, feedback=feedback), "log": feedback.textLog()}

    return run


@pytest.fixture(scope="session")
def qgis_process(tmp_path_factory):
    """`qgis_process("extractwater", INPUT=path, OUTPUT=path)` gives the finished process."""
    return Profile.with_checkout(tmp_path_factory.mktemp("headless")).run
