"""The three enums that became parts. Each stands for its class, and lists the members that it had."""

from collections.abc import Iterator
from typing import Any

from bot.solitaire.parts import building, spaces, stock

_KINDS: dict[type, dict[str, Any]] = {
    kind: {name: getattr(module, name) for name in names}
    for module, kind, names in (
        (building, building.Build, ("SAME_SUIT_EITHER_WAY", "ANY_SUIT_DOWN")),
        (spaces, spaces.Spaces, ("ANY_CARD", "WASTE_OR_FOUNDATION_ACE")),
        (stock, stock.Stock, ("ONTO_EVERY_COLUMN", "ONTO_WASTE")),
    )
}
_NUMBERED = {part: (name, n) for parts in _KINDS.values() for n, (name, part) in enumerate(parts.items(), 1)}


class _LikeAnEnum:
    def __init__(self, kind: type) -> None:
        self._kind, self.__members__ = kind, _KINDS[kind]

    def __getattr__(self, name: str) -> Any:
        return self.__members__.get(name) or getattr(self._kind, name)

    def __getitem__(self, name: str) -> Any:
        return self.__members__[name]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.__members__.values())

    def __len__(self) -> int:
        return len(self.__members__)

    def __call__(self, value: int) -> Any:
        return dict(enumerate(self, 1))[value]

    def __instancecheck__(self, instance: object) -> bool:
        return isinstance(instance, self._kind)


Build, Spaces, Stock = map(_LikeAnEnum, _KINDS)
name = property(lambda part: _NUMBERED[part][0])
value = property(lambda part: _NUMBERED[part][1])
