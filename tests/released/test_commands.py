"""`1.0.0/commands.json` has each slash command's options, as Discord was told them."""

import json
from math import inf

from tests.released.club import RELEASE

COMMANDS = json.loads((RELEASE / "commands.json").read_text("utf-8"))
_SUBCOMMAND, _GROUP = 1, 2


def usable(commands, above=""):
    """Each command that can be typed, with its options by name."""
    for command in commands:
        path, options = f"{above} {command['name']}".strip(), command.get("options", [])
        if any(each["type"] in (_SUBCOMMAND, _GROUP) for each in options):
            yield from usable(options, path)
        else:
            yield path, {each["name"]: each for each in options}


def losses(old, new):
    """What could be typed for an option then, and not now."""
    if new["type"] != old["type"]:
        yield "has another type"
    # With no choices at all it takes any value, the old ones among them.
    if offered := {each["value"] for each in new.get("choices") or []}:
        yield from (f"refuses {each}" for each in old.get("choices", ["free text"]) if each not in offered)
    if new.get("min_value", -inf) > old.get("min_value", min(_numbers(old), default=-inf)):
        yield "has a higher minimum"
    if new.get("max_value", inf) < old.get("max_value", max(_numbers(old), default=inf)):
        yield "has a lower maximum"


def _numbers(option):
    return [each for each in option.get("choices", []) if isinstance(each, int)]


async def test_every_slash_command_can_still_be_typed_as_it_was(club):
    bot = club.env.bot
    now, lost = dict(usable(await bot.http.get_global_commands(bot.application_id))), []
    assert COMMANDS.keys() - now.keys() == set()
    for command, options in COMMANDS.items():
        for name, old in options.items():
            found = losses(old, now[command][name]) if name in now[command] else ["is gone"]
            lost += [f"/{command} {name} {each}" for each in found]
        lost += [
            f"/{command} {name} is now required"
            for name, new in now[command].items()
            if new.get("required") and not options.get(name, {}).get("required")
        ]
    assert lost == []
