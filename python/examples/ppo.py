"""Stable-Baselines3's PPO learns Pong against the game's computer player, from object features.

It exits with 1 unless, on every seed, it ends at least MARGIN points a match above random play.
"""

import argparse
import multiprocessing
import os
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

import matplotlib.figure
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

import xge

GAME = "pong"
FRAME_SKIP = 4
# A match is to 7, so its return is from -7 to 7.
MARGIN = 10
TEST_MATCHES = 50
TEST_SEED = 1_000_000


@dataclass
class Run:
    seed: int
    steps: list[int] = field(default_factory=list)
    returns: list[float] = field(default_factory=list)
    final: float = 0


class Curve(BaseCallback):
    def __init__(self, run: Run) -> None:
        super().__init__()
        self.run = run

    def _on_step(self) -> bool:
        for info in self.locals["infos"]:
            if "episode" in info:
                self.run.steps.append(self.num_timesteps)
                self.run.returns.append(info["episode"]["r"])
        return True


def mean_return(player: tuple[PPO, VecNormalize] | None) -> float:
    """Over matches with seeds that training never had. With no player, the actions are random."""
    envs = xge.make_vec(GAME, TEST_MATCHES, frame_skip=FRAME_SKIP)
    envs.action_space.seed(0)
    seen, _ = envs.reset(seed=TEST_SEED)
    returns, is_on = np.zeros(TEST_MATCHES), np.ones(TEST_MATCHES, bool)
    while is_on.any():
        actions = (
            player[0].predict(player[1].normalize_obs(seen))[0] if player else envs.action_space.sample()
        )
        seen, rewards, terminated, truncated, _ = envs.step(actions)
        returns += rewards * is_on
        is_on &= ~(terminated | truncated)
    return float(returns.mean())


def train(seed: int, steps: int) -> Run:
    torch.set_num_threads(1)
    plain = make_vec_env(xge.make, 32, seed=1000 * seed, env_kwargs={"game": GAME, "frame_skip": FRAME_SKIP})
    # Features are in the game's own units, which are too large for a network.
    envs = VecNormalize(plain, norm_reward=False)
    model = PPO(
        "MlpPolicy",
        envs,
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        learning_rate=lambda share_left: 2e-3 * share_left,
        ent_coef=0.005,
        seed=1000 * seed,
        device="cpu",
    )
    run = Run(seed)
    model.learn(steps, callback=Curve(run))
    run.final = mean_return((model, envs))
    return run


def plot(runs: list[Run], random_return: float, file: Path) -> None:
    figure = matplotlib.figure.Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    window = 30
    for run in runs:
        means = [np.mean(run.returns[max(end - window, 0) : end]) for end in range(1, len(run.returns) + 1)]
        axes.plot(np.array(run.steps) / 1e6, means, label=f"seed {run.seed}")
    axes.axhline(random_return, color="grey", linestyle=":", label="random play")
    axes.axhline(random_return + MARGIN, color="grey", linestyle="--", label="the margin")
    axes.set(
        xlabel=f"millions of steps of {FRAME_SKIP} frames",
        ylabel=f"points won less lost, last {window} matches",
    )
    axes.set_title("PPO in Pong")
    axes.legend(loc="center right")
    figure.savefig(file)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=2_000_000, help="for each seed")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--plot", type=Path, default=Path("ppo.png"))
    arguments = parser.parse_args()

    began = time.monotonic()
    random_return = mean_return(None)
    os.environ["OMP_NUM_THREADS"] = "1"
    with multiprocessing.get_context("spawn").Pool(len(arguments.seeds)) as pool:
        runs = pool.starmap(train, [(seed, arguments.steps) for seed in arguments.seeds])
    plot(runs, random_return, arguments.plot)
    print(f"random play: {random_return:.1f}")
    for run in runs:
        shortfall = ", short of the margin" if run.final < random_return + MARGIN else ""
        print(f"seed {run.seed}: {run.final:.1f}{shortfall}")
    print(f"{time.monotonic() - began:.0f} s in all; wrote {arguments.plot}")
    return int(any(run.final < random_return + MARGIN for run in runs))


if __name__ == "__main__":
    sys.exit(main())
