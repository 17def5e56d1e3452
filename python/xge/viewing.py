"""An environment's `render`."""

from __future__ import annotations

import time
import warnings
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from xge.episodes import Episodes, checked_render_mode

if TYPE_CHECKING:
    from xge._window import Viewer


class View:
    """Shows the first episode in a window at the game's own pace, or gives its pixels."""

    def __init__(self, episodes: Episodes, mode: str | None) -> None:
        self.mode = checked_render_mode(mode)
        self.rate = episodes.game.framerate / episodes.frame_skip
        self._episodes = episodes
        self._viewer: Viewer | None = None
        self._has_opened = False
        self._due = 0.0

    def render(self, index: int = 0) -> NDArray[np.uint8] | None:
        if self.mode == "rgb_array":
            return self._episodes.clone(index).pixels()
        self.show()
        return None

    def show(self) -> None:
        """Play goes on at full speed once the window is closed, or if none can be opened."""
        if self.mode != "human":
            return
        if not self._has_opened:
            self._open()
        if self._viewer is None:
            return
        pixels = self._episodes.clone(0).pixels()
        now = time.monotonic()
        time.sleep(max(self._due - now, 0))
        self._due = max(self._due, now) + 1 / self.rate
        if not self._viewer.show(pixels):
            self._viewer = None

    def close(self) -> None:
        self._viewer = None

    def _open(self) -> None:
        self._has_opened = True
        game = self._episodes.game
        try:
            from xge._window import Viewer

            self._viewer = Viewer(game.title, game.width, game.height)
        except (ImportError, RuntimeError, ValueError) as error:
            # Not an error, since Gymnasium's checker tries every mode, on a cluster too.
            warnings.warn(
                f"render_mode='human' shows nothing, as no window can be opened: {error}", stacklevel=4
            )

    def __reduce__(self) -> tuple[Any, ...]:
        return View, (self._episodes, self.mode)
