"""The stubs, the manual and the examples."""

import importlib
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from nanobind.stubgen import StubGen

PYTHON = Path(__file__).parent.parent


@pytest.mark.parametrize("name", ["_core", "_window"])
def test_the_stubs_are_those_of_the_bindings(name):
    module = importlib.import_module(f"xge.{name}")
    writer = StubGen(module, include_docstrings=False)
    writer.put(module)
    stub = PYTHON / "xge" / f"{name}.pyi"
    if os.environ.get("XGE_UPDATE_EXPECTED"):
        stub.write_text(writer.get())
    assert stub.read_text() == writer.get()


def test_the_manuals_programs_run(tmp_path, monkeypatch):
    page = (PYTHON.parent / "docs" / "agents.md").read_text()
    monkeypatch.chdir(tmp_path)
    for name, text in re.findall(r"```xml (\S+\.xml)\n(.*?)```", page, re.DOTALL):
        Path(name).write_text(text)
    programs = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert len(programs) > 3
    names = {}
    for program in programs:
        exec(program, names)


def example(name, *words):
    outcome = subprocess.run(
        [sys.executable, PYTHON / "examples" / name, *words], capture_output=True, text=True
    )
    return outcome.returncode, outcome.stdout + outcome.stderr


def test_ppo_trains_plots_and_fails_if_it_has_not_learnt(tmp_path):
    status, text = example("ppo.py", "--steps", "5000", "--seeds", "1", "--plot", tmp_path / "curves.svg")
    assert (status, "short of the margin" in text) == (1, True), text
    assert "<svg" in (tmp_path / "curves.svg").read_text()


def test_rays_workers_give_what_one_process_does():
    words = ["--game", "breakout", "--rollouts", "4", "--envs", "8", "--steps", "300"]
    status, spread = example("ray_rollouts.py", *words, "--workers", "2")
    assert status == 0, spread
    assert "on 2 workers" in spread
    result = re.search(r"\d+ episodes, with a mean return of \S+", spread)[0]
    assert not result.startswith("0 ")
    assert result in example("ray_rollouts.py", *words, "--workers", "0")[1]
