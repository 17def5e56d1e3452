"""A game's `<agent>`s, with what the caller puts in their place."""

from __future__ import annotations

import re
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import NamedTuple, TypedDict

from xge import _core
from xge.game import Game


@dataclass(frozen=True)
class Action:
    """Keys, parted by spaces, as in an `<action>`; and expressions for where the pointer goes."""

    hold: str = ""
    tap: str = ""
    point: tuple[str, str] | None = None


class AgentOptions(TypedDict, total=False):
    """Each takes the place of that part of the game's `<agent>`."""

    actions: Mapping[str, Action | str]
    start: Sequence[str | int] | str
    reward: str
    won: str | None
    lost: str | None
    over: str | None
    objects: Sequence[str] | str
    values: Sequence[str] | str


class Agent(NamedTuple):
    """As `_core` takes it."""

    seat: str
    start: list[tuple[list[str], int]]
    actions: list[tuple[str, list[str], list[str], str, str]]
    reward: str
    endings: list[tuple[_core.Result, list[str], str]]
    objects: list[str] | None
    values: list[str]


_RESULTS = {"won": _core.Result.WON, "lost": _core.Result.LOST, "over": _core.Result.OVER}


def _text(value: object, role: str) -> str:
    if isinstance(value, str):
        return value
    raise TypeError(f"{role} must be a string, not {value!r}")


def _action(name: str, action: Action | str) -> tuple[str, list[str], list[str], str, str]:
    if not isinstance(action, Action):
        action = Action(hold=_text(action, f"the action {name!r}, unless it is an xge.Action,"))
    x, y = action.point or ("", "")
    hold, tap = (_text(keys, "an action's keys").split() for keys in (action.hold, action.tap))
    return str(name), hold, tap, str(x), str(y)


def _move(move: str | int) -> tuple[list[str], int]:
    if isinstance(move, Integral) and 0 <= int(move) < 2**63:
        return [], int(move)
    return _text(move, "each part of start, unless it is a number of frames,").split(), 0


def _ending(result: _core.Result, text: str) -> tuple[_core.Result, list[str], str]:
    # As in a play script's `expect`. No expression is two words.
    state = re.fullmatch(r"\s*state\s+(\w\S*)\s*", text)
    return (result, [state[1]], "") if state else (result, [], text)


def _listed(texts: Sequence[str] | str, role: str) -> list[str]:
    return [texts] if isinstance(texts, str) else [_text(text, f"each of {role}") for text in texts]


def agents_of(game: Game) -> dict[str, Agent]:
    """By seat; the one agent of a game with no seats is "player"."""
    return {plain[0] or "player": Agent(*plain) for plain in game.native.agents()}


def chosen_agent(game: Game, seat: str | None, options: Mapping[str, object]) -> Agent:
    """That of the seat, or else the first, with any `AgentOptions` applied."""
    agents = agents_of(game)
    if seat is not None and seat not in agents:
        raise _core.Error(f"{game.title} has no agent for the seat {seat!r}; it has: {', '.join(agents)}")
    agent = agents[seat] if seat is not None else next(iter(agents.values()))
    agent = _changed(agent, AgentOptions(**options))  # type: ignore[typeddict-item]
    if not agent.reward:
        advice = 'give one, as in reward="score", or add an <agent> to the game'
        warnings.warn(f"{game.file.name} names no reward, so every reward is 0; {advice}", stacklevel=4)
    return agent


def _changed(agent: Agent, options: AgentOptions) -> Agent:
    if "actions" in options:
        if not isinstance(options["actions"], Mapping):
            raise TypeError('actions must map names to keys, as in {"wait": "", "left": "a"}')
        agent = agent._replace(actions=[_action(*each) for each in options["actions"].items()])
    if "start" in options:
        moves = options["start"]
        agent = agent._replace(
            start=[_move(move) for move in (moves.split() if isinstance(moves, str) else moves)]
        )
    if "reward" in options:
        agent = agent._replace(reward=_text(options["reward"], "reward"))
    for name, result in _RESULTS.items():
        if name in options:
            text = options.get(name)
            endings = [ending for ending in agent.endings if ending[0] != result]
            endings += [] if text is None else [_ending(result, _text(text, name))]
            agent = agent._replace(endings=sorted(endings, key=lambda ending: ending[0]))
    if "objects" in options:
        names = options["objects"]
        agent = agent._replace(objects=_listed(names.split() if isinstance(names, str) else names, "objects"))
    if "values" in options:
        agent = agent._replace(values=_listed(options["values"], "values"))
    return agent
