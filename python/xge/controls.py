"""What an environment of one episode offers beyond stepping."""

from __future__ import annotations

import os

from xge.episodes import Episodes
from xge.game import Game
from xge.world import World


class Controls:
    _episodes: Episodes

    @property
    def game(self) -> Game:
        return self._episodes.game

    def clone(self) -> World:
        """This moment, to restore here or in any environment of the same game."""
        return self._episodes.clone(0)

    def get(self, expression: str) -> float:
        """The value of any expression of the language, such as "ball.x" or "remaining(bricks)"."""
        return self._episodes.native.get(expression)[0]

    def set(self, name: str, value: float) -> None:
        """Writes a variable, or an object's place or motion. That earns no reward."""
        self._episodes.set(0, name, value)

    def save_episode(self, file: str | os.PathLike[str]) -> None:
        """Writes the episode so far as a play script, for `xge --replay` and `xge test`."""
        self._episodes.save_episode(0, file)
