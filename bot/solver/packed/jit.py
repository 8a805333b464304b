"""Compiling with numba, and keeping what was compiled."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parents[1]

_DECORATED = b"from bot.solver.packed.jit import"
# What compiled code takes its constants and layouts from. Rules and weights reach it as data.
_ALSO_COMPILED_IN = (
    "../solitaire/cards.py",
    "packed/structs.py",
    "profiles/house.py",
    "profiles/klondike.py",
)


def borrowing(function: Function) -> Function:
    """Compile at the first call, or load what an earlier process compiled.

    The code must make no array. Without reference counts it runs several times faster.
    """
    folder = cache_folder()
    # numba reads this setting as it decorates.
    numba.config.CACHE_DIR = str(folder or "")  # type: ignore[attr-defined]
    njit: Any = numba.njit  # its type stubs lack these options
    decorate = njit(
        cache=folder is not None, no_cfunc_wrapper=True, _nrt=False, forceinline=True, error_model="numpy"
    )
    return cast(Function, decorate(function))


@cache
def cache_folder() -> Path | None:
    """The first place that can hold compiled code, if any can."""
    name = f"samedeal-{_fingerprint()}"
    for parent in _cache_parents():
        try:
            (parent / name).mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=parent / name).close()
        except OSError:
            continue
        return parent / name
    return None


def _cache_parents() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen)
    yield _PACKAGE / "__pycache__"
    if user := os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA"):
        yield Path(user) / "samedeal"
    if home := os.environ.get("HOME"):
        yield Path(home) / ("Library/Caches" if sys.platform == "darwin" else ".cache") / "samedeal"


def _fingerprint() -> str:
    """numba misses edits to what a function uses from other files, so each version gets its own folder."""
    sources = [path.read_bytes() for path in sorted(_PACKAGE.rglob("*.py"))]
    sources = [source for source in sources if _DECORATED in source]
    sources += [(_PACKAGE / name).read_bytes() for name in _ALSO_COMPILED_IN]
    return hashlib.sha256(b"\0".join(sources)).hexdigest()[:16]
