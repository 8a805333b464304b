"""Sequences that are nearly the same are found among many, with few comparisons."""

import random

from bot.scoring import likeness
from bot.scoring.likeness import lookalikes


def test_a_copy_with_a_few_changes_is_found_among_strangers():
    chance = random.Random(1)
    sequences = {key: chance.choices(range(40), k=60) for key in range(200)}
    sequences[200] = [*sequences[7][:20], 99, 98, *sequences[7][21:]]
    found = lookalikes(sequences, 0.9)
    assert {key: each.other for key, each in found.items()} == {200: 7, 7: 200}
    assert found[200].share == 2 * 59 / 121


def test_a_crowd_with_one_line_takes_few_comparisons_each(monkeypatch):
    made, matcher = [], likeness.SequenceMatcher
    monkeypatch.setattr(likeness, "SequenceMatcher", lambda *a, **k: made.append(1) or matcher(*a, **k))
    assert len(lookalikes(dict.fromkeys(range(300), range(30)), 0.9)) == 300
    assert len(made) <= 600
