"""One game for one agent, as a Gymnasium environment."""

from __future__ import annotations

import operator
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from typing_extensions import Unpack

from xge import _core
from xge.agents import chosen_agent
from xge.controls import Controls
from xge.episodes import RENDER_MODES, Episodes, Observation, Options, check_names, outcome, whole
from xge.game import Game, GameLike
from xge.viewing import View
from xge.world import World

_CUT_SHORT = int(_core.Result.CUT_SHORT)


class Env(Controls, gymnasium.Env[Observation, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 60}  # noqa: RUF012

    def __init__(
        self,
        game: GameLike,
        *,
        seat: str | None = None,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        check_names(options, [*Options.__annotations__, "seat", "render_mode"], "option")
        game = game if isinstance(game, Game) else Game(game)
        self._episodes = Episodes(game, [chosen_agent(game, seat, options)], options)
        self._view = View(self._episodes, render_mode)
        self._shape = self._episodes.shapes[0]
        self._dtype = self._episodes.dtype
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": self._view.rate}
        self.observation_space = self._episodes.observation_space(0)
        self.action_space = self._episodes.action_space(0)

    @property
    def action_names(self) -> list[str]:
        return list(self._episodes.action_names[0])

    @property
    def feature_names(self) -> list[str]:
        """Such as "ball.vx", for each number of an observation. Empty for pixels."""
        return self._episodes.native.feature_names(0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """The game starts from `seed` itself, as with `xge --seed`. With none, it takes the next."""
        observation = self._episodes.reset([seed])[0][0]
        super().reset(seed=seed if seed is None else int(seed))
        self._view.show()
        return observation, {}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        observation = np.empty(self._shape, self._dtype)
        try:
            reward, result = self._episodes.native.step_one(operator.index(action), observation)
        except TypeError:
            whole(action, "an action", 0, len(self.action_names) - 1)
            raise
        if self.render_mode == "human":
            self._view.show()
        if result == 0:
            return observation, reward, False, False, {}
        self._episodes.tell_faults()
        return observation, reward, result != _CUT_SHORT, result == _CUT_SHORT, outcome(result)

    def restore(self, world: World) -> Observation:
        """Goes on from a clone, and gives its observation. The seeds of later resets are not changed."""
        self._episodes.restore(0, world)
        return self.observe()

    def observe(self) -> Observation:
        """What the agent sees now, as after a `set`."""
        observation: Observation = self._episodes.observe()[0][0]
        return observation

    def render(self) -> Any:
        return self._view.render()

    def close(self) -> None:
        self._view.close()
