"""The names that QGIS offers with Qt 6, read from its source and from PyQt6's stubs. Neither is built or imported."""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

_IGNORED = re.compile(r"^%(?:Docstring|\w*Code)\b.*?^%End|^%[^\n]*|/\*.*?\*/|//[^\n]*|\"[^\"\n]*\"", re.M | re.S)
_SCOPE = re.compile(r"\b(class|struct|namespace|enum class|enum) +(\w+)[^:]*(?::(.*))?$", re.S)
_ASSIGNED = re.compile(r"^ *([A-Z][\w.]*) = ([\w.]*)", re.M)


@dataclass
class Member:
    words: set[str] = field(default_factory=set)  # of all its declarations: types, arguments, "virtual"
    deprecated: bool = True  # in all of them


class Bindings:
    """Names are dotted, without their module, as in Qgis.MessageLevel.Info."""

    def __init__(self, source: Path, pyqt: Path) -> None:
        self.members: dict[str, Member] = defaultdict(Member)
        self.bases: dict[str, list[str]] = {}
        self.aliases: dict[str, str] = {}
        self.modules: dict[str, set[str]] = defaultdict(set)
        for stub in pyqt.glob("Qt*.pyi"):
            self._read_stub(ast.parse(stub.read_text(encoding="utf-8")).body, f"qgis.PyQt.{stub.stem}")
        for module in ("core", "gui"):
            for file in (source / "python/PyQt6" / module).rglob("*.sip.in"):
                self._read_sip(file.read_text(encoding="utf-8"), f"qgis.{module}")
            for file in (source / "python/PyQt6" / module).rglob("*.py*"):
                self._read_additions(file, f"qgis.{module}")
        for file in source.glob("python/PyQt6/core/*.sip"):
            for name in re.findall(r"^%Exception +(\w+)", file.read_text(encoding="utf-8"), re.M):
                self._add("qgis.core", [], name)
        for file in (source / "python/PyQt/PyQt").glob("Qt*.py.in"):
            self._read_additions(file, f"qgis.PyQt.{file.name.partition('.')[0]}")

    def find(self, name: str) -> str | None:
        """Where it is declared, through aliases and base classes."""
        owner, _, last = name.rpartition(".")
        owners = self.lineage(self.find(owner) or "?") if owner else [""]
        found = next((item for each in owners if (item := f"{each}.{last}".lstrip(".")) in self.members), None)
        return self.aliases.get(found, found) if found and self.aliases.get(found) in self.members else found

    def lineage(self, name: str) -> Iterator[str]:
        yield name
        for base in self.bases.get(name, ()):
            yield from self.lineage(base)

    def _add(self, module: str, scope: list[str], name: str, text: str = "") -> str:
        dotted = ".".join([*scope, name])
        self.modules[module].add(dotted.partition(".")[0])
        self.members[dotted].words.update(re.findall(r"\w+", text))
        self.members[dotted].deprecated &= "/Deprecated" in text or ",Deprecated" in text
        return dotted

    def _read_stub(self, body: list[ast.stmt], module: str, *scope: str) -> None:
        for node in body:
            if isinstance(node, ast.ClassDef):
                bases = [ast.unparse(base).rpartition(".")[2] for base in node.bases]
                self.bases[self._add(module, [*scope], node.name)] = [base for base in bases if base != node.name]
                self._read_stub(node.body, module, *scope, node.name)
            elif isinstance(node, ast.FunctionDef):
                self._add(module, [*scope], scope[-1] if node.name == "__init__" else node.name, ast.unparse(node))
            elif isinstance(node, (ast.Assign, ast.AnnAssign)):
                self._add(
                    module, [*scope], ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
                )

    def _read_sip(self, text: str, module: str) -> None:
        scope: list[str] = []
        for statement, end in re.findall(r"([^;{}]*)([;{}])", _IGNORED.sub("", text)):
            statement = re.sub(r"\b(public|protected|private|signals)( slots)?:", "", statement).strip()
            if end == "{":
                opened = _SCOPE.search(re.sub(r"/[^/]*/", "", statement))
                name = _python_name(statement, opened[2]) if opened else "?"
                bases = re.findall(r"Q\w+", opened[3] or "") if opened and "enum" not in opened[1] else []
                self.bases[self._add(module, scope, name, statement)] = bases
                scope.append(name)
            elif end == "}":  # after the values of an enum, which Qt 6 keeps in its scope
                for value in re.findall(r"(\w+)([^,]*)", statement):
                    self._add(module, scope, _python_name(value[1], value[0]))
                del scope[-1:]
            elif named := re.search(r"(\w+)\s*\(", statement) or re.search(r"(\w+)\s*(/.*/)?$", statement):
                self._add(module, scope, _python_name(statement, named[1]), statement)

    def _read_additions(self, file: Path, module: str) -> None:
        for name, value in _ASSIGNED.findall(file.read_text(encoding="utf-8")):
            owner, _, last = name.rpartition(".")
            self.aliases.setdefault(self._add(module, [self.aliases.get(owner, owner)] * bool(owner), last), value)


def _python_name(declaration: str, name: str) -> str:
    renamed = re.search(r"PyName=(\w+)", declaration)
    return renamed[1] if renamed else name
