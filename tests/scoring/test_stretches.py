import pytest

from bot.scoring.stretches import slowed, stretches

STEADY = range(9)  # eight cards, one a move


def slow(wasted, after=0):
    return [*STEADY[: after + 1], *[after] * wasted, *STEADY[after + 1 :]]


@pytest.mark.parametrize(
    ("pace", "other", "told"),
    [
        (STEADY, STEADY, "CCCCCCCC"),
        (STEADY, slow(1, after=7), "CCCCCCCA"),
        (slow(5), STEADY, "CCCCCCCC"),
        (slow(6, after=2), slow(9, after=5), "CCBBBAAA"),
        (STEADY[:4], STEADY, "CCCNNNNN"),
        (STEADY[:6], STEADY[:3], "CCAAANNN"),  # further than a house that lost
        (STEADY[:3], (), "DDNNNNNN"),
        ([0, 1, 2, 1], STEADY, "CNNNNNNN"),  # a card that was taken back is not home
        ([0], STEADY, "NNNNNNNN"),
    ],
)
def test_each_stretch_is_held_against_the_other_game(pace, other, told):
    assert "".join(each.name[0] for each in stretches(pace, other, 8)) == told


def test_a_slowed_pace_keeps_its_course_and_ends_on_its_last_move():
    assert slowed([0, 0, 1, 2], 6) == (0, 0, 0, 0, 1, 1, 2)
