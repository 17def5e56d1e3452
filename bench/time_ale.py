"""Times the Atari emulator ALE on Tetris, the one game that all its packages ship.

Prints the CPU seconds taken and ALE's version, as peer_program.hpp describes.
"""

import argparse
import random
import time
from collections.abc import Callable

import ale_py
from ale_py import roms


def start_tetris() -> ale_py.ALEInterface:
    ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)
    ale = ale_py.ALEInterface()
    ale.setInt("frame_skip", 1)
    ale.setInt("random_seed", 1)
    ale.loadROM(str(roms.get_rom_path("tetris")))
    return ale


def time_steps(ale: ale_py.ALEInterface, count: int, look: Callable[[], object] = lambda: None) -> float:
    """Random actions, with a reset when the game ends."""
    actions = random.Random(1).choices(ale.getMinimalActionSet(), k=count)
    start = time.process_time()
    for action in actions:
        ale.act(action)
        look()
        if ale.game_over():
            ale.reset_game()
    return time.process_time() - start


def time_grey_steps(ale: ale_py.ALEInterface, count: int) -> float:
    """Shrunk as Gymnasium's AtariPreprocessing does it."""
    import cv2

    cv2.setNumThreads(0)
    return time_steps(
        ale, count, lambda: cv2.resize(ale.getScreenGrayscale(), (84, 84), interpolation=cv2.INTER_AREA)
    )


def time_clones(ale: ale_py.ALEInterface, count: int) -> float:
    start = time.process_time()
    for _ in range(count):
        ale.cloneState()
    return time.process_time() - start


def main() -> None:
    works: dict[str, Callable[[ale_py.ALEInterface, int], float]] = {
        "step": time_steps,
        "grey": time_grey_steps,
        "rgb": lambda ale, count: time_steps(ale, count, ale.getScreenRGB),
        "clone": time_clones,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", choices=works)
    parser.add_argument("count", type=int)
    arguments = parser.parse_args()

    ale = start_tetris()
    # Also outlasts NumPy's idle threads, which spin at first and would count as ALE's time.
    time_steps(ale, 2000)
    print(f"{works[arguments.work](ale, arguments.count):.6f} {ale_py.__version__}")


if __name__ == "__main__":
    main()
