import re

import pytest

from tests.club_days import play
from tests.competing import create, manager, rows


def sams(shown):
    return re.findall(r"Sam \\#[0-9]{4}", shown.text)


@pytest.mark.both_databases
async def test_namesakes_are_told_apart_in_the_same_way_everywhere(world):
    first, second = world.join("Sam"), world.join("S\u200dam\u3164")
    await world.join("Ann", world.server()).says("daily")
    await play(world, (first, 3), (second, 2), (world.ann, 1))
    board = await world.ann.says("leaderboard")
    one, other = sams(board)
    assert one != other and "**Ann** (you)" in board.text
    assert sams(await world.ann.says("stats", player=second.actor)) == [other]
    await create(manager(world))
    for person in (first, second):
        await person.says("tournament join")
    assert sams(await world.ann.says("tournament standings")) == [one, other]
    challenge = await first.says("duel", opponent=second.actor)
    assert sams(challenge) == [one]
    assert sams(await second.presses(challenge, "Accept")) == [other]


async def test_blank_names_are_shown_and_told_apart(world):
    await play(world, (world.join("\u3164"), 2), (world.join("\u2800"), 1))
    assert len(set(re.findall(r"\? \\#[0-9]{4}", " ".join(rows(await world.ann.says("leaderboard")))))) == 2


async def test_a_tournaments_name_is_taken_as_it_looks(world):
    meg, emoji = manager(world), "<a:party_trophy:123456789012345678>"
    assert "a name of 1 to 60" in (await create(meg, name="\u3164")).text
    name = f"Spring Cup for all comers {emoji} two"
    answer = await create(meg, name=name)
    assert "opens now" in answer.text and "12345" not in answer.text
    (label,) = (await meg.is_offered("tournament join", "name", emoji)).values()
    assert label.startswith("Spring Cup for all comers :party_trophy: two ·")
    assert "already on" in (await create(meg, name=f"{name}\u2800")).text
    assert "You are in" in (await meg.says("tournament join", name=name)).text
