"""A model's card in a few lines, for the dialog and for the manual."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from rs_deep.foreign.metadata import read_metadata
from rs_deep.i18n import tr
from rs_deep.models.card import METADATA_KEY, Card
from rs_deep.models.file import read_onnx


def facts_of_card(card: Card, most: int = 1000) -> dict[str, str]:
    """Lists are cut after `most` items."""
    bands = _listed(card.bands, most)
    if card.wavelengths_nm:
        bands = f"{len(card.wavelengths_nm)}, {min(card.wavelengths_nm):.0f}–{max(card.wavelengths_nm):.0f} nm"
    facts = {
        tr("Classes"): _listed([item.name for item in card.classes], most),
        tr("Bands"): bands,
        tr("Resolution"): f"{card.resolution_m:.3g} m" if card.resolution_m else "",
        tr("Scores"): _listed(
            [f"{name.replace('_', ' ')} {score:.3g}" for name, score in card.scores.items()], most // 4
        ),
        tr("Licence"): card.licence,
    }
    return {name: text for name, text in facts.items() if text}


def facts_of_file(path: Path, most: int) -> tuple[str, dict[str, str]]:
    """The name and the facts of one of our models, or of what another's metadata tells."""
    entries = read_onnx(path)[1]
    if METADATA_KEY in entries:
        card = Card.from_json(entries[METADATA_KEY], path.name)
        return card.name, facts_of_card(card, most)
    metadata = read_metadata(entries, path.name)
    facts = facts_of_card(Card("", path.name, resolution_m=metadata.resolution_m))
    return path.name, {tr("Classes"): _listed(metadata.names, most), **facts} if metadata.names else facts


def _listed(items: Sequence[str], most: int) -> str:
    return ", ".join(items[:most]) + (f", … ({len(items)})" if len(items) > most else "")
