import os
import subprocess
from pathlib import Path

import pytest

GAME = (Path(__file__).parent / "corridor.xml").read_text()


@pytest.fixture
def write_game(tmp_path):
    """Writes the test game, with each text in it replaced by another."""

    def write(replacements=None, name="corridor.xml", agent=True):
        text = GAME if agent else GAME[: GAME.index("<agent>")] + "</game>"
        for old, new in (replacements or {}).items():
            assert old in text
            text = text.replace(old, new)
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


@pytest.fixture
def corridor(write_game):
    return write_game()


@pytest.fixture
def program():
    """Runs the `xge` program."""
    return lambda *words: subprocess.run([os.environ["XGE_PROGRAM"], *words], capture_output=True, text=True)


@pytest.fixture
def display():
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"], stdout=subprocess.PIPE
    ) as server:
        yield ":" + server.stdout.readline().decode().strip()
        server.terminate()


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
