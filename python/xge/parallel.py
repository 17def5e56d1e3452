"""One game for all its agents at once, in PettingZoo's parallel API."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from typing_extensions import Unpack

from xge import _core
from xge.agents import AgentOptions, agents_of, chosen_agent
from xge.controls import Controls
from xge.episodes import RENDER_MODES, Episodes, Observation, PlayOptions, check_names, outcome, whole
from xge.game import Game, GameLike
from xge.viewing import View
from xge.world import World

if TYPE_CHECKING:
    _Base = object
else:
    # PettingZoo's wrappers ask for its class, and nothing else needs it.
    try:
        from pettingzoo import ParallelEnv as _Base
    except ImportError:
        _Base = object

Infos = dict[str, dict[str, Any]]


class ParallelEnv(Controls, _Base):
    """Its agents are named after their seats. One that has ended presses nothing while others play."""

    def __init__(
        self,
        game: GameLike,
        *,
        seats: Mapping[str, AgentOptions] | None = None,
        render_mode: str | None = None,
        **options: Unpack[PlayOptions],
    ) -> None:
        """`seats` has the changes to each seat's `<agent>`."""
        check_names(options, [*PlayOptions.__annotations__, "seats", "render_mode"], "option")
        game = game if isinstance(game, Game) else Game(game)
        self.possible_agents = list(agents_of(game))
        self.agents: list[str] = []
        seats = seats or {}
        check_names(seats, self.possible_agents, "seat")
        for changes in seats.values():
            check_names(changes, AgentOptions.__annotations__, "option of a seat")
        agents = [chosen_agent(game, seat, seats.get(seat, {})) for seat in self.possible_agents]
        self._episodes = Episodes(game, agents, options)
        self._view = View(self._episodes, render_mode)
        self._places = {seat: place for place, seat in enumerate(self.possible_agents)}
        self.render_mode = render_mode
        self.metadata = {"name": game.title, "render_modes": RENDER_MODES, "render_fps": self._view.rate}
        self.observation_spaces = {
            seat: self._episodes.observation_space(at) for seat, at in self._places.items()
        }
        self.action_spaces = {seat: self._episodes.action_space(at) for seat, at in self._places.items()}

    def observation_space(self, agent: str) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def action_names(self, agent: str) -> list[str]:
        return list(self._episodes.action_names[self._places[agent]])

    def feature_names(self, agent: str) -> list[str]:
        return self._episodes.native.feature_names(self._places[agent])

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        room = self._episodes.reset([seed])
        self.agents = list(self.possible_agents)
        self._view.show()
        return self._by_agent(room), {agent: {} for agent in self.agents}

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        if not self.agents:
            raise _core.Error("no agent is playing; reset the environment, or restore a world")
        if not isinstance(actions, Mapping) or not set(self.agents) <= actions.keys() <= self._places.keys():
            raise _core.Error(f"a step needs an action for each of {self.agents}, by name, not {actions!r}")
        chosen = np.zeros(len(self._places), np.int64)
        for agent in self.agents:
            last = len(self._episodes.action_names[self._places[agent]]) - 1
            chosen[self._places[agent]] = whole(actions[agent], f"an action of {agent}", 0, last)
        room = self._episodes.room()
        earned = np.empty(len(chosen))
        codes = np.empty(len(chosen), np.uint8)
        if self._episodes.native.step(chosen, room, earned, codes):
            self._episodes.tell_faults()
        self._view.show()

        observations = self._by_agent(room)
        rewards = {agent: float(earned[self._places[agent]]) for agent in self.agents}
        results = {agent: int(codes[self._places[agent]]) for agent in self.agents}
        truncated = {agent: result == _core.Result.CUT_SHORT for agent, result in results.items()}
        terminated = {agent: result != 0 and not truncated[agent] for agent, result in results.items()}
        self.agents = [agent for agent, result in results.items() if result == 0]
        infos = {agent: outcome(result) if result else {} for agent, result in results.items()}
        return observations, rewards, terminated, truncated, infos

    def restore(self, world: World) -> dict[str, Observation]:
        self._episodes.restore(0, world)
        results = zip(self.possible_agents, world.native.results(), strict=True)
        self.agents = [agent for agent, result in results if result == _core.Result.PLAYING]
        return self.observe()

    def observe(self) -> dict[str, Observation]:
        return self._by_agent(self._episodes.observe())

    def render(self) -> NDArray[np.uint8] | None:
        return self._view.render()

    def close(self) -> None:
        self._view.close()

    def _by_agent(self, room: list[Observation]) -> dict[str, Observation]:
        return {agent: room[self._places[agent]][0] for agent in self.agents}
