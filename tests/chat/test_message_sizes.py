"""Discord's limits, at the worst. simcord refuses a message that is too long, and the bot logs that."""

from bot.solitaire.games import GAMES
from tests.club_days import set_up
from tests.competing import DAY, WIN, create, finish, manager, posts
from tests.events import MINUTE

LONGEST = {"more_games": ", ".join(GAMES), "deals": 24}


async def test_the_tournament_command_is_small_enough_to_register(world):
    def size(part):
        own = sum(len(str(part.get(key, ""))) for key in ("name", "description", "value"))
        return own + sum(map(size, part.get("options", []) + part.get("choices", [])))

    tree = world.env.bot.tree
    sizes = {each.name: size(each.to_dict(tree)) for each in tree.get_commands()}
    assert sizes["tournament"] > 0 and max(sizes.values()) <= 8000


async def test_a_list_of_long_names_and_many_games_has_all_that_are_on(world):
    meg, names = manager(world), [f"{n:*<60}" for n in range(15)]
    for number, name in enumerate(names):
        await create(meg, name=name, start="in 1h", **LONGEST)
        if number < 5:
            await meg.says("tournament cancel", name=name)
    assert (await meg.says("tournament list")).text.count("· scheduled") == 10


async def test_a_live_round_of_names_that_the_bracket_cannot_set_is_posted(world):
    await create(manager(world), name="*" * 60, format="knockout", check_in=True, **LONGEST)
    for number in range(256):
        await world.join(chr(ord("一") + number) + "ا" + "|" * 30).says("tournament join")
    await world.env.advance_time(31 * MINUTE)
    (post,) = posts(world.channel, "round 1 of 8")
    assert "In the bracket" in post.text and post.text.count("<@") == 32
    assert f"And {128 - post.text.count('`v`')} more" in post.text


async def test_a_day_of_four_games_has_a_leaderboard_for_a_reader_on_a_later_page(world):
    games = ("napoleons-shoulder", "klondike-three", "napoleons-square", "forty-thieves")
    await set_up(world, games=", ".join(games))
    await world.downtime(DAY)
    people = [world.join(f"ا{n}" + "|" * 30) for n in range(7)]
    for game in games:
        for person in people:
            await person.says(f"play {game}")
            await finish(world, person, WIN)
    await world.downtime(DAY)
    assert (await people[-1].says("leaderboard", date="yesterday")).text.count("(you)") == 4
