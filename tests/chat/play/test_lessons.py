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
    ranked = await world.ann.says(f"play {game}")
    assert "Lesson" not in ranked.buttons and world.moves_of(world.ann) == []
