"""Many episodes of one game, stepped natively on all cores."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import vector
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Unpack

from xge import _core
from xge.agents import chosen_agent
from xge.episodes import RENDER_MODES, Episodes, Observation, Options, check_names, whole
from xge.game import Game, GameLike
from xge.viewing import View
from xge.world import World

Step = tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]


class VectorEnv(vector.VectorEnv[Observation, Any, NDArray[Any]]):
    """Environment `i`, reset with `seed`, plays just as a plain one does that is reset with `seed + i`."""

    metadata = {  # noqa: RUF012
        "render_modes": RENDER_MODES,
        "render_fps": 60,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        game: GameLike,
        num_envs: int,
        *,
        seat: str | None = None,
        threads: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = True,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        """With `copy=False`, each step writes its observations into the same array."""
        own = ["seat", "threads", "autoreset_mode", "copy", "render_mode"]
        check_names(options, [*Options.__annotations__, *own], "option")
        self.game = game if isinstance(game, Game) else Game(game)
        self.num_envs = whole(num_envs, "num_envs", 1, _core.MOST_ENVIRONMENTS)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self._episodes = Episodes(
            self.game,
            [chosen_agent(self.game, seat, options)],
            {"record": False, **options},
            self.num_envs,
            restarts_itself=self.autoreset_mode == AutoresetMode.NEXT_STEP,
            threads=0 if threads is None else whole(threads, "threads", 1, _core.MOST_THREADS),
        )
        self._view = View(self._episodes, render_mode)
        self._reused = None if copy else self._episodes.room()
        self.render_mode = render_mode
        self.metadata = {
            **self.metadata,
            "render_fps": self._view.rate,
            "autoreset_mode": self.autoreset_mode,
        }
        self.single_observation_space = self._episodes.observation_space(0)
        self.single_action_space = self._episodes.action_space(0)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    @property
    def action_names(self) -> list[str]:
        return list(self._episodes.action_names[0])

    @property
    def feature_names(self) -> list[str]:
        return self._episodes.native.feature_names(0)

    @property
    def threads(self) -> int:
        return self._episodes.native.threads()

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options={"reset_mask": flags}` resets only those environments."""
        seeds: Sequence[int | None] = ()
        if isinstance(seed, Sequence | np.ndarray):
            seeds = seed
            if len(seeds) != self.num_envs:
                raise _core.Error(f"a list of seeds needs {self.num_envs}, not {len(seeds)}")
        elif seed is not None:
            first = whole(seed, "a seed", 0, 2**64 - self.num_envs)
            seeds = range(first, first + self.num_envs)
            super().reset(seed=first)
        chosen: list[bool] = []
        if options and "reset_mask" in options:
            chosen = self._one_each(options["reset_mask"], "reset_mask", "b", "booleans").tolist()
        observations = self._episodes.reset(seeds, chosen)[0]
        self._view.show()
        return observations, {}

    def step(self, actions: ArrayLike) -> Step:
        chosen = np.ascontiguousarray(self._one_each(actions, "actions", "iu", "whole numbers"), np.int64)
        room = self._reused or self._episodes.room()
        rewards = np.empty(self.num_envs)
        results = np.empty(self.num_envs, np.uint8)
        has_ending = self._episodes.native.step(chosen, room, rewards, results)
        if self.render_mode == "human":
            self._view.show()
        if has_ending:
            return self._step_with_endings(room, rewards, results)
        return room[0], rewards, np.zeros(self.num_envs, np.bool_), np.zeros(self.num_envs, np.bool_), {}

    def _step_with_endings(
        self, room: list[Observation], rewards: NDArray[np.float64], results: NDArray[np.uint8]
    ) -> Step:
        ended = results != 0
        truncated = results == int(_core.Result.CUT_SHORT)
        info: dict[str, Any] = {
            "won": results == int(_core.Result.WON),
            "_won": ended,
            "lost": results == int(_core.Result.LOST),
            "_lost": ended.copy(),
        }
        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            final = np.full(self.num_envs, None, object)
            for index in np.flatnonzero(ended):
                final[index] = room[0][index].copy()
            info = {
                "final_obs": final,
                "_final_obs": ended.copy(),
                "final_info": info,
                "_final_info": ended.copy(),
            }
            self._episodes.native.restart_ended(room)
        # Last, since a warning may be raised.
        self._episodes.tell_faults()
        return room[0], rewards, ended ^ truncated, truncated, info

    def _one_each(self, values: ArrayLike, role: str, kinds: str, in_words: str) -> NDArray[Any]:
        array = np.asarray(values)
        if array.shape != (self.num_envs,):
            raise _core.Error(f"{role} must have the shape ({self.num_envs},), not {array.shape}")
        if array.dtype.kind not in kinds:
            raise TypeError(f"{role} must be {in_words}, not {array.dtype}")
        return array

    def clone(self, index: int) -> World:
        return self._episodes.clone(self._episodes.index(index))

    def restore(self, index: int, world: World) -> None:
        """`observe` then gives the observations."""
        self._episodes.restore(self._episodes.index(index), world)

    def observe(self) -> Observation:
        return self._episodes.observe()[0]

    def get(self, expression: str) -> NDArray[np.float64]:
        """Its value in each environment."""
        return np.array(self._episodes.native.get(expression))

    def set(self, index: int, name: str, value: float) -> None:
        self._episodes.set(self._episodes.index(index), name, value)

    def save_episode(self, index: int, file: str | os.PathLike[str]) -> None:
        """It needs `record=True`."""
        self._episodes.save_episode(self._episodes.index(index), file)

    def render(self) -> Any:
        """A window shows only the first environment."""
        if self.render_mode == "rgb_array":
            return tuple(self._view.render(index) for index in range(self.num_envs))
        return self._view.render()

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also closes one whose making has failed.
        if hasattr(self, "_view"):
            self._view.close()
