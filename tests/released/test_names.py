"""Python names, the command line and the settings."""

import inspect
import json
import pkgutil
from datetime import time
from importlib import import_module

import pytest
import typer.main

from bot.cli import app
from bot.settings import load_settings
from tests.released.club import RELEASE

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")

P = inspect.Parameter


def released_names():
    """`names.txt` has each module, then its names indented, with the parameters of those that take any."""
    for line in (RELEASE / "names.txt").read_text("utf-8").splitlines():
        if not line.startswith(" "):
            module = line
            continue
        name, called, parameters = line.strip().partition("(")
        yield f"{module}:{name}", inspect.signature(eval(f"lambda {parameters[:-1]}: 0")) if called else None


def calls(old):
    """The shortest and the longest, by position and by keyword. Each argument is its parameter's name."""
    kinds = {each.kind for each in old.parameters.values()}
    named = [each for each in old.parameters.values() if each.kind not in (P.VAR_POSITIONAL, P.VAR_KEYWORD)]
    for given in ([each for each in named if each.default is P.empty], named):
        for last_by_position in (P.POSITIONAL_ONLY, P.POSITIONAL_OR_KEYWORD):
            yield (
                [each.name for each in given if each.kind <= last_by_position],
                {each.name: each.name for each in given if each.kind > last_by_position},
            )
    args = [each.name for each in named if each.kind < P.KEYWORD_ONLY]
    keywords = {each.name: each.name for each in named if each.kind is P.KEYWORD_ONLY}
    yield (
        args + ["any"] * 20 * (P.VAR_POSITIONAL in kinds),
        keywords | ({"any": "any"} if P.VAR_KEYWORD in kinds else {}),
    )


def check_calls(thing, old):
    new = inspect.signature(thing)
    for args, keywords in calls(old):
        for name, value in new.bind(*args, **keywords).arguments.items():
            if isinstance(value, str) and value != name:
                raise TypeError(f"{value} is now taken as {name}")


def test_every_python_name_resolves_and_takes_its_old_calls():
    names, lost = dict(released_names()), {}
    for path, old in names.items():
        try:
            thing = pkgutil.resolve_name(path)
            if old is not None:
                check_calls(thing, old)
        except (ImportError, AttributeError, TypeError) as error:
            lost[path] = str(error)
    assert len(names) == 1747
    assert lost == {}


@pytest.mark.parametrize(
    ("command", "words"), json.loads((RELEASE / "command_line.json").read_text("utf-8")).items()
)
def test_a_command_keeps_its_flags_and_arguments_and_demands_no_more(command, words):
    found = typer.main.get_command(app)
    for name in command.split()[1:]:
        found = found.commands[name]
    flags = {word for word in words if word.startswith("-")}
    assert flags <= {flag for each in found.params for flag in (*each.opts, *each.secondary_opts)}
    arguments = [word for word in words if word not in flags]
    now = [each.name for each in found.params if each.param_type_name == "argument"]
    assert now[: len(arguments)] == [word.strip("[]") for word in arguments]
    assert {each.name for each in found.params if each.required} <= set(arguments)


def test_every_setting_is_still_read_from_its_variable(monkeypatch):
    settings = {
        "database": ("old.db", "old.db"),
        "health_host": ("localhost", "localhost"),
        "health_port": ("8123", 8123),
        "par_seconds": ("2.5", 2.5),
        "pool": ("3", 3),
        "rollover": ("18:30", time(18, 30)),
        "shard_count": ("4", 4),
        "shards": ("0-3", "0-3"),
        "timezone": ("Europe/Paris", "Europe/Paris"),
    }
    monkeypatch.setenv("DISCORD_TOKEN", "not a token")
    for name, (text, _) in settings.items():
        monkeypatch.setenv(f"SAMEDEAL_{name.upper()}", text)
    loaded = load_settings()
    assert loaded.token.get_secret_value() == "not a token"
    assert [getattr(loaded, name) for name in settings] == [value for _, value in settings.values()]


@pytest.mark.filterwarnings("error::DeprecationWarning")
def test_a_tool_that_looks_over_loaded_modules_is_not_warned():
    assert import_module("bot.chat.tapping").__file__.endswith("tapping.py")
