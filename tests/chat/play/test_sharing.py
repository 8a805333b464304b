"""Sharing a game."""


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


async def finish(person, table, line):
    await person.types(table, line)
    return await person.presses(await person.picks(table, "Finish"), "Resign")
