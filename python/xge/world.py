"""Moments of play."""

from __future__ import annotations

import json
from typing import Any

import numpy as np
from numpy.typing import NDArray

from xge import _core
from xge.game import Game

_PICKLE_FORMAT = 1


class World:
    """One moment of an episode. It never changes, and has the same future wherever it is restored."""

    __slots__ = ("game", "native")

    def __init__(self, game: Game, native: _core.Snapshot) -> None:
        self.game = game
        self.native = native

    @property
    def seed(self) -> int:
        return self.native.seed

    @property
    def frame(self) -> int:
        """Counted from the game's launch, so the agent's start is in it."""
        return self.native.frame

    @property
    def state(self) -> str:
        """The name of the game's current state."""
        return self.game.native.state_name(self.native.state)

    @property
    def hash(self) -> int:
        """Covers all of the game that affects its future, and is the same on every machine."""
        return self.native.hash

    def get(self, expression: str) -> float:
        """The value of any expression of the language, such as "ball.x" or "remaining(bricks)"."""
        return self.native.get(expression)

    def pixels(self) -> NDArray[np.uint8]:
        """The game's own picture, as rows of red, green and blue."""
        pixels = np.empty((self.game.height, self.game.width, 3), np.uint8)
        self.native.draw(pixels)
        return pixels

    def dump(self) -> dict[str, Any]:
        """All its objects and variables, as `xge sim --dump` gives them."""
        return dict(json.loads(self.native.json(self.game.native)))

    def __repr__(self) -> str:
        return f"<xge.World of {self.game.title!r}, seed {self.seed}, frame {self.frame}>"

    def __deepcopy__(self, memo: dict[int, Any]) -> World:
        return self

    def __getstate__(self) -> tuple[Any, ...]:
        return _PICKLE_FORMAT, self.game, self.native.plain()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        try:
            if state[0] > _PICKLE_FORMAT:
                raise _core.Error("this world was pickled by a newer release of XGE")
            self.game = state[1]
            self.native = _core.Snapshot.from_plain(self.game.native, state[2])
        except (AttributeError, LookupError, TypeError) as error:
            raise _core.Error("this pickled world is damaged") from error
