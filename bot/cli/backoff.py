"""Slowing a loop of failed starts, since Discord resets a token after 1,000 logins in a day."""

import asyncio
import hashlib
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

log = logging.getLogger(__name__)

_FREE_STARTS = 3
_FIRST_WAIT, _LONGEST_WAIT = 5, 900
_STEADY_AFTER = 900
_WAIT_UNCOUNTED = 120  # 720 starts a day


def wait_after(failures: int) -> int:
    """In seconds."""
    doublings = min(failures - _FREE_STARTS, 10)
    return min(_FIRST_WAIT << doublings, _LONGEST_WAIT) if doublings >= 0 else 0


@asynccontextmanager
async def backing_off(identity: str) -> AsyncIterator[None]:
    """A start counts as failed until it has lasted or been asked to stop, so a kill counts too."""
    file = user_data_path("samedeal") / f"starts-{hashlib.sha256(identity.encode()).hexdigest()[:12]}"
    failures = _failures(file)
    if wait := wait_after(failures):
        log.warning(
            "%s starts in a row failed, so this one waits %s s. To skip that, delete %s", failures, wait, file
        )
        await asyncio.sleep(wait)
    counted = _count(file)
    steady = asyncio.get_running_loop().call_later(_STEADY_AFTER, _forget, file)
    try:
        yield
    except asyncio.CancelledError:
        _forget(file)
        raise
    except Exception as error:
        if not counted:
            log.warning("%s Exiting in %s s, as %s cannot be written.", error, _WAIT_UNCOUNTED, file)
            await asyncio.sleep(_WAIT_UNCOUNTED)
        raise
    finally:
        steady.cancel()


def _failures(file: Path) -> int:
    """A byte for each, which a crash cannot leave half written."""
    try:
        return file.stat().st_size
    except OSError:
        return 0


def _count(file: Path) -> bool:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("ab") as marks:
            marks.write(b".")
    except OSError:
        return False
    return True


def _forget(file: Path) -> None:
    with suppress(OSError):
        file.unlink()
