"""Organising and playing tournaments on the simulated Discord."""

import re

from tests.club_days import member
from tests.discord_world import Shown

HOUR, DAY = 3_600, 86_400
WIN, FAIR, POOR = None, 25, 1  # how much of a deal's winning line to play
_CARD = re.compile(r"## .* · (live|finished|cancelled)\n")


def manager(world, channel=None):
    return member(world, "Meg", channel, manage_guild=True)


async def create(organiser, **options):
    defaults = {"name": "Cup", "game": "caprice", "deals": 1, "duration": "2h"}
    return await organiser.says("tournament create", **defaults | options)


async def drawn(world, people, **options):
    """A knockout or Swiss in its first round, seeded in this order. Returns its organiser."""
    meg = manager(world)
    await create(meg, start="in 1h", **options)
    for person in people:
        await person.says("tournament join")
    await world.env.advance_time(HOUR)
    return meg


async def finish(world, person, length):
    """Play that much of the current game's winning line, and resign if it is not the whole."""
    ((line,),) = world.sql(
        "SELECT par_line FROM deals JOIN attempts ON deal_id = deals.id "
        "JOIN players ON current_attempt_id = attempts.id WHERE players.id = ?",
        person.user.id,
    )
    shown = await person.moves(line.split()[:length])
    return shown if length is WIN else await person.presses(await person.says("resign"), "Resign")


async def play(world, person, length, **options):
    await person.says("tournament play", **options)
    return await finish(world, person, length)


def posts(channel, words=""):
    """What the bot has said there in public, apart from tournaments' live cards."""
    return [each for each in _public(channel) if words in each.text and not _CARD.match(each.text)]


def event_cards(channel):
    return [each for each in _public(channel) if _CARD.match(each.text)]


def _public(channel):
    return [Shown(each) for each in channel.history() if not each.flags.ephemeral]


def headings(channel):
    return [each.text.splitlines()[0].removeprefix("## ") for each in posts(channel)]


def rows(shown):
    """The lines of standings or of matches."""
    return [line.removeprefix("▫️ ") for line in shown.text.splitlines() if line.startswith(("`", "▫️"))]


def crowd(world, count):
    """Enter strangers with the most awkward names in the latest tournament."""
    guild = world.guilds[world.channel.id].id
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
    world.sql(f"{numbers} INSERT INTO players (id) SELECT i FROM n WHERE true ON CONFLICT DO NOTHING", count)
    world.sql(
        f"{numbers} INSERT INTO members (guild_id, player_id, name) SELECT ?, i, ? FROM n "
        "WHERE true ON CONFLICT DO NOTHING",
        count,
        guild,
        "@everyone <@1> **_`" + "|" * 13,
    )
    world.sql(
        f"{numbers} INSERT INTO entrants (tournament_id, player_id, seed, withdrawn, champion) "
        "SELECT (SELECT max(id) FROM tournaments), i, i, false, false FROM n",
        count,
    )
