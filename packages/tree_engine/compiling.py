"""How numba compiles the loops."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numba import config, njit
from numba.core.caching import FunctionCache
from numba.core.registry import CPUDispatcher

PLAIN_PYTHON = config.DISABLE_JIT  # type: ignore[attr-defined]


class Part(CPUDispatcher):
    """A function that is compiled only for other compiled code. Python runs it as plain Python.

    There, a bad index is an error and not a crash. And compiling is quicker, since it need not
    build the bridges that a call from Python would cross.
    """

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        with np.errstate(over="ignore"):  # See `wrapping`.
            return self.py_func(*args, **kwargs)


def part(**options: Any) -> Callable:
    """A decorator that makes a `Part`, with these options for numba."""
    options |= {"nopython": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}

    def decorate(function: Callable) -> Callable:
        return function if PLAIN_PYTHON else Part(function, targetoptions=dict(options))

    return decorate


# An inner function makes no array, so numba need not count references to arrays in it (`_nrt`).
# With the counting, a tree takes up to 2.5 times as long.
inner = part(error_model="numpy", forceinline=True, _nrt=False)
# Without the counting numba cannot return a slice, so a function that does is pasted in instead.
pasted = part(inline="always")
allocating = part()  # For a function that does make arrays.
# The compiler assumes that signed integers never overflow. Unsigned ones may, and Python's cannot.
wrapping: Any = int if PLAIN_PYTHON else np.uint64

# numba notices an edit only in a function's own file, but these files call each other.
_SOURCES = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
EDITION = hashlib.sha256(_SOURCES).hexdigest()[:12]


class OptionalCache(FunctionCache):
    """numba's cache only saves time, so a full disk or a damaged file must not stop a fit."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # Unpickling a damaged file can raise nearly anything.
            self.forget()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        try:
            super().save_overload(sig, data)
        except Exception:  # Saving also reads the index, which may still be damaged.
            self.forget()

    def forget(self) -> None:
        """Empty the index, which may be damaged, or name a file that was never replaced."""
        with suppress(OSError):
            self.flush()


def compiled(function: Callable) -> Callable:
    """Compile a function that Python calls, and keep the result on disk for the next time."""
    if PLAIN_PYTHON:
        return function
    function.__qualname__ += f"_{EDITION}"  # The cache's files are named after it.
    options: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    dispatcher = njit(**options)(function)
    with suppress(RuntimeError):  # If no folder can be written to, each process compiles afresh.
        dispatcher._cache = OptionalCache(function)
    return dispatcher
