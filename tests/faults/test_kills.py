"""`kill -9` at random moments. `--kills 50` is the long run."""

import asyncio
import itertools
import math
import random
from collections import Counter
from contextlib import suppress
from datetime import timedelta

from tests.loopback.process import until
from tests.loopback.server import Fault
from tests.rig import NOON, compete

SERVERS, MOST_MOVES = 4, 40


class Typist:
    """Types the par line a move at a time, and looks at the table after a failure."""

    def __init__(self, player):
        self.player = player

    async def sit(self, storage):
        await self.player.says("settings", autoplay="off")
        self.table = await self.player.says("play napoleons-shoulder")
        ((line,),) = storage.sql(
            "SELECT par_line FROM deals WHERE game != 'caprice' ORDER BY id DESC LIMIT 1"
        )
        self.line = line.split()

    async def play_on(self, chance):
        while self.table.moves < MOST_MOVES:
            await asyncio.sleep(chance.uniform(0.05, 0.15))
            await self.move()

    async def move(self):
        before = self.table.moves
        self.table = await self.ask()
        assert self.table.moves == before + 1, self.table.text

    async def ask(self):
        return await self.player.says("move", moves=self.line[self.table.moves])

    async def recover(self):
        self.table = await self.player.says("table")
        await self.move()


class Tapper(Typist):
    """Taps Deal, and after a failure taps the same button again."""

    async def sit(self, storage):
        await super().sit(storage)
        self.line = ["d"] * 56

    async def ask(self):
        return await self.player.presses(self.table, "Deal")

    recover = Typist.move


async def kill_during_play(rig, bot, seats, chance, tally):
    for seat in seats:
        await seat.sit(rig.storage)
    playing = asyncio.gather(*(seat.play_on(chance) for seat in seats))
    enough = chance.randrange(1, 10 * len(seats))
    await until(lambda: sum(seat.table.moves for seat in seats) >= enough or playing.done())
    await bot.kill()
    playing.cancel()  # no more answers can come
    with suppress(asyncio.CancelledError):
        await playing
    rig.clock.jump(seconds=61)  # a card in hand is left to its sender for a minute
    bot = await rig.start()
    for seat in seats:
        stored = rig.storage.moves_of(seat.player.id)
        assert len(stored) - seat.table.moves in (0, 1)
        tally.update({"acknowledged moves": seat.table.moves, "saved unseen": len(stored) - seat.table.moves})
        await seat.recover()
        assert rig.storage.moves_of(seat.player.id) == seat.line[: seat.table.moves]
    return bot


async def kill_during_close(rig, bot, hosts, earlier, chance, tally):
    before = earlier + 2 * SERVERS  # the daily's cards and the tournaments'
    for host in hosts:
        await compete(host)
    await until(lambda: len(rig.discord.posts) == before + SERVERS and not rig.outbox())
    await rig.pass_time(hosts[0], hours=12, seconds=1)
    # Half of the kills come as the scores are written, and half among the posts.
    sent = chance.choice([0, chance.randrange(1, 2 * SERVERS)])
    await until(lambda: len(rig.discord.posts) >= before + SERVERS + sent)
    await asyncio.sleep(chance.uniform(0, 0.1))
    await bot.kill()
    tally["kills before the last post"] += len(rig.discord.posts) < before + 3 * SERVERS
    rig.clock.jump(seconds=61)
    bot = await rig.start()
    await until(lambda: len(rig.discord.posts) >= before + 3 * SERVERS and not rig.outbox())
    return bot


async def test_no_acknowledged_move_is_lost_or_doubled_and_each_post_comes_once(rig, request):
    chance, tally, days = random.Random(1), Counter(), request.config.getoption("kills") // 2
    hosts = [rig.player(number, number) for number in range(1, SERVERS + 1)]
    kinds = itertools.cycle([Typist, Tapper])
    seats = [next(kinds)(rig.player(number)) for number in range(10, 22)]
    rig.discord.expect(Fault("/messages", linger=0.05, times=math.inf))
    rig.storage.stock(4 * days)
    bot = await rig.start()
    await hosts[0].says("setup", channel=hosts[0].guild_id)  # so that the players' kills meet a card
    for day in range(days):
        rig.clock.set(NOON + timedelta(days=day))
        earlier = len(rig.discord.posts)
        bot = await kill_during_play(rig, bot, seats, chance, tally)
        bot = await kill_during_close(rig, bot, hosts, earlier, chance, tally)
    assert (await bot.stop()).status == 0
    headings = rig.headings()
    for host in hosts:
        assert (
            headings.pop((host.guild_id, "## Cup"))
            == headings.pop((host.guild_id, "## Cup · result"))
            == sum(headings.pop((host.guild_id, f"## Cup · {state}"), 0) for state in ("live", "finished"))
            == days
        )
    assert list(headings.values()) == [1] * SERVERS * days * 2  # the cards and the recaps
    assert sum(heading.startswith("## The deals of") for _, heading in headings) == SERVERS * days  # final
    assert rig.storage.sql("PRAGMA integrity_check") == [("ok",)]
    print(
        dict(tally), len(rig.discord.posts), "posts;", rig.discord.repeats_dropped, "repeats dropped by nonce"
    )
