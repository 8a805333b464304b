"""Every interaction is answered, whatever goes wrong."""

import asyncio
import re

from bot.chat.interactions.command_sync import sync_if_changed


async def test_our_own_failure_is_logged_under_the_reference_that_the_player_sees(world, caplog):
    world.errors_expected = True
    await world.ann.says("play caprice")
    question = await world.ann.says("resign")
    await world.restart()
    world.sql("DROP TABLE actions")
    for shown in (await world.ann.moves("d"), await world.ann.presses(question, "Resign")):
        assert shown.private
        assert re.search(r"reference: `(\w+)`", shown.text)[1] in caplog.text
    assert await world.ann.is_offered("move", "moves", "") == {}


async def test_a_move_is_saved_even_if_its_answer_is_lost(world):
    await world.ann.says("play caprice")
    world.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    assert not (await world.ann.actor.slash(world.channel, "move", moves="d")).acknowledged
    assert world.moves_of(world.ann) == ["d"]


async def test_slow_work_is_deferred_in_time(world, monkeypatch):
    lobby = world.env.bot.club.lobby
    daily = lobby.daily

    async def slowly(*arguments):
        await world.env.external_wait(asyncio.sleep(10), reason="a slow disk")
        return await daily(*arguments)

    monkeypatch.setattr(lobby, "daily", slowly)
    result = await world.ann.actor.slash(world.channel, "play caprice")
    await world.env.advance_time(2.5)
    assert result.deferred
    await world.env.advance_time(10)
    assert result.response.ephemeral and result.response.attachments


async def test_commands_are_synced_only_when_they_changed(world):
    def syncs():
        return sum(request.method == "PUT" for request in world.env.http_requests)

    await world.restart()
    assert syncs() == 1
    bot = world.env.bot
    bot.tree.remove_command("help")
    assert await sync_if_changed(bot, bot.tree)
    await world.restart()
    assert syncs() == 3


async def test_commands_fit_discords_limits_and_need_no_privileged_intent(world):
    def check(node):
        assert len(node["description"]) <= 100
        assert len(node.get("choices", [])) <= 25 and len(node.get("options", [])) <= 25
        for option in node.get("options", []):
            check(option)

    bot = world.env.bot
    for command in bot.tree.get_commands():
        check(command.to_dict(bot.tree))
    assert not (bot.intents.members or bot.intents.message_content or bot.intents.presences)


async def test_a_saved_move_that_cannot_be_shown_is_not_called_a_failure(world):
    world.errors_expected = True
    await world.ann.says("play caprice")
    world.env.inject_error("POST", "/interactions/*/callback", status=400, code=50035)
    assert "was saved" in (await world.ann.moves("d")).text
