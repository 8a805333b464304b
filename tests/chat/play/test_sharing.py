"""Sharing a game."""

import pytest

from tests.club_days import resign, stored
from tests.competing import DAY


async def test_a_shared_ranked_game_shows_no_cards_and_no_seed(world):
    table = await world.ann.says("play caprice")
    end = await finish(world.ann, table, "d")
    post = await world.ann.presses(end, "Share")
    ((seed,),) = world.sql("SELECT seed FROM deals WHERE game = 'caprice'")
    assert not post.private and post.picture is None and "Ann: **8 cards home**" in post.text
    assert seed not in str(post.message.components) and not set("♠♥♦♣") & set(post.text)
    assert "already shared" in (await world.ann.presses(end, "Share")).text

    his = await world.bob.presses(post, "Play")
    assert his.private and his.picture == table.picture and "Ranked" in his.text
    await world.env.advance_time(86_400)
    late = await world.bob.presses(post, "Play")
    assert "Unranked" in late.text and late.alt == his.alt


async def test_a_practice_seeds_board_counts_first_attempts(world):
    first = await finish(world.ann, await world.ann.says("play caprice", seed="1"), "1f")
    second = await finish(world.ann, await world.ann.presses(first, "Try again"), "1f 9f 2f")
    post = await world.ann.presses(second, "Share")
    assert "`1`" in post.text and "2nd try" in post.text
    his = await finish(world.bob, await world.bob.presses(post, "Play"), "1f 9f")
    for shown in (his, await world.bob.presses(post, "Board")):
        assert "`1.` **Bob** (you) · 10 cards home" in shown.text and "`2.` Ann · 9 cards home" in shown.text
    stranger = world.join("Cy", world.server())
    assert "Ann" not in (await finish(stranger, await stranger.says("play caprice", seed="1"), "d")).text


@pytest.mark.both_databases
async def test_the_first_attempt_with_a_move_counts(world):
    await world.ann.says("play caprice", seed="1")
    end = await resign(world.ann)
    for line in ("1f", "1f 9f"):
        end = await finish(world.ann, await world.ann.presses(end, "Try again"), line)
        assert end.text.count("(you)") == 1 and "`1.` **Ann** (you) · 9 cards home" in end.text
    assert "hinted" not in end.text


@pytest.mark.both_databases
async def test_a_look_at_par_before_that_attempt_marks_it(world):
    await world.ann.says("settings", table="text")
    await world.ann.says("play caprice", mode="practice")
    end = await resign(world.ann)
    assert "Move 1:" in (await world.ann.says("replay", line="par")).text
    table = await world.ann.presses(end, "Try again")
    assert "still going" in (await world.ann.says("replay", line="par")).text
    assert "cards home · hinted" in (await finish(world.ann, table, "d")).text


def squares(shown):
    return "".join(each for each in shown.text if each in "🟩🟨🟥🟦⬜")


@pytest.mark.both_databases
async def test_a_share_tells_the_game_against_the_houses_and_the_streak(world):
    await world.ann.says("settings", autoplay="off")
    await finish(world.ann, await world.ann.says("play caprice"), "d")
    # A house that sends 48 cards home at once, and then stalls.
    pace = " ".join(map(str, [*range(8, 57), *[56] * 200, *range(57, 105)]))
    world.sql("UPDATE pool SET house_pace = ?", pace)
    await world.env.advance_time(DAY)
    await world.ann.says("play caprice")
    line = stored(world, "par_line")
    end = await world.ann.moves(line)
    await world.restart()
    post = await world.ann.presses(end, "Share")
    assert squares(post).endswith("🟥🟩🟩🟩🟩") and "🟩" not in squares(post)[:4]
    assert "against the house: " in post.text and "behind, 4 ahead" in post.text
    assert "Streak: 2 days" in post.text

    await world.env.advance_time(DAY)  # as practice, the deal keeps the house's game
    await world.bob.says("settings", autoplay="off")
    await world.bob.presses(post, "Play")
    his = await world.bob.presses(await world.bob.moves(line), "Share")
    assert squares(his) == squares(post) and "Streak" not in his.text


async def test_a_deal_without_the_houses_pace_falls_back(world):
    await world.ann.says("settings", autoplay="off")
    await world.ann.says("play caprice")
    world.sql("UPDATE deals SET house_moves = 900")
    line = stored(world, "par_line")
    older = await world.ann.presses(await world.ann.moves(line), "Share")
    assert squares(older) == "🟩" * 8 and "the house (estimated): 8 ahead" in older.text

    table = await world.ann.says("play caprice", seed=stored(world, "seed"))
    end = await finish(world.ann, table, " ".join(line.split()[:45]))
    typed = await world.ann.presses(end, "Share")
    assert squares(typed).startswith("🟦") and squares(typed).endswith("⬜")
    assert "house" not in typed.text + end.text


async def test_in_text_mode_the_story_is_in_words(world):
    await world.ann.says("settings", table="text")
    post = await world.ann.presses(
        await finish(world.ann, await world.ann.says("play caprice"), "d"), "Share"
    )
    assert not squares(post) and "8 not reached" in post.text


async def test_a_deal_made_without_the_solver_keeps_its_pace(world):
    world.sql("DELETE FROM pool")
    await world.ann.says("play caprice", mode="practice")
    pace = stored(world, "house_pace").split()
    assert (pace[0], pace[-1], len(pace) - 1) == ("8", "104", stored(world, "house_moves"))


async def finish(person, table, line):
    await person.types(table, line)
    return await person.presses(await person.picks(table, "Finish"), "Resign")
