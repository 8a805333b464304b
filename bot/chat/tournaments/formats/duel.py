"""How a duel is shown."""

from discord import ButtonStyle

from bot.chat.messages import button_ids
from bot.chat.messages.components import Message, button, lines, row
from bot.chat.messages.escaping import name_text
from bot.chat.messages.phrases import result_text
from bot.chat.tournaments.formats.view import View
from bot.club import Club
from bot.club.tournaments.scoresheet import Scoresheet
from bot.model.players import Visitor
from bot.scoring.places import Result


class DuelView(View):
    async def result_post(self, club: Club, sheet: Scoresheet) -> Message:
        event, played = sheet.tournament, sheet.rounds[0]
        sides = [Visitor(each.player_id, event.guild_id, each.name) for each in sheet.entrants.values()]
        if sheet.entrants[sides[1].player_id].champion:
            sides.reverse()
        first, second = (name_text(each.name) for each in sides)
        score = "–".join(map(str, sorted(played.score(played.matches[0]), reverse=True)))
        won = sheet.entrants[sides[0].player_id].champion

        def deal_text(index: int) -> str:
            results = [played.results[index].get(each.player_id) for each in sides]
            both = "; ".join(map(_side_text, (first, second), results))
            return f"▫️ {played.fixtures[index].deal.rules.name}: {both if any(results) else 'not played'}"

        return Message(
            lines(
                f"⚔️ **{first}** beat {second}, {score}." if won else f"⚔️ {first} and {second} drew.",
                *map(deal_text, range(len(played.fixtures))),
                await head_to_head(club, event.guild_id, *sides),
            ),
            row(
                button("Rematch", button_ids.Rematch(event.id), ButtonStyle.primary),
                button("Deals", button_ids.ShowDeals(event.id, 0)),
            ),
        )

    def _no_champion(self, sheet: Scoresheet) -> str:
        return "Drawn."


def _side_text(name: str, result: Result | None) -> str:
    if result is None:
        return f"{name} did not play"
    return f"{name} {'' if result.won else 'got '}{result_text(result)}"


async def head_to_head(club: Club, guild_id: int, first: Visitor, second: Visitor) -> str | None:
    record = await club.duels.record(guild_id, first.player_id, second.player_id)
    if not record.wins + record.losses + record.draws:
        return None
    drawn = f", {record.draws} drawn" if record.draws else ""
    return (
        f"-# Head to head: {name_text(first.name)} {record.wins}, {name_text(second.name)} "
        f"{record.losses}{drawn}."
    )
