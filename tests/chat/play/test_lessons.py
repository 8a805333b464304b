"""Lessons, as players meet them."""

import re

import pytest

from bot.solitaire.games import GAMES


@pytest.mark.parametrize("game", GAMES)
async def test_the_lesson_can_be_followed_word_for_word(world, game):
    ranked = await world.ann.says(f"play {game}")
    table = await world.ann.presses(ranked, "Lesson")
    for step in range(1, 6):
        advice = table.text.split(f"step {step} of 5.**")[1].splitlines()[0]
        if named := re.search(r"Tap \*\*(\w+)", advice):
            await world.ann.presses(table, named[1])
        else:
            source, again, target = re.search(
                r"tap column (\d+)(?:, then (?:(it)|column (\d+)))?", advice
            ).groups()
            await world.ann.taps(table, *filter(None, [source, again and source, target]))
    assert "That's all" in table.text
    ranked = await world.ann.presses(table, f"Play {GAMES[game].name}")
    assert "Ranked" in ranked.text
    assert "Lesson" not in ranked.buttons and world.moves_of(world.ann) == []


@pytest.mark.parametrize("game", GAMES)
async def test_any_lesson_can_be_had_again_from_its_start(world, game):
    first = await world.ann.presses(await world.ann.says("help"), f"{GAMES[game].name} lesson")
    start = first.text, first.alt
    await world.ann.moves("d d")
    again = await world.ann.presses(await world.ann.says("rules", game=game), "Lesson")
    assert "step 1 of 5" in again.text and (again.text, again.alt) == start
