"""Telling Discord our commands, but only when they differ from what it has."""

from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

# What we decide. Discord adds ids and versions, and leaves out what is empty.
_OURS = frozenset(
    {"type", "name", "description", "options", "required", "choices", "value", "autocomplete"}
    | {"min_value", "max_value", "min_length", "max_length", "channel_types"}
    | {"contexts", "integration_types", "default_member_permissions"}
)


async def sync_if_changed(client: discord.Client, tree: app_commands.CommandTree[Any]) -> bool:
    assert client.application_id is not None
    theirs = await client.http.get_global_commands(client.application_id)
    changed = _shapes(theirs) != _shapes(command.to_dict(tree) for command in tree.get_commands())
    if changed:
        await tree.sync()
    return changed


def _shapes(commands: Iterable[Mapping[str, Any]]) -> dict[str, object]:
    return {command["name"]: _shape(command) for command in commands}


def _shape(value: object) -> object:
    if isinstance(value, Mapping):
        shapes = {key: _shape(each) for key, each in value.items() if key in _OURS}
        return {key: shape for key, shape in shapes.items() if shape not in ("None", "False", [])}
    return [_shape(each) for each in value] if isinstance(value, list) else str(value)
