"""Times the Python package beside ALE, which $XGE_ALE_PYTHON runs. All take turns, under random actions."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

import xge

ROUNDS = 5
SECONDS_A_TURN = 0.08
GAMES = [
    "pong",
    "breakout",
    "frogger",
    "spaceinvaders",
    "asteroids",
    "mazechase",
    "meadow",
    "starfield",
    "arena",
]

# It does some work, and gives its rate.
Trial = Callable[[], float]


def ale(work: str) -> Trial:
    count = 2000
    command = [os.environ["XGE_ALE_PYTHON"], str(Path(__file__).with_name("time_ale.py")), work, str(count)]
    return lambda: count / float(subprocess.run(command, capture_output=True, check=True).stdout.split()[0])


def rate_of(work: Callable[[], int], clock: Callable[[], float] = time.process_time) -> Trial:
    def trial() -> float:
        done, start = 0, clock()
        while clock() - start < SECONDS_A_TURN:
            done += work()
        return done / (clock() - start)

    # Past the opening seconds of play, in which little happens.
    for _ in range(3):
        trial()
    return trial


def plain(game: str, **options: Any) -> Trial:
    env = gymnasium.make("xge/Pong-v0", game=game, **options)
    env.reset(seed=0)
    actions = np.random.default_rng(0).integers(int(vars(env.action_space)["n"]), size=500).tolist()

    def work() -> int:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return len(actions)

    return rate_of(work)


def batch(game: str, count: int, threads: int, **options: Any) -> Trial:
    envs = xge.make_vec(game, count, threads=threads, **options)
    envs.reset(seed=0)
    actions = np.random.default_rng(0).integers(len(envs.action_names), size=(600, count))
    for row in actions:
        envs.step(row)

    def work() -> int:
        for row in actions[np.random.randint(len(actions) - 20) :][:20]:
            envs.step(row)
        return 20 * count

    return rate_of(work, time.process_time if threads == 1 else time.perf_counter)


def clones(game: str) -> Trial:
    env = xge.make(game)
    env.reset(seed=0)
    return rate_of(lambda: len([env.clone() for _ in range(20)]))


def medians(trials: list[Trial]) -> list[float]:
    turns = [[trial() for trial in trials] for _ in range(ROUNDS)]
    return [statistics.median(rates) for rates in zip(*turns, strict=True)]


def times(ratio: float) -> str:
    return f"{ratio:.1f}x" if ratio < 2 else f"{ratio:.0f}x"


def print_table(games: list[str], columns: dict[str, tuple[str, Callable[[str], Trial]]]) -> None:
    """Each column has ALE's work and ours."""
    peers = sorted({work for work, _ in columns.values()})
    rates = medians(
        [ale(work) for work in peers] + [ours(game) for game in games for _, ours in columns.values()]
    )
    of_ale = dict(zip(peers, rates, strict=False))
    of_ours = iter(rates[len(peers) :])
    print(f"| thousands a second | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    print(f"| ALE | {' | '.join(f'{of_ale[work] / 1e3:.1f}' for work, _ in columns.values())} |")
    for game in games:
        pairs = [(next(of_ours), of_ale[work]) for work, _ in columns.values()]
        cells = [f"{ours / 1e3:,.0f} ({times(ours / theirs)})" for ours, theirs in pairs]
        print(f"| {game} | {' | '.join(cells)} |")
    print(flush=True)


def main() -> None:
    games = sys.argv[1:] or GAMES
    print_table(
        games,
        {
            "features": ("step", plain),
            "84 by 84 grey": ("grey", lambda game: plain(game, obs="grey")),
            "160 by 210 RGB": ("rgb", lambda game: plain(game, obs="rgb", width=160, height=210)),
            "RGB at the window's size": ("rgb", lambda game: plain(game, obs="rgb")),
            "clones": ("clone", clones),
        },
    )
    print_table(
        games,
        {
            "features": ("step", lambda game: batch(game, 512, 1)),
            "on two threads": ("step", lambda game: batch(game, 512, 2)),
            "84 by 84 grey": ("grey", lambda game: batch(game, 64, 1, obs="grey")),
            "grey on two threads": ("grey", lambda game: batch(game, 64, 2, obs="grey")),
        },
    )


if __name__ == "__main__":
    main()
