"""What a part may know of the game that it is in, so that its words are true beside any other part."""

from typing import Protocol


class Game(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def has_waste(self) -> bool: ...

    @property
    def cards_per_deal(self) -> int: ...

    @property
    def stock_at_start(self) -> int: ...

    @property
    def moves_runs(self) -> bool: ...
