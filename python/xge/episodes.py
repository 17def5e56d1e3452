"""What the three kinds of environment have in common."""

from __future__ import annotations

import difflib
import operator
import os
import secrets
import warnings
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypedDict

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from xge import _core
from xge.agents import Agent, AgentOptions
from xge.game import Game
from xge.world import World

Observation = NDArray[Any]
RENDER_MODES = ["human", "rgb_array"]


class PlayOptions(TypedDict, total=False):
    obs: Literal["features", "grey", "rgb"]
    width: int
    height: int
    keep_dim: bool
    frame_skip: int
    sticky: float
    max_frames: int | None
    record: bool


class Options(AgentOptions, PlayOptions, total=False):
    pass


def check_names(given: Collection[str], known: Collection[str], kind: str) -> None:
    for name in given:
        if name not in known:
            near = difflib.get_close_matches(str(name), list(known), n=1)
            advice = f"did you mean {near[0]!r}?" if near else f"there are: {', '.join(known)}"
            raise TypeError(f"there is no {kind} {name!r}; {advice}")


def whole(value: Any, role: str, least: int, most: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{role} must be a whole number, not {value!r}") from None
    if not least <= number <= most:
        raise _core.Error(f"{role} must be from {least} to {most}, not {number}")
    return number


def checked_render_mode(mode: str | None) -> str | None:
    if mode is None or mode in RENDER_MODES:
        return mode
    raise _core.Error(f"render_mode must be None, 'human' or 'rgb_array', not {mode!r}")


def outcome(result: int) -> dict[str, Any]:
    """The `info` of an episode's last step."""
    return {"won": result == _core.Result.WON, "lost": result == _core.Result.LOST}


class Episodes:
    """The native environments, with their spaces and their seeds. A pickle holds the worlds in play."""

    def __init__(
        self,
        game: Game,
        agents: Sequence[Agent],
        options: Mapping[str, Any],
        count: int = 1,
        restarts_itself: bool = False,
        threads: int = 0,
    ) -> None:
        self._arguments = (game, agents, dict(options), count, restarts_itself, threads)
        self.game = game
        self.count = count
        self.frame_skip = whole(options.get("frame_skip", 1), "frame_skip", 1, _core.MOST_FRAME_SKIP)
        kind = options.get("obs", "features")
        if kind not in ("features", "grey", "rgb"):
            raise _core.Error(f"obs must be 'features', 'grey' or 'rgb', not {kind!r}")
        if kind == "features" and ("width" in options or "height" in options):
            raise _core.Error("width and height are for pixels, so give obs='grey' or obs='rgb' too")
        usual_width, usual_height = (84, 84) if kind == "grey" else (game.width, game.height)
        max_frames = options.get("max_frames", 108_000)
        self.native = _core.Environments(
            game.native,
            agents,
            count,
            _core.Observation[kind.upper()],
            whole(options.get("width", usual_width), "width", 1, 2**31 - 1),
            whole(options.get("height", usual_height), "height", 1, 2**31 - 1),
            self.frame_skip,
            float(options.get("sticky", 0)),
            0 if max_frames is None else whole(max_frames, "max_frames", 1, 2**63),
            restarts_itself,
            bool(options.get("record", True)),
            threads,
        )
        self.dtype = np.dtype(np.float32 if kind == "features" else np.uint8)
        self.shapes = [tuple(self.native.shape(agent)) for agent in range(len(agents))]
        if kind == "grey" and options.get("keep_dim"):
            self.shapes = [(*shape, 1) for shape in self.shapes]
        if (0,) in self.shapes:
            raise _core.Error("there are no features to observe; give objects or values, or use obs='grey'")
        self.action_names = [[action[0] for action in agent.actions] for agent in agents]
        self._has_begun = False

    def observation_space(self, agent: int) -> spaces.Box:
        if self.dtype == np.uint8:
            return spaces.Box(0, 255, self.shapes[agent], np.uint8)
        largest = float(np.finfo(np.float32).max)
        return spaces.Box(-largest, largest, self.shapes[agent], np.float32)

    def action_space(self, agent: int) -> spaces.Discrete[np.int64]:
        return spaces.Discrete(len(self.action_names[agent]))

    def room(self) -> list[Observation]:
        """For each agent, an array with a row for each episode."""
        return [np.empty((self.count, *shape), self.dtype) for shape in self.shapes]

    def reset(self, seeds: Sequence[int | None] = (), chosen: Sequence[bool] = ()) -> list[Observation]:
        """An episode with no seed goes on with its stream, which at first starts anywhere."""
        checked = [seed if seed is None else whole(seed, "a seed", 0, 2**64 - 1) for seed in seeds]
        if not self._has_begun:
            if not all(chosen):
                raise _core.Error("all the environments must be reset once, before only some are")
            first = secrets.randbits(62)
            for index in range(self.count):
                self.native.seed(index, first + index)
        for index, seed in enumerate(checked):
            if seed is not None and (not chosen or chosen[index]):
                self.native.seed(index, seed)
        observations = self.room()
        self.native.reset(chosen, observations)
        self._has_begun = True
        return observations

    def observe(self) -> list[Observation]:
        observations = self.room()
        self.native.observe(observations)
        return observations

    def tell_faults(self) -> None:
        for fault in self.native.take_faults():
            warnings.warn(fault, RuntimeWarning, stacklevel=4)

    def index(self, index: int) -> int:
        return whole(index, "an environment's index", 0, self.count - 1)

    def clone(self, index: int) -> World:
        return World(self.game, self.native.snapshot(index))

    def restore(self, index: int, world: World) -> None:
        if not isinstance(world, World):
            raise TypeError(f"only what clone() gives can be restored, not {type(world).__name__}")
        if world.game.native is not self.game.native:
            raise _core.Error(f"this world is of another game, or another edition: {world.game.file}")
        if not self._has_begun:
            self.reset()
        self.native.restore(index, world.native)

    def set(self, index: int, name: str, value: float) -> None:
        self.native.set(index, name, float(value))

    def save_episode(self, index: int, file: str | os.PathLike[str]) -> None:
        if Path(file).suffix != ".play":
            raise _core.Error(f"an episode is saved as a .play file, not as {os.fspath(file)!r}")
        self.native.save_script(index, Path(file), self.game.file)

    def __getstate__(self) -> tuple[Any, ...]:
        places = range(self.count if self._has_begun else 0)
        return self._arguments, [(self.clone(index), self.native.next_seed(index)) for index in places]

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        arguments, places = state
        Episodes.__init__(self, *arguments)
        for index, (world, next_seed) in enumerate(places):
            self.restore(index, world)
            self.native.seed(index, next_seed)
