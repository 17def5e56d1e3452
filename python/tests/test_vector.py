import pickle
import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv

import xge


@pytest.mark.parametrize("mode", list(AutoresetMode))
@pytest.mark.parametrize(("obs", "threads"), [("features", 1), ("grey", 2)])
def test_it_plays_just_as_gymnasiums_own_vector_of_plain_environments(corridor, mode, obs, threads):
    options = {"obs": obs, "frame_skip": 2, "sticky": 0.3, "max_frames": 24}
    ours = xge.make_vec(corridor, 7, autoreset_mode=mode, threads=threads, **options)
    theirs = SyncVectorEnv([lambda: xge.make(corridor, **options)] * 7, autoreset_mode=mode)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert data_equivalence(ours.reset(seed=5), theirs.reset(seed=5), exact=True)
    endings = np.zeros(2)
    for actions in np.random.default_rng(0).integers(3, size=(200, 7)):
        step = ours.step(actions)
        assert data_equivalence(step, theirs.step(actions), exact=True)
        endings += step[2].sum(), step[3].sum()
        ended = step[2] | step[3]
        if mode == AutoresetMode.DISABLED and ended.any():
            assert data_equivalence(
                ours.reset(options={"reset_mask": ended}),
                theirs.reset(options={"reset_mask": ended}),
                exact=True,
            )
    assert endings.min() > 5


def test_gymnasium_makes_the_native_one_and_its_wrappers_take_it():
    envs = gymnasium.make_vec("xge/Pong-v0", 3, max_frames=5)
    assert isinstance(envs, xge.VectorEnv)
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    envs.reset(seed=[1, None, 3])
    infos = [envs.step([0, 1, 2])[4] for _ in range(5)]
    assert infos[-1]["episode"]["l"].tolist() == [5, 5, 5]


def test_arrays_are_fresh_unless_reuse_is_asked_for(corridor):
    for copy in (True, False):
        envs = xge.make_vec(corridor, 2, copy=copy)
        envs.reset()
        first, second = envs.step([1, 1]), envs.step([1, 1])
        assert np.shares_memory(first[0], second[0]) != copy
        assert not any(np.shares_memory(first[part], second[part]) for part in (1, 2, 3))


@pytest.mark.parametrize(
    "actions",
    [[1], [[1, 1]], 1, [1.0, 1.0], [1, 3], [1, -1], ["1", "1"], None, np.array([1, 2**63], np.uint64)],
)
def test_wrong_actions_are_refused_and_change_nothing(corridor, actions):
    envs = xge.make_vec(corridor, 2)
    envs.reset()
    with pytest.raises((xge.Error, TypeError), match="action"):
        envs.step(actions)
    assert envs.get("walker.x").tolist() == [0, 0]


def test_actions_may_be_of_any_whole_type_and_layout(corridor):
    envs = xge.make_vec(corridor, 2)
    envs.reset()
    for actions in (np.array([[1, 9], [0, 9]])[:, 0], np.array([1, 0], ">i2"), (1, 0)):
        assert envs.step(actions)[1].tolist() == [2, 0]


def test_what_cannot_fit_is_refused():
    for count, options in ((0, {}), (10**7, {}), (10**6, {"obs": "rgb"})):
        with pytest.raises(xge.Error):
            xge.make_vec("pong", count, **options)


def test_one_of_its_worlds_is_cloned_set_restored_saved_and_pickled(corridor, program, tmp_path):
    envs = xge.make_vec(corridor, 3, record=True)
    envs.reset(seed=0)
    envs.step([1, 0, 0])
    envs.restore(2, envs.clone(0))
    envs.set(1, "walker.x", 7)
    assert pickle.loads(pickle.dumps(envs)).observe()[:, 0].tolist() == [2, 7, 2]
    envs.save_episode(2, tmp_path / "corridor.play")
    assert program("test", corridor).returncode == 0
    with pytest.raises(xge.Error, match="index"):
        envs.clone(3)


def test_other_threads_run_during_a_step_but_cannot_use_the_same_environments():
    envs = xge.make_vec("arena", 16, frame_skip=500, threads=1)
    envs.reset(seed=0)
    is_done = threading.Event()

    def step_on():
        for _ in range(200):
            if not is_done.is_set():
                envs.step(np.zeros(16, int))

    # So that this thread can get in only when the other lets go of Python's lock.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    stepper = threading.Thread(target=step_on)
    try:
        stepper.start()
        with pytest.raises(xge.Error, match="another thread"):
            while stepper.is_alive():
                envs.clone(0)
                stepper.join(0.001)
    finally:
        is_done.set()
        stepper.join()
        sys.setswitchinterval(interval)
