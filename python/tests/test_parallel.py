import pickle
import sys

import pytest

import xge

SEATED = ["arena", "freeway", "orbit", "pong", "spacerace"]


@pytest.mark.parametrize("name", SEATED)
def test_each_seat_has_an_agent_whose_actions_count(name):
    def pixels_after(mover):
        env = xge.make_parallel(name, frame_skip=20)
        seen, _ = env.reset(seed=1)
        assert all(seen[agent] in env.observation_space(agent) for agent in env.possible_agents)
        names = env.action_names(env.agents[0])
        action = names.index("left" if "left" in names else "up")
        for _ in range(8):
            env.step({agent: action if agent == mover else 0 for agent in env.agents})
        return env.clone().pixels().tobytes()

    seats = xge.make_parallel(name).possible_agents
    assert len({pixels_after(mover) for mover in [None, *seats]}) == 3


def test_pong_is_played_to_its_end_by_two_and_sums_to_zero(program, tmp_path):
    env = xge.make_parallel("pong", frame_skip=8)
    env.reset(seed=2)
    left, right = env.agents
    assert env.get("is(paddle2, computer)") == 0
    while env.agents:
        _, rewards, terminated, truncated, infos = env.step({left: 1, right: 2})
        assert rewards[left] == -rewards[right]
    assert (terminated, truncated) == ({left: True, right: True}, {left: False, right: False})
    assert infos[left]["won"] == infos[right]["lost"] != infos[left]["lost"]
    env.save_episode(tmp_path / "match.play")
    assert program("test", tmp_path / "match.play").returncode == 0


def test_one_agent_can_end_while_the_other_plays_on():
    left, right = xge.make_parallel("pong").possible_agents
    env = xge.make_parallel(
        "pong", seats={left: {"over": "paddle1.y under 200"}}, frame_skip=30, max_frames=60
    )
    env.reset(seed=0)
    start = env.clone()
    assert env.step({left: env.action_names(left).index("up"), right: 0})[2] == {left: True, right: False}
    height = env.get("paddle1.y")
    assert 190 < height < 200
    assert pickle.loads(pickle.dumps(env)).agents == [right]
    assert env.step({right: 0})[3] == {right: True}
    assert env.get("paddle1.y") == height
    assert list(env.restore(start)) == [left, right]


def test_wrong_actions_and_seats_are_refused():
    env = xge.make_parallel("pong")
    left, right = env.possible_agents
    with pytest.raises(xge.Error, match="reset"):
        env.step({left: 0, right: 0})
    env.reset()
    for actions in ({left: 0}, {left: 0, right: 0, "third": 0}, {left: 0, right: 3}, [0, 0]):
        with pytest.raises(xge.Error, match="action"):
            env.step(actions)
    with pytest.raises(xge.Error, match="another seat's key"):
        xge.make_parallel("pong", seats={left: {"actions": {"meddle": "up"}}})
    with pytest.raises(TypeError, match="did you mean 'leftPlayer'"):
        xge.make_parallel("pong", seats={"leftplayer": {}})


@pytest.mark.parametrize("name", SEATED)
@pytest.mark.filterwarnings("error")
def test_pettingzoo_passes_it(name):
    checks = pytest.importorskip("pettingzoo.test")
    checks.parallel_api_test(xge.make_parallel(name, frame_skip=4, max_frames=2000), num_cycles=1000)
    checks.parallel_seed_test(lambda: xge.make_parallel(name, obs="grey"), num_cycles=50)
    assert isinstance(xge.make_parallel(name), sys.modules["pettingzoo"].ParallelEnv)
