"""Bring i18n/*.ts in line with the `tr` calls in the source, and compile them: python -m scripts.translations."""

from __future__ import annotations

import ast
import subprocess
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from scripts.headless import ROOT

LANGUAGES = {"es": "es", "fr": "fr", "zh": "zh_CN"}
FOLDER = ROOT / "i18n"
NOTE = "Machine-translated and not yet reviewed by a native speaker."


def messages() -> list[str]:
    """Every text that is given to `tr`, in the order of the source."""
    found = []
    for path in sorted((ROOT / "rs_deep").rglob("*.py")):
        nodes = ast.walk(ast.parse(path.read_bytes()))
        calls = [node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr"]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if not isinstance(call.args[0], ast.Constant):
                raise SystemExit(f"{path}:{call.lineno}: tr takes a literal.")
            found.append(str(call.args[0].value))
    return list(dict.fromkeys(found))


def path_of(language: str) -> Path:
    return FOLDER / f"rsdeep_{language}.ts"


def translations(language: str) -> dict[str, str]:
    if not path_of(language).exists():
        return {}
    entries = ElementTree.parse(path_of(language)).iter("message")
    return {entry.findtext("source", ""): entry.findtext("translation", "") for entry in entries}


def document(language: str, sources: list[str], known: dict[str, str]) -> str:
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>", f"<!-- {NOTE} -->"]
    lines += [f'<TS version="2.1" language="{LANGUAGES[language]}">', "<context>", "<name>RsDeep</name>"]
    for source in sources:
        text = known.get(source, "")
        state = "" if text else ' type="unfinished"'
        lines += ["<message>", f"  <source>{escape(source)}</source>"]
        lines += [f"  <translation{state}>{escape(text)}</translation>", "</message>"]
    return "\n".join([*lines, "</context>", "</TS>", ""])


def main() -> None:
    sources = messages()
    for language in LANGUAGES:
        known = translations(language)
        path_of(language).write_text(document(language, sources, known), encoding="utf-8")
        subprocess.run(["lrelease", "-silent", str(path_of(language))], check=True)
        print(f"{path_of(language)}: {sum(not known.get(text) for text in sources)} of {len(sources)} to translate")


if __name__ == "__main__":
    main()
