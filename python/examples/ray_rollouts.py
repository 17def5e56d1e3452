"""Spreads rollouts over Ray's workers, to use more cores than one machine has.

The game travels as a pickle, so the workers need the package xge but none of the game's files. A rollout
depends only on its seed, so any number of workers gives the same result.
"""

import argparse
import contextlib
import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import xge

FRAME_SKIP = 4


def roll_out(game: xge.Game, number: int, count: int, steps: int) -> tuple[list[float], int]:
    """The returns of the episodes that ended, and the id of the process. Put your own policy here."""
    envs = xge.make_vec(game, count, frame_skip=FRAME_SKIP, threads=1)
    envs.reset(seed=number * count)
    envs.action_space.seed(number)
    returns: list[float] = []
    earned = np.zeros(count)
    for _ in range(steps):
        _, rewards, terminated, truncated, _ = envs.step(envs.action_space.sample())
        earned += rewards
        ended = terminated | truncated
        returns += earned[ended].tolist()
        earned[ended] = 0
    return returns, os.getpid()


@contextlib.contextmanager
def staying_on_this_machine() -> Iterator[None]:
    """Keeps a local cluster on the loopback address, and from calling out. It comes before Ray's import."""
    with tempfile.TemporaryDirectory() as home:
        # Without this file Ray asks the clouds' metadata services where it is, even with its statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("{}")
        os.environ.update(HOME=home, RAY_USAGE_STATS_ENABLED="0", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0")
        yield


def on_cluster(game: xge.Game, arguments: argparse.Namespace) -> list[tuple[list[float], int]]:
    with contextlib.nullcontext() if arguments.address else staying_on_this_machine():
        import ray

        if arguments.address:
            ray.init(arguments.address)
        else:
            ray.init("local", num_cpus=arguments.workers, include_dashboard=False)
        try:
            shared = ray.put(game)
            remote = ray.remote(roll_out)
            return ray.get(
                [
                    remote.remote(shared, number, arguments.envs, arguments.steps)
                    for number in range(arguments.rollouts)
                ]
            )
        finally:
            ray.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="breakout", help="a file, or a shipped game")
    parser.add_argument("--address", help="of a running cluster; by default one is started here")
    parser.add_argument("--workers", type=int, default=os.cpu_count(), help="of that one; 0 uses no Ray")
    parser.add_argument("--rollouts", type=int, default=16)
    parser.add_argument("--envs", type=int, default=256, help="in each rollout")
    parser.add_argument("--steps", type=int, default=5000, help="of each rollout")
    arguments = parser.parse_args()

    game = xge.Game(arguments.game)
    began = time.monotonic()
    if arguments.workers == 0:
        results = [
            roll_out(game, number, arguments.envs, arguments.steps) for number in range(arguments.rollouts)
        ]
    else:
        results = on_cluster(game, arguments)
    seconds = time.monotonic() - began
    returns = [each for some, _ in results for each in some]
    frames = arguments.rollouts * arguments.envs * arguments.steps * FRAME_SKIP
    print(f"{len(returns)} episodes, with a mean return of {sum(returns) / max(len(returns), 1):.2f}")
    print(f"{frames:,} frames in {seconds:.1f} s, on {len({process for _, process in results})} workers")


if __name__ == "__main__":
    main()
