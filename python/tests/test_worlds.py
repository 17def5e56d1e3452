import copy
import gc
import pickle
import random
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import xge


def play(env, steps, seed=0):
    """The hash and the reward after each random action."""
    draws = random.Random(seed)
    story = []
    for _ in range(steps):
        _, reward, terminated, truncated, _ = env.step(draws.randrange(env.action_space.n))
        story.append((env.clone().hash, reward))
        if terminated or truncated:
            break
    return story


@pytest.mark.parametrize("name", xge.shipped_games())
def test_a_clone_and_its_pickle_have_the_same_pixels_and_future_in_a_fresh_environment(name):
    options = {"obs": "grey", "sticky": 0.5, "frame_skip": 2}
    env = xge.make(name, **options)
    env.reset(seed=11)
    play(env, 60)
    world, seen = env.clone(), env.observe()
    future = play(env, 100, seed=1)
    for each in (world, pickle.loads(pickle.dumps(world))):
        fresh = xge.make(name, **options)
        assert (fresh.restore(each) == seen).all()
        assert (each.pixels() == world.pixels()).all()
        assert play(fresh, 100, seed=1) == future


@pytest.mark.parametrize("name", ["meadow", "arena"])
def test_a_pickle_needs_none_of_the_games_files(name, tmp_path):
    shutil.copytree(xge.Game(name).file.parent, tmp_path / "games")
    env = xge.make(tmp_path / "games" / name)
    env.reset(seed=2)
    play(env, 50)
    pickled = pickle.dumps(env)
    shutil.rmtree(tmp_path / "games")
    code = "import pickle, sys; e = pickle.load(sys.stdin.buffer); e.step(1); print(e.clone().hash)"
    elsewhere = subprocess.run([sys.executable, "-c", code], input=pickled, capture_output=True, check=True)
    env.step(1)
    assert int(elsewhere.stdout) == env.clone().hash


def test_a_pickle_of_the_first_format_still_loads():
    world = pickle.loads((Path(__file__).parent / "world-format-1.pickle").read_bytes())
    env = xge.make(world.game)
    env.restore(world)
    assert (world.state, world.get("walker.x"), world.get("presses")) == ("playing", 4, 3)
    assert env.step(1)[1] == 2


def test_a_copied_environment_goes_its_own_way_with_the_same_later_seeds(corridor):
    env = xge.make(corridor)
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    twin.step(1)
    assert (env.get("walker.x"), twin.get("walker.x")) == (0, 2)
    assert (env.reset()[0] == twin.reset()[0]).all()


def test_a_world_can_be_read(corridor):
    env = xge.make(corridor)
    env.reset(seed=9)
    world = env.clone()
    env.step(1)
    assert (world.seed, world.frame, world.state, world.get("walker.x")) == (9, 2, "playing", 0)
    assert world.dump()["frame"] == 2


def test_only_a_world_of_this_game_and_its_agents_is_restored(write_game):
    env = xge.make(write_game())
    edited = xge.make(write_game({">2</move>": ">3</move>"}))
    edited.reset()
    with pytest.raises(xge.Error, match="another game"):
        env.restore(edited.clone())
    with pytest.raises(TypeError, match="clone"):
        env.restore(b"world")
    both = xge.make_parallel("pong")
    both.reset()
    with pytest.raises(xge.Error, match="another number of agents"):
        xge.make("pong").restore(both.clone())


def test_a_damaged_world_is_refused_or_harmless(corridor):
    env = xge.make(corridor)
    env.reset(seed=1)
    env.step(1)
    version, game, (save, first, agents, happenings) = env.clone().__getstate__()
    damaged = [
        (),
        (version + 1, game, (save, first, agents, happenings)),
        (version, None, (save, first, agents, happenings)),
        (version, game, None),
        (version, game, (save[:-9], first, agents, happenings)),
        (version, game, (save.replace(b"playing", b"plaxing"), first, agents, happenings)),
        (version, xge.Game("pong"), (save, first, agents, happenings)),
        (version, game, (save, 10**9, agents, happenings)),
        (version, game, (save, first, [(99, 0)], happenings)),
        (version, game, (save, first, [(0, 99)], happenings)),
        (version, game, (save, first, agents, [(0, "nokey", 0, 1.0, "")])),
    ]
    for state in damaged:
        world = xge.World.__new__(xge.World)
        with pytest.raises(xge.Error):
            world.__setstate__(state)
            env.restore(world)
    assert env.step(1)[1] == 2


def test_a_saved_episode_passes_as_a_test_also_after_a_restore(program, tmp_path):
    env = xge.make("breakout", frame_skip=3, sticky=0.25)
    env.reset(seed=4)
    play(env, 100)
    env.set("lives", 9)
    fork = pickle.loads(pickle.dumps(env.clone()))
    env.reset()
    env.restore(fork)
    play(env, 200, seed=1)
    env.save_episode(tmp_path / "episode.play")
    assert f"expect hash {env.clone().hash:016x}" in (tmp_path / "episode.play").read_text()
    assert program("test", tmp_path / "episode.play").returncode == 0


def test_an_episode_is_never_saved_over_its_game(corridor):
    env = xge.make(corridor)
    env.reset()
    with pytest.raises(xge.Error, match=r"as a \.play file"):
        env.save_episode(corridor)
    assert xge.Game(corridor).title == "Corridor"


def resident_bytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096


def test_memory_stays_flat_over_a_hundred_thousand_resets_and_copies():
    env = xge.make("breakout")

    def churn(count):
        for _ in range(count):
            env.reset()
            world = env.clone()
            env.step(np.int64(1))
            env.restore(world)

    churn(2000)
    before = resident_bytes()
    churn(100_000)
    assert resident_bytes() - before < 1_000_000
