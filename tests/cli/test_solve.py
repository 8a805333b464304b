import json

import pytest
from typer.testing import CliRunner

from bot.cli import app, solving
from bot.solitaire.deals import Deal
from bot.solitaire.games import CAPRICE
from bot.solitaire.records import read_record
from bot.solver.answers import Status
from tests.games import first_win

WIN = first_win("caprice")


def solve(*arguments):
    return CliRunner().invoke(app, ["solve", *map(str, arguments)], catch_exceptions=False)


def record(tmp_path, moves):
    path = tmp_path / f"{len(moves)}.json"
    path.write_text(json.dumps(WIN | {"moves": moves}))
    return path


def test_each_file_gets_a_line_whose_moves_finish_the_record(tmp_path):
    played = WIN["moves"][:-5]
    result = solve(record(tmp_path, played), record(tmp_path, WIN["moves"]), "--seconds", 60, "--json")
    first, second = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, result.stderr, first["status"]) == (0, "", "won")
    assert read_record(json.dumps(WIN | {"moves": played + first["moves"]}).encode()).replay().won
    assert second == {"status": "won", "moves": []}


def test_people_are_told_the_line_or_that_time_ran_out(tmp_path):
    assert "can be won in 1 more move\n" in solve(record(tmp_path, WIN["moves"][:-1])).stdout
    assert "unknown. No win was found" in solve(record(tmp_path, []), "--seconds", "1e-9").stdout


def test_a_bad_file_is_named_and_the_rest_are_solved(tmp_path):
    result = solve(record(tmp_path, ["f1-f2"]), "missing.json", record(tmp_path, WIN["moves"]))
    illegal, missing = result.stderr.splitlines()
    assert result.exit_code == 1
    assert "1.json: Move 1 (f1-f2) is illegal" in illegal
    assert missing.startswith("missing.json: Can't read")
    assert "already won" in result.stdout


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon", ""])
def test_a_bad_budget_is_refused_in_one_line(tmp_path, seconds):
    result = solve(record(tmp_path, []), "--seconds", seconds)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("--seconds needs a number above 0")
    assert result.stderr.count("\n") == 1


def test_the_progress_bar_keeps_to_standard_error(capsys, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    solution = solving._search(Deal(CAPRICE, "tune 1").start(), 1e-9, "[bold]a.json", shows_progress=True)
    printed = capsys.readouterr()
    assert solution.status is Status.UNKNOWN
    assert printed.out == ""
    assert "[bold]a.json" in printed.err
