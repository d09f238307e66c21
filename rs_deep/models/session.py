"""onnxruntime sessions, on the best device that works."""

from __future__ import annotations

import re
import threading
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from typing import Any

from rs_deep import compute
from rs_deep.errors import RsDeepError
from rs_deep.i18n import tr
from rs_deep.packages import require

_CPU = "CPUExecutionProvider"
_PROVIDERS = {
    "cuda": "CUDAExecutionProvider",
    "directml": "DmlExecutionProvider",
    "coreml": "CoreMLExecutionProvider",
    "cpu": _CPU,
}
_TRIED = ("cuda", "cpu")  # the others run only when they are asked for
# TensorFloat-32 would move pixels near a decision; trying every algorithm costs seconds for each window shape.
_PROVIDER_OPTIONS = {"cuda": {"use_tf32": "0", "cudnn_conv_algo_search": "HEURISTIC"}}


class Session:
    """An ONNX graph, ready to run. Each call takes one CPU thread: the engine runs one window on each core."""

    def __init__(self, content: bytes, name: str) -> None:
        self._content, self._name = content, name
        require("onnxruntime")
        self.device, self._session = _open(content, name, compute.current().device)
        # DirectML allows one call at a time.
        self._turn: AbstractContextManager[Any] = threading.Lock() if self.device == "directml" else nullcontext()

    def __reduce__(self) -> tuple[Any, ...]:
        return Session, (self._content, self._name)

    def use_idle_threads(self, idle: int) -> None:
        """Where few calls fit in the run's memory, its other threads help with those."""
        if idle and self.device == "cpu":
            self._session = None
            release_sessions()
            self._session = _open(self._content, self._name, "cpu", 1 + idle)[1]

    @property
    def inputs(self) -> list[Any]:
        """onnxruntime's name, shape and type of each input."""
        return self._session.get_inputs()

    @property
    def outputs(self) -> list[Any]:
        return self._session.get_outputs()

    def run(self, feeds: Mapping[str, Any], outputs: Sequence[str] | None = None) -> list[Any]:
        try:
            with self._turn:
                return self._session.run(outputs, feeds)
        except Exception as error:  # onnxruntime's exceptions share no other base
            raise _failure(self._name, error) from error


def release_sessions() -> None:
    """Free the memory of the sessions that were kept for the next run."""
    _open.cache_clear()


@lru_cache(maxsize=8)
def _open(content: bytes, name: str, wanted: str, threads: int = 1) -> tuple[str, Any]:
    import onnxruntime

    installed = [device for device, provider in _PROVIDERS.items() if provider in onnxruntime.get_available_providers()]
    for device in (
        [device for device in installed if device in _TRIED] if wanted == "auto" else [wanted] * (wanted in installed)
    ):
        try:
            session = _create(content, device, threads)
        except Exception as error:
            if wanted != "auto" or device == "cpu":
                raise _failure(name, error) from error
        else:
            # A provider whose libraries are missing is dropped in favour of the CPU's without an exception.
            if session.get_providers()[0] == _PROVIDERS[device]:
                return device, session
    raise RsDeepError(tr("The installed onnxruntime cannot run on the device {device}.").format(device=wanted))


def _create(content: bytes, device: str, threads: int) -> Any:
    import onnxruntime

    if device == "cuda" and hasattr(onnxruntime, "preload_dlls"):
        onnxruntime.preload_dlls()  # finds the CUDA libraries that pip installed
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    options.enable_mem_pattern = False  # it takes a third more memory for each thread, and saves no time
    options.add_session_config_entry("session.load_model_format", "ONNX")
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    providers = [] if device == "cpu" else [(_PROVIDERS[device], _PROVIDER_OPTIONS.get(device, {}))]
    return onnxruntime.InferenceSession(content, options, providers=[*providers, _CPU], enable_fallback=False)


def _failure(name: str, error: Exception) -> RsDeepError:
    if newest := re.search(r"domain ai\.onnx is till opset (\d+)", str(error)):
        message = tr(
            "The model {file} is too new for the installed onnxruntime: export it with opset {opset} or lower."
        )
        return RsDeepError(message.format(file=name, opset=newest[1]))
    reason = " ".join(str(error).split())[-200:].rstrip(".")
    return RsDeepError(tr("The model {file} cannot be run: {reason}.").format(file=name, reason=reason))
