"""A process that does one job at a time for a node. A thread would share the node's GIL.

The node sends a job's function and arguments. The worker answers with pieces of output, asks for
each item of input as it needs it, and says when it is done. All of it is pickled, over pipes that
only these two processes hold.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import IO, Any, NamedTuple

from domain.core.refusal import Refusal

_NICENESS = 10
"""Play comes first, yet a busy machine still gives a job about a quarter of a core."""
_PIECE_BYTES = 256 * 1024


class Signal(Enum):
    NEXT_INPUT = auto()
    NO_MORE_INPUT = auto()
    DONE = auto()


class WorkerFailed(Exception):
    """The job raised an error, or its process died."""


class _Raised(NamedTuple):
    """An exception with its own constructor cannot be unpickled, so it is sent in parts."""

    kind: type[Exception]
    args: tuple[Any, ...]
    attributes: dict[str, Any]


class Worker:
    """The node's end. All but `kill` block."""

    def __init__(self) -> None:
        start = f"from {__name__} import serve; serve()"
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", start],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        )
        assert self._process.stdin
        assert self._process.stdout
        self._to, self._from = self._process.stdin, self._process.stdout

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def exchange(self, message: object, write: Callable[[bytes], object]) -> Signal:
        """Sends a job or its next input, and writes out its output until it needs more or ends."""
        try:
            _send(self._to, message)
            while isinstance(answer := pickle.load(self._from), bytes):
                write(answer)
        except (BrokenPipeError, EOFError, pickle.UnpicklingError):
            raise WorkerFailed(f"the worker ended with status {self._process.wait()}") from None
        if isinstance(answer, _Raised):
            error = answer.kind.__new__(answer.kind, *answer.args)
            vars(error).update(answer.attributes)
            raise error
        assert isinstance(answer, Signal)
        return answer

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._from.close()
        with suppress(OSError):
            self._to.close()


def serve() -> None:
    """The worker's end. It stops when its node does, as the pipes then close."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    gc.set_threshold(50_000, 20, 100)
    source, sink = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A game from another package may print.
    with suppress(EOFError, BrokenPipeError), sink:
        while True:
            _send(sink, _do_job(source, sink))
            gc.collect()


def _do_job(source: IO[bytes], sink: IO[bytes]) -> Signal | _Raised:
    def inputs() -> Iterator[Any]:
        while True:
            _send(sink, Signal.NEXT_INPUT)
            if (item := pickle.load(source)) is Signal.NO_MORE_INPUT:
                return
            yield item

    work, arguments = pickle.load(source)
    output = bytearray()
    try:
        for piece in work(inputs(), *arguments):
            output += piece
            while len(output) >= _PIECE_BYTES:
                _send(sink, bytes(output[:_PIECE_BYTES]))
                del output[:_PIECE_BYTES]
    except Refusal as refusal:
        return _Raised(type(refusal), refusal.args, vars(refusal))
    except Exception:
        return _Raised(WorkerFailed, (traceback.format_exc(),), {})
    _send(sink, bytes(output))
    return Signal.DONE


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()
