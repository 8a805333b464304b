"""From a fresh copy to a first move in the demo, against a released commit; and the waits of a first start.

Run `python -m benchmarks.first_move`. It takes about three minutes, needs Chromium and pip's index, and
measures what is committed. It exits with 1 if a target is missed.
"""

import argparse
import asyncio
import os
import signal
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.solitaire.games import GAMES
from tests.browser import DemoPage, chromium
from tests.loopback.payloads import text_of
from tests.loopback.players import Player
from tests.loopback.process import PATIENCE, ROOT, Process, samedeal, until
from tests.loopback.server import TOKEN, loopback_discord

MOST_SHARE = 0.5  # of the released commit's time to a first move
MOST_WAIT = 0.25  # of the time that the released commit takes to compile
_OF_THIS_SHELL = ("SAMEDEAL_", "DISCORD_", "NUMBA_", "PYTHONPATH", "MAKE", "VIRTUAL_ENV")


def _cache_packages(folder: Path) -> None:
    """So that neither commit pays for the downloads."""
    pip = [sys.executable, "-m", "pip", "download", "-qq", "--disable-pip-version-check"]
    subprocess.run([*pip, "-c", "constraints.txt", "--dest", folder, ".[demo]", "pip"], cwd=ROOT, check=True)


def _unpack(commit: str, folder: Path) -> None:
    folder.mkdir()
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True)
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)


@asynccontextmanager
async def _make_run(folder: Path) -> AsyncIterator[Process]:
    environment = {name: value for name, value in os.environ.items() if not name.startswith(_OF_THIS_SHELL)}
    make = await asyncio.create_subprocess_exec(
        *("make", "run", "ARGS=--no-browser", f"PYTHON={sys.executable}"),
        cwd=folder,
        env=environment | {"XDG_DATA_HOME": str(folder / "data")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    process = Process(make)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(make.pid, signal.SIGTERM)
        await process.ending()


async def _released(browser: Any, commit: str, folder: Path) -> tuple[float, float]:
    """Its time to a first move, and how much of that it spent compiling."""
    began = time.perf_counter()
    _unpack(commit, folder)
    async with _make_run(folder) as demo:
        await demo.line_with("Compiling the solver")
        compiling = time.perf_counter()
        await demo.line_with("this starts the demo")
        compiled = time.perf_counter()
        await _first_move(browser, demo)
        return time.perf_counter() - began, compiled - compiling


async def _current(browser: Any, folder: Path) -> tuple[float, dict[str, float]]:
    """Its time to a first move, and then to each game's daily."""
    began, waits = time.perf_counter(), {}
    _unpack("HEAD", folder)
    async with _make_run(folder) as demo:
        page = await _first_move(browser, demo)
        seconds = time.perf_counter() - began
        for game in reversed(GAMES):
            await page.draft(f"play {game}")
            asked = time.perf_counter()
            assert " par " in await page.send(), game
            waits[game] = time.perf_counter() - asked
    return seconds, waits


async def _first_move(browser: Any, demo: Process) -> Any:
    page: Any = DemoPage(await browser.new_page(), demo)  # type: ignore[no-untyped-call]
    await page.tab.goto(await demo.line_with("http://127.0.0.1"))
    await page.settle()
    await page.command("play caprice")
    assert "Dealt a card to every column" in await page.click("Deal")
    return page


async def _first_start(folder: Path) -> tuple[dict[str, float], int]:
    """The real process, with nothing compiled: each answer's time, and how many dailies were put off."""
    settings = {"SAMEDEAL_DATABASE": str(folder / "club.db"), "DISCORD_TOKEN": TOKEN}
    settings |= {"NUMBA_CACHE_DIR": str(folder), "XDG_DATA_HOME": str(folder)}
    waits, put_off = {}, 0
    async with (
        loopback_discord() as discord,
        samedeal("run", discord_port=discord.port, clock=None, **settings) as bot,
    ):
        discord.deadline = PATIENCE
        await until(lambda: discord.gateway.logins)
        for number, game in enumerate(reversed(GAMES)):
            player = Player(discord, 2000 + number)
            for name, command, options in (
                ("daily", f"play {game}", {}),
                ("practice", f"play {game}", {"mode": "practice"}),
                ("seed", f"play {game}", {"seed": "1"}),
                ("hint", "hint", {}),
            ):
                asked = time.perf_counter()
                answer = await player.says(command, **options)
                text = answer.text
                if "Shuffling" in text:  # and the table follows
                    text = text_of(await list(discord.conversations.values())[-1].answers.get())
                waits[f"{game}, {name}"] = time.perf_counter() - asked
                refused = name in ("daily", "hint") and "still being set up" in text
                assert refused or "home ·" in text, text
                put_off += refused and name == "daily"
        await bot.stop()
    return waits, put_off


async def _run(commit: str, folder: Path) -> bool:
    async with chromium() as browser:
        now, in_demo = await _current(browser, folder / "current")
        before, compiling = await _released(browser, commit, folder / "released")
    print(f"A first move: {now:.1f} s, against {before:.1f} s at {commit} ({compiling:.1f} s compiling).")
    print(f"  Ratio {now / before:.2f}, target at most {MOST_SHARE}")
    on_discord, put_off = await _first_start(folder)
    met = now / before <= MOST_SHARE
    for place, waits in (("in the new demo", in_demo), ("on a real first start", on_discord)):
        slowest = max(waits, key=waits.__getitem__)
        print(f"The slowest of {len(waits)} answers {place}: {waits[slowest]:.2f} s ({slowest}).")
        print(f"  Ratio to compiling {waits[slowest] / compiling:.2f}, target at most {MOST_WAIT}")
        met &= waits[slowest] / compiling <= MOST_WAIT
    print(f"On the real start, {put_off} of {len(GAMES)} dailies answered that they were not ready yet.")
    return met


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.first_move")
    parser.add_argument("--against", default="470e39e", metavar="COMMIT")
    commit = parser.parse_args().against
    with TemporaryDirectory() as folder:
        _cache_packages(Path(folder) / "wheels")
        return 0 if asyncio.run(_run(commit, Path(folder))) else 1


if __name__ == "__main__":
    sys.exit(main())
