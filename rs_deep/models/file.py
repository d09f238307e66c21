"""The model file: one ONNX graph with its card in the metadata."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rs_deep.errors import RsDeepError
from rs_deep.feedback import Feedback
from rs_deep.i18n import tr
from rs_deep.models import protobuf
from rs_deep.models.card import METADATA_KEY, Card, disagrees
from rs_deep.models.session import Session
from rs_deep.paths import with_extension

MOST_BYTES = 1 << 30
IR_VERSION = 8  # what every onnxruntime since 1.10 reads
OPSET = 17
_CLASS_OUTPUTS = ("logits", "probabilities")  # with a column for each class


@dataclass(frozen=True)
class Model:
    path: Path
    card: Card
    session: Session

    def run(self, feeds: Mapping[str, Any], outputs: Sequence[str] | None = None) -> list[Any]:
        return self.session.run(feeds, outputs)


def load_model(path: str | Path, job: str, feedback: Feedback | None = None) -> Model:
    """Open a model of this job, and say in the log which it is and where it runs."""
    path = model_path(path)
    content, metadata = read_onnx(path)
    card = _card(path, metadata)
    if card.job != job:
        message = tr("{file} is a model for another job: it is for {found}, and this needs one for {needed}.")
        raise RsDeepError(message.format(file=path.name, found=card.job, needed=job))
    session = open_session(content, path.name, feedback, card.name)
    widths = [item.shape[-1] for item in session.outputs if item.name in _CLASS_OUTPUTS and item.shape]
    if any(isinstance(width, int) and width != len(card.classes) for width in widths):
        raise disagrees(path.name, "classes")
    return Model(path, card, session)


def model_path(path: str | Path) -> Path:
    """A model that was saved without an extension was given one."""
    saved = with_extension(path, ".onnx")
    return saved if saved.is_file() else Path(path)


def open_session(content: bytes, file: str, feedback: Feedback | None = None, name: str = "") -> Session:
    """Make what `read_onnx` returned ready to run."""
    try:
        refers = protobuf.refers_to_other_files(content)
    except ValueError as error:
        raise _not_a_model(file) from error
    if refers:
        message = tr("The model {file} keeps its weights in other files: export it as one file.")
        raise RsDeepError(message.format(file=file))
    session = Session(content, file)
    if feedback:
        feedback.info(
            tr("Model: {name}, running on {device}.").format(name=name or file, device=session.device.upper())
        )
    return session


def read_card(path: str | Path) -> Card:
    """A model's card. Needs no onnxruntime.

    Args:
        path: The model file.
    """
    return _card(Path(path), read_onnx(path)[1])


def read_onnx(path: str | Path) -> tuple[bytes, dict[str, str]]:
    """The bytes and the metadata of any ONNX file."""
    path = model_path(path)
    try:
        if path.stat().st_size > MOST_BYTES:
            raise RsDeepError(tr("{file} is larger than the 1 GB that a model may have.").format(file=path.name))
        content = path.read_bytes()
        return content, protobuf.metadata(content)
    except OSError as error:
        message = tr("The model {file} cannot be read: {reason}.")
        raise RsDeepError(message.format(file=path, reason=error.strerror)) from error
    except ValueError as error:
        raise _not_a_model(path.name) from error


def save_model(model: Any, card: Card, path: str | Path) -> None:
    """Write an `onnx.ModelProto` with its card. Pass a staged path."""
    import onnx

    text = card.to_json()
    Card.from_json(text, Path(path).name)  # never write what would not open
    model.ir_version = IR_VERSION
    model.producer_name = "RS Deep"
    onnx.helper.set_model_props(model, {METADATA_KEY: text})
    Path(path).write_bytes(model.SerializeToString())


def _card(path: Path, metadata: dict[str, str]) -> Card:
    if METADATA_KEY not in metadata:
        message = tr("{file} is not an RS Deep model: run other ONNX models with Apply model (rsdeep:applymodel).")
        raise RsDeepError(message.format(file=path.name))
    return Card.from_json(metadata[METADATA_KEY], path.name)


def _not_a_model(file: str) -> RsDeepError:
    return RsDeepError(tr("{file} is not an ONNX model file, or it is damaged or incomplete.").format(file=file))
