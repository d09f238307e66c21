"""The check of names for Qt 6, on bindings of a few lines."""

import pytest

from scripts.bindings import Bindings
from scripts.qt6_names import Use, lost_members, named_faults

FILES = {
    "QtCore.pyi": "class Qt:\n    class TextFormat(enum.Enum):\n        RichText = ...\nclass QThread: ...\n",
    "python/PyQt6/core/auto_generated/a.sip.in": """
class QgsBase
{
%Docstring
gone(); {
%End
  public:
    enum class Kind /BaseType=IntEnum/ { First, None /PyName=None_/, };
    virtual QString name() const;
    void fixed();
    static void old() /Deprecated="Since 3.4"/;
};
class QgsChild : QgsBase
{
  public:
    QgsChild( int size = 0 );
};
""",
    "python/PyQt6/core/auto_additions/a.py": "QgsChild.Sort = QgsBase.Kind\nQgsChild.Sort.Early = QgsBase.Kind.First\n",
}
IMPORTS = "from qgis.core import QgsChild\nfrom qgis.PyQt.QtCore import Qt, QThread\n"


@pytest.fixture(scope="module")
def bindings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bindings")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return Bindings(folder, folder)


@pytest.mark.parametrize(
    "code, fault",
    [
        ("QgsChild(size=1), QgsChild.Sort.Early, QgsChild.Kind.None_, Qt.TextFormat.RichText", None),
        ("class Mine(QgsChild):\n    def name(self): ...", None),
        ("class Mine(QgsChild):\n    def fixed(self): ...", "QgsBase.fixed cannot be overridden"),
        ("from qgis.gui import QgsBase", "QgsBase is not in qgis.gui"),
        ("Qt.RichText", "Qt.RichText is missing"),
        ("KINDS = QgsChild.Kind\nKINDS.Last", "QgsChild.Kind.Last is missing"),
        ("QgsChild.gone()", "QgsChild.gone is missing"),
        ("QgsChild.old()", "QgsChild.old is deprecated"),
        ("QgsChild(length=1)", "QgsChild takes no length"),
    ],
)
def test_names(bindings, code, fault):
    assert list(named_faults(Use(IMPORTS + code), bindings)) == [fault] * bool(fault)


def test_a_method_that_only_qt_5_has(bindings):
    (fault,) = lost_members([Use(IMPORTS + "thread.exec_()")], bindings)
    assert fault.startswith("QThread.exec_ is missing")
