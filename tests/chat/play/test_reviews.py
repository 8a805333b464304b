"""Reviews, as players meet them."""

from tests.club_days import resign
from tests.games import first_win


async def test_a_review_says_lost_only_with_proof(world):
    await world.ann.says("play caprice", seed="1")
    await world.ann.moves("1f")
    assert "still going" in (await world.ann.says("review")).text
    review = await world.ann.presses(await resign(world.ann), "Review")
    assert "could still be won" in review.text and "Lost" not in review.text and review.picture


async def test_a_review_of_a_win_finds_the_wasted_moves(world):
    record = first_win("caprice")
    await world.ann.says("play caprice", seed=record["seed"])
    await world.ann.moves(["3-f5", "f5-3"] * 3 + record["moves"])
    review = await world.ann.says("review")
    assert "par +" in review.text and "in moves " in review.text and "Better:" in review.text
