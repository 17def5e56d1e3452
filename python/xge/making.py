"""The ways to make an environment."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING
from xml.etree import ElementTree

import gymnasium
from gymnasium.envs.registration import EnvSpec
from gymnasium.vector import AutoresetMode
from typing_extensions import Unpack

from xge.agents import AgentOptions
from xge.env import Env
from xge.episodes import Options, PlayOptions
from xge.game import SHIPPED, Game, GameLike, shipped_games
from xge.vector import VectorEnv

if TYPE_CHECKING:
    from xge.parallel import ParallelEnv


def make(
    game: GameLike, *, seat: str | None = None, render_mode: str | None = None, **options: Unpack[Options]
) -> Env:
    """An environment of a game file or a shipped game, with no wrapper round it."""
    env = Env(game, seat=seat, render_mode=render_mode, **options)
    env.spec = EnvSpec(
        f"xge/{_as_name(env.game.title) or 'Game'}-v0",
        entry_point="xge:Env",
        kwargs={
            "game": game if isinstance(game, Game) else str(env.game.file),
            "seat": seat,
            "render_mode": render_mode,
            **options,
        },
        order_enforce=False,
        disable_env_checker=True,
    )
    return env


def make_vec(
    game: GameLike,
    num_envs: int,
    *,
    seat: str | None = None,
    threads: int | None = None,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    copy: bool = True,
    render_mode: str | None = None,
    **options: Unpack[Options],
) -> VectorEnv:
    """So many environments in one, which steps them on all cores without Python's lock."""
    return VectorEnv(
        game,
        num_envs,
        seat=seat,
        threads=threads,
        autoreset_mode=autoreset_mode,
        copy=copy,
        render_mode=render_mode,
        **options,
    )


def make_parallel(
    game: GameLike,
    *,
    seats: Mapping[str, AgentOptions] | None = None,
    render_mode: str | None = None,
    **options: Unpack[PlayOptions],
) -> ParallelEnv:
    """An environment for all the game's agents at once, in PettingZoo's parallel API."""
    # Here, so that nobody else waits for PettingZoo to be imported.
    from xge.parallel import ParallelEnv

    return ParallelEnv(game, seats=seats, render_mode=render_mode, **options)


def _as_name(title: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in re.findall(r"[A-Za-z0-9]+", title))


def _title_of(name: str) -> str:
    with (SHIPPED / f"{name}.xml").open("rb") as file:
        tags = (element for _, element in ElementTree.iterparse(file, ["start"]))
        return str(next(tag for tag in tags if tag.tag == "window").attrib["name"])


def register_shipped_games() -> None:
    """By their titles, as in "xge/SpaceInvaders-v0" and "xge/BasePong-v0"."""
    for name in shipped_games():
        gymnasium.register(
            f"xge/{'Base' if '/' in name else ''}{_as_name(_title_of(name))}-v0",
            entry_point="xge:Env",
            vector_entry_point="xge:VectorEnv",
            kwargs={"game": name},
            # It checks its own calls, and each wrapper would add to the time of a step.
            order_enforce=False,
            disable_env_checker=True,
        )
