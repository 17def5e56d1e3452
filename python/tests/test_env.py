import re
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import xge

WAIT, WALK, PRESS = range(3)
IDS = [name for name in gymnasium.registry if name.startswith("xge/")]


def checked(env):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        warnings.filterwarnings("ignore", "render_mode='human' shows nothing")
        check_env(env)
    return True


def test_every_shipped_game_is_registered():
    assert len(IDS) == len(xge.shipped_games())
    assert {"xge/Breakout-v0", "xge/SpaceInvaders-v0", "xge/BasePong-v0"} <= set(IDS)


@pytest.mark.parametrize("name", IDS)
@pytest.mark.parametrize("obs", ["features", "grey"])
def test_gymnasium_passes_every_shipped_game(name, obs):
    assert checked(gymnasium.make(name, obs=obs, sticky=0.25, frame_skip=4))


def test_gymnasium_passes_a_file_with_or_without_an_agent(write_game):
    assert checked(xge.make(write_game(), obs="rgb"))
    assert checked(xge.make(str(write_game(agent=False)), reward="walker.x"))
    with pytest.warns(UserWarning, match="every reward is 0"):
        check_env(xge.make(write_game(agent=False)))


def test_terminated_and_truncated_are_kept_apart(corridor):
    def ending(action):
        env = xge.make(corridor, frame_skip=4, max_frames=30)
        env.reset()
        total = 0
        while True:
            _, reward, terminated, truncated, info = env.step(action)
            total += reward
            if terminated or truncated:
                return total, terminated, truncated, info

    assert ending(WALK) == (20, True, False, {"won": True, "lost": False})
    assert ending(PRESS) == (0, True, False, {"won": False, "lost": True})
    assert ending(WAIT) == (0, False, True, {"won": False, "lost": False})


def test_the_three_observations(corridor):
    def seen(**options):
        env = xge.make(corridor, frame_skip=5, **options)
        env.reset(seed=1)
        return env, env.step(WALK)[0]

    env, features = seen()
    named = dict(zip(env.feature_names, features, strict=True))
    assert (named["walker.x"], named["walker.vx"], named["luck"]) == (10, 2, np.float32(env.get("luck")))
    rgb = seen(obs="rgb")[1]
    assert rgb.shape == (20, 40, 3)
    assert rgb[9, 9:11].tolist() == [[0, 0, 255], [255, 0, 0]]
    assert (rgb == env.clone().pixels()).all()
    assert seen(objects=[], values="walker.x")[1].tolist() == [10]
    assert seen(obs="grey")[1].shape == (84, 84)
    assert seen(obs="grey", keep_dim=True)[1].shape == (84, 84, 1)
    assert seen(obs="grey", width=4, height=2)[1].tolist() == [[29, 77, 29, 29], [29, 29, 29, 29]]
    assert seen(obs="rgb", width=2, height=1)[1].tolist() == [[[64, 0, 191], [0, 0, 255]]]


def test_a_game_with_no_agent_takes_one_from_the_caller(write_game):
    file = write_game(agent=False)
    assert xge.make(file, reward="0").action_names == ["wait", "enter", "d", "space"]
    actions = {"wait": "", "both": xge.Action(hold="right", tap="space")}
    env = xge.make(
        file,
        actions=actions,
        start=["enter", 3],
        reward="presses",
        won="state won",
        lost="presses over 9",
        frame_skip=5,
    )
    env.reset()
    assert env.clone().frame == 5
    assert env.step(1)[1:] == (1, False, False, {})
    assert env.step(1)[1:] == (1, True, False, {"won": True, "lost": False})


def test_an_ending_can_be_taken_away(corridor):
    env = xge.make(corridor, lost=None)
    env.reset()
    assert not any(env.step(PRESS)[2] for _ in range(10))


def test_a_seeded_reset_repeats_and_an_unseeded_one_goes_on_with_its_stream(corridor):
    def lucks(seed):
        env = xge.make(corridor)
        return [env.reset(seed=seed if episode == 0 else None)[0][-1] for episode in range(5)]

    assert lucks(3) == lucks(3)
    assert len({*lucks(3), *lucks(4), *lucks(None), *lucks(None)}) == 20


def test_a_reset_clears_kept_variables(corridor):
    env = xge.make(corridor)
    env.reset()
    env.step(PRESS)
    assert env.get("best") == 1
    env.reset()
    assert env.get("best") == 0


@pytest.mark.parametrize("obs", ["features", "grey", "rgb"])
def test_no_later_step_overwrites_an_observation(corridor, obs):
    env = xge.make(corridor, obs=obs, frame_skip=100)
    env.reset()
    last = env.step(WALK)[0]
    kept = last.copy()
    assert (env.reset()[0] != kept).any()
    assert (last == kept).all()


def test_setting_a_value_earns_nothing(corridor):
    env = xge.make(corridor)
    env.reset()
    env.set("walker.x", 10)
    assert env.observe()[0] == 10
    assert env.step(WALK)[1] == 2


@pytest.mark.parametrize("action", [np.int8(1), np.uint64(1), np.array(1), True])
def test_any_kind_of_whole_number_is_an_action(corridor, action):
    env = xge.make(corridor)
    env.reset()
    assert env.step(action)[1] == 2


@pytest.mark.parametrize("action", [3, -1, 2**70, 1.0, 1.5, np.float32(1), "1", None, [1], np.array([1, 1])])
def test_a_wrong_action_is_refused_and_changes_nothing(corridor, action):
    env = xge.make(corridor)
    env.reset()
    with pytest.raises((xge.Error, TypeError), match="action"):
        env.step(action)
    assert env.clone().frame == 2


def test_a_step_needs_an_episode(corridor):
    env = xge.make(corridor, frame_skip=100)
    for call in (
        lambda: env.step(WAIT),
        env.clone,
        env.observe,
        lambda: env.get("luck"),
        lambda: env.set("luck", 1),
    ):
        with pytest.raises(xge.Error, match="must be reset first"):
            call()
    env.reset()
    env.step(WALK)
    with pytest.raises(xge.Error, match="has ended"):
        env.step(WAIT)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"frameskip": 4}, "did you mean 'frame_skip'"),
        ({"frame_skip": 0}, "frame_skip must be from 1"),
        ({"frame_skip": 2.5}, "whole number"),
        ({"sticky": 1}, "from 0 to below 1"),
        ({"sticky": float("nan")}, "from 0 to below 1"),
        ({"max_frames": -1}, "max_frames"),
        ({"obs": "gray"}, "'grey'"),
        ({"width": 84}, "for pixels"),
        ({"obs": "grey", "width": 10**6}, "from 1 to 4096"),
        ({"render_mode": "ansi"}, "render_mode"),
        ({"seat": "two"}, "it has: player"),
        ({"reward": "walkr.x"}, "did you mean 'walker.x'"),
        ({"reward": 3}, "must be a string"),
        ({"won": "state wonn"}, "did you mean 'won'"),
        ({"over": ""}, "needs a state or a test"),
        ({"actions": {}}, "at least one action"),
        ({"actions": ["d"]}, "must map names to keys"),
        ({"actions": {"go": "rihgt"}}, "did you mean 'right'"),
        ({"actions": {"go": "q"}}, "does not answer to 'q'"),
        ({"actions": {"go": xge.Action("d", "d")}}, "both held and tapped"),
        ({"actions": {"go": xge.Action(point=("1", ""))}}, "both an x and a y"),
        ({"start": [10**9]}, "100000 frames at most"),
        ({"objects": "walkr"}, "did you mean 'walker'"),
        ({"values": [""]}, "is empty"),
    ],
)
def test_a_wrong_option_is_named(corridor, options, message):
    with pytest.raises((xge.Error, TypeError), match=re.escape(message)):
        xge.make(corridor, **options)


def test_a_wrong_game_is_named(write_game, tmp_path):
    with pytest.raises(FileNotFoundError, match="did you mean 'breakout'"):
        xge.make("Brekout")
    with pytest.raises(FileNotFoundError):
        xge.make(tmp_path)
    with pytest.raises(xge.Error, match=r"corridor\.xml:36:5: error: nothing is named 'walkr\.x'"):
        xge.make(write_game({"<reward>walker": "<reward>walkr"}))
    (tmp_path / "noise.xml").write_bytes(bytes(range(256)))
    with pytest.raises(xge.Error, match=r"noise\.xml"):
        xge.make(tmp_path / "noise.xml")


def test_a_reward_that_is_not_finite_truncates_only_its_own_episode(corridor):
    envs = xge.make_vec(corridor, 2, reward="presses + 1 / (walker.x - 2)")
    envs.reset(seed=5)
    with pytest.warns(RuntimeWarning, match="is inf on frame 3 of seed 5"):
        _, rewards, terminated, truncated, _ = envs.step([WALK, PRESS])
    assert (rewards.tolist(), terminated.any(), truncated.tolist()) == ([0, 1], False, [True, False])


@pytest.mark.parametrize("make", ["make('pong', obs='grey')", "make_vec('pong', 64)"])
def test_python_ends_cleanly_while_a_daemon_thread_is_stepping(make):
    code = f"""
import threading, xge
env, has_begun = xge.{make}, threading.Event()
def play():
    while True:
        env.reset()
        env.step(env.action_space.sample())
        has_begun.set()
threading.Thread(target=play, daemon=True).start()
has_begun.wait()
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_game_that_halts_is_truncated_with_a_warning(write_game):
    env = xge.make(
        write_game({'<move direction="right">2</move>': '<trigger object="walker" action="walk" />'})
    )
    env.reset()
    with pytest.warns(RuntimeWarning, match="halted"):
        assert env.step(WALK)[2:4] == (False, True)


def test_a_game_that_the_seed_shapes(write_game):
    env = xge.make(write_game({"<width>10</width>": '<width><random min="5" max="15" /></width>'}))
    widths = {env.reset(seed=seed)[0][4] for seed in range(8)}
    assert len(widths) > 2
    assert env.step(WALK)[1] == 2


def test_importing_and_playing_load_no_graphics_or_audio_device_library():
    code = "import xge; e = xge.make('pong', obs='rgb'); e.reset(); print(open('/proc/self/maps').read())"
    maps = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "xge/_core" in maps
    assert re.findall(r"lib(?:SDL|X11|xcb|wayland|GL|EGL|glfw|sfml|asound|pulse|Qt)\S*", maps) == []


def test_a_human_sees_the_game_in_a_window(corridor, display):
    code = f"""
import sys, xge
env = xge.make({str(corridor)!r}, render_mode="human")
env.reset()
print(flush=True)
sys.stdin.readline()
"""
    # In UTF-8 SDL stores a title in a form that xdotool cannot search.
    settings = {"DISPLAY": display, "PATH": "/usr/bin", "LC_ALL": "C"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-W", "error", "-c", code], env=settings, **pipes) as player:
        assert player.stdout.readline() == b"\n"
        search = ["xdotool", "search", "--onlyvisible", "--name", "Corridor", "getwindowgeometry"]
        assert "40x20" in subprocess.run(search, env=settings, capture_output=True, text=True).stdout
    assert player.returncode == 0
