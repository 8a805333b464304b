"""Reading what a tournament did: who was pinged, and who is in."""

import re

from tests.competing import posts

MINUTE = 60


def last(world, words):
    return posts(world.channel, words)[-1]


def pinged(world, shown):
    """Those whom the message both mentions and was allowed to ping."""
    mentioned = {int(each) for each in re.findall(r"<@([0-9]+)>", shown.text)}
    sent = (each.json for each in world.env.http_requests if each.method == "POST" and each.json)
    first = shown.parts(10)[0]["content"]
    body = [
        each for each in sent if [part.get("content") for part in each.get("components", [])[:1]] == [first]
    ][-1]
    assert body["allowed_mentions"]["parse"] == []
    return mentioned & {int(each) for each in body["allowed_mentions"].get("users", [])}


def ids(*people):
    return {each.user.id for each in people}


def entrants(world):
    """The names of those still in the latest tournament, by seed."""
    found = world.sql(
        "SELECT members.name FROM entrants JOIN members ON members.player_id = entrants.player_id "
        "WHERE tournament_id = (SELECT max(id) FROM tournaments) AND NOT withdrawn ORDER BY seed"
    )
    return [name for (name,) in found]


async def erase(person):
    await person.presses(await person.says("privacy", action="erase"), "Erase everything")
