"""Players who go on through kills. Each knows a line to play, and how much of it the bot has acknowledged."""

import asyncio

from yarl import URL

from tests.web.client import action_for

_DEALS = ["d"] * 56  # a deal is legal twice running, so nothing but the version stops a double


class CutOff(Exception):
    pass


class Seat:
    only_deals = False

    def __init__(self, player, fleet, tally):
        self.player, self.fleet, self.tally = player, fleet, tally
        self.shard = fleet.shard_of(player.guild_id)  # of the process that it is talking to
        self.playing = False

    async def sit(self, command):
        while (table := await self.player.says(command)).moves is None:  # noqa: ASYNC110
            await asyncio.sleep(0.1)  # it is being dealt
        self.table, self.acknowledged, self.unanswered = table, 0, False
        ((self.attempt, par),) = self.fleet.rig.storage.sql(
            "SELECT attempts.id, par_line FROM players JOIN attempts ON attempts.id = current_attempt_id "
            "JOIN deals ON deals.id = deal_id WHERE players.id = ?",
            self.player.id,
        )
        self.line = _DEALS if self.only_deals else par.split()

    async def play(self, pauses):
        """A move after each pause, until it is told to stop or its bot has gone."""
        for pause in pauses:
            await asyncio.sleep(pause)
            if not self.playing:
                return
            try:
                await self.move()
            except CutOff:
                return

    async def move(self):
        if self.unanswered:
            await self.recover()
        self.unanswered = True
        shown, expected = await self.ask(self.line[self.acknowledged]), self.acknowledged + 1
        self.tally.update({"moves lost": max(expected - shown, 0), "moves doubled": max(shown - expected, 0)})
        assert shown == expected, f"{type(self).__name__} was shown {shown} moves after making {expected}."
        self.acknowledged, self.unanswered = shown, False
        self.tally[f"moves acknowledged by {self.way}"] += 1

    async def recover(self):
        """Most simply ask again, for the version that they last saw."""

    async def leave(self):
        pass


class Tapper(Seat):
    way, only_deals = "chat", True

    async def ask(self, move):
        return self._shown(await self.player.presses(self.table, "Deal"))

    def _shown(self, answer):
        assert answer.moves is not None, answer.text
        self.table = answer
        return answer.moves


class Typist(Tapper):
    only_deals = False

    async def ask(self, move):
        return self._shown(await self.player.says("move", moves=move))

    async def recover(self):
        """A typed move that is sent again is a new one, so they look first."""
        shown = self._shown(await self.player.says("table"))
        if shown == self.acknowledged + 1:
            self.acknowledged = shown
            self.tally["moves acknowledged by chat"] += 1
        self.unanswered = False


class Dragger(Seat):
    """At the browser table, which any process serves."""

    way, tab = "browser", None

    async def sit(self, command):
        await super().sit(command)
        link = (await self.player.says("browser")).button("Open the table")["url"]
        self.tab = await self.fleet.sites[self.shard].enter(URL(link).fragment)
        self.stamp = self.tab.stamp

    async def reconnect(self, shard):
        await self.leave()
        self.shard = shard
        self.tab = await self.fleet.sites[shard].connect(self.tab.session, self.attempt)

    async def ask(self, move):
        try:
            answer = await self.tab.ask(**action_for(move), **self.stamp)
        except ConnectionError:
            raise CutOff from None
        if answer["type"] == "closed":
            assert not self.playing, answer
            raise CutOff
        assert answer["type"] == "table" and "refusal" not in answer, answer.get("refusal", answer)
        self.stamp = self.tab.stamp
        return answer["table"]["moves"]

    async def leave(self):
        if self.tab:
            await self.tab.socket.close()


class Clicker(Dragger):
    only_deals = True
