"""python -m scripts.qt6_names SOURCE PACKAGES: whether the plugin's names exist in QGIS's bindings for Qt 6.

SOURCE is QGIS's source, of which python/ and scripts/ are enough. PACKAGES is a folder filled by
`pip install --target PACKAGES PyQt6 PyQt6-QScintilla tokenize-rt`. Run it in a QGIS with Qt 5.
"""

from __future__ import annotations

import ast
import importlib
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from scripts.bindings import Bindings
from scripts.headless import ROOT

_UNLISTED = {"pyqtSignal", "pyqtSlot", "sip", "utils", "iface"}  # no stub declares these
# The plugin uses these names on other classes.
_NAMESAKES = {
    *("QAction.parentWidget", "QKeySequence.Open", "QLineF.intersect", "QMetaType.type", "QTime.start"),
    *("QDir.Type", "QListWidgetItem.Type", "QStyleOptionGraphicsItem.Type", "QVariant.Type", "QVariant.type"),
    *("QMouseEvent.source", "QMouseEvent.x", "QMouseEvent.y"),
    *("QgsMapLayer.title", "QgsProviderRegistry.library", "QgsSymbol.layer", "QgsSymbol.setLayer"),
}
_EITHER = {"supportedOutputRasterLayerExtensions"}  # overridden for QGIS 3, beside its successor


class Use:
    """What one file takes from QGIS and Qt."""

    def __init__(self, text: str) -> None:
        self.nodes = list(ast.walk(ast.parse(text)))
        imports = (node for node in self.nodes if isinstance(node, ast.ImportFrom))
        self.imported = {
            alias.asname or alias.name: (node.module or "", alias.name)
            for node in imports
            for alias in node.names
            if (node.module or "").split(".")[0] == "qgis" and alias.name not in _UNLISTED
        }
        for node in self.nodes:
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name) and self.dotted(node.value):
                self.imported[node.targets[0].id] = ("", self.dotted(node.value))
        attributes = [node for node in self.nodes if isinstance(node, ast.Attribute)]
        self.attributes = {node.attr for node in attributes}
        self.on_objects = {node.attr for node in attributes if not self.dotted(node) and node.attr[0] != "_"}

    def dotted(self, node: ast.AST) -> str:
        """Empty unless it is a chain of attributes from an imported name."""
        if isinstance(node, ast.Attribute):
            return (owner := self.dotted(node.value)) and f"{owner}.{node.attr}"
        return self.imported[node.id][1] if isinstance(node, ast.Name) and node.id in self.imported else ""


def named_faults(use: Use, bindings: Bindings) -> Iterator[str]:
    """Imports, enums, static members, keyword arguments and overridden methods."""
    for module, name in use.imported.values():
        if module and name not in bindings.modules[module]:
            yield f"{name} is not in {module}"
    for node in use.nodes:
        if name := use.dotted(node):
            found = bindings.find(name)
            if not found or bindings.members[found].deprecated:
                yield f"{name} is {'deprecated' if found else 'missing'}"
        elif isinstance(node, ast.Call) and (called := bindings.find(use.dotted(node.func))):
            words = bindings.members[bindings.find(f"{called}.{called.rpartition('.')[2]}") or called].words
            yield from (f"{called} takes no {item.arg}" for item in node.keywords if item.arg and item.arg not in words)
        elif isinstance(node, ast.ClassDef):
            methods = {item.name for item in node.body if isinstance(item, ast.FunctionDef)} - _EITHER
            for base in filter(None, map(use.dotted, node.bases)):
                for found in filter(None, (bindings.find(f"{base}.{method}") for method in methods)):
                    if found.startswith("Qgs") and "virtual" not in bindings.members[found].words:
                        yield f"{found} cannot be overridden"


def within_reach(uses: list[Use], bindings: Bindings) -> set[str]:
    """The imported classes, and those that the members named anywhere in the plugin take or give, and so on."""
    attributes = set().union(*(use.attributes for use in uses))
    reached, waiting = set(), {"QgisInterface", *(name for use in uses for _, name in use.imported.values())}
    while waiting:
        reached.add(kind := waiting.pop())
        members = filter(None, (bindings.find(f"{kind}.{name}") for name in attributes))
        words = set().union(*(bindings.members[member].words for member in members))
        waiting |= {word for word in words if word in bindings.bases and word not in reached}
    return reached


def lost_members(uses: list[Use], bindings: Bindings) -> Iterator[str]:
    """An object's class is not written where it is used, so each attribute is tried on every class within reach."""
    attributes = set().union(*(use.on_objects for use in uses))
    modules = ("core", "gui", "PyQt.QtCore", "PyQt.QtGui", "PyQt.QtWidgets", "PyQt.QtXml")
    today = {name: item for module in modules for name, item in vars(importlib.import_module(f"qgis.{module}")).items()}
    for kind in sorted(within_reach(uses, bindings) & today.keys()):
        for name in sorted(attributes.intersection(vars(today[kind]))):
            found = bindings.find(f"{kind}.{name}")
            if (not found or bindings.members[found].deprecated) and f"{kind}.{name}" not in _NAMESAKES:
                yield f"{kind}.{name} is {'deprecated' if found else 'missing'}, if {name} is used on that class"


def migration_faults(source: Path, packages: Path) -> list[str]:
    """What QGIS's own script would change. With no QGIS for Qt 6 to import, it knows the Qt names only."""
    script = source / "scripts/pyqt5_to_pyqt6/pyqt5_to_pyqt6.py"
    command = [sys.executable, "-S", str(script), "--dry_run", str(ROOT / "rs_deep")]
    done = subprocess.run(command, env={**os.environ, "PYTHONPATH": str(packages)}, capture_output=True, text=True)
    return [line for line in (done.stdout + done.stderr).splitlines() if "not available for introspection" not in line]


def main(source: str, packages: str) -> int:
    bindings = Bindings(Path(source), Path(packages) / "PyQt6")
    files = [ROOT / "__init__.py", *sorted((ROOT / "rs_deep/plugin").rglob("*.py"))]
    uses = {file.relative_to(ROOT): Use(file.read_text(encoding="utf-8")) for file in files}
    faults = [f"{file}: {fault}" for file, use in uses.items() for fault in dict.fromkeys(named_faults(use, bindings))]
    faults += lost_members(list(uses.values()), bindings)
    faults += migration_faults(Path(source), Path(packages))
    names = {use.dotted(node) for use in uses.values() for node in use.nodes} - {""}
    print(*faults, f"{len(names)} names in {len(files)} files: {len(faults)} findings", sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
