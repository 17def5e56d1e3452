"""Finding, loading and pickling games."""

from __future__ import annotations

import difflib
import hashlib
import os
import warnings
import weakref
from pathlib import Path
from typing import Any

from xge import _core

SHIPPED = Path(__file__).parent / "games"

# A world belongs to one loaded game, so all games with the same bytes share one.
_loaded: weakref.WeakValueDictionary[bytes, _core.Game] = weakref.WeakValueDictionary()


def shipped_games() -> list[str]:
    """The names of the games that come with the package, such as "pong" and "base/pong"."""
    files = sorted(SHIPPED.glob("*.xml")) + sorted(SHIPPED.glob("base/*.xml"))
    return [file.relative_to(SHIPPED).with_suffix("").as_posix() for file in files]


def _find(name: str | os.PathLike[str]) -> Path:
    text = os.fspath(name)
    # A bare name never means a file that happens to lie in the working folder.
    if isinstance(name, str) and text in shipped_games():
        return SHIPPED / f"{text}.xml"
    for file in (Path(text), Path(f"{text}.xml")):
        if file.is_file():
            return file
    near = difflib.get_close_matches(Path(text).stem.lower(), shipped_games(), n=1)
    advice = f"did you mean {near[0]!r}?" if near else "xge.shipped_games() lists those that come with XGE"
    raise FileNotFoundError(f"there is no game file or shipped game {text!r}; {advice}")


def _digest(text: bytes, files: dict[str, bytes]) -> bytes:
    digest = hashlib.sha256()
    for part in (text, *(part for path in sorted(files) for part in (path.encode(), files[path]))):
        digest.update(len(part).to_bytes(8, "little"))
        digest.update(part)
    return digest.digest()


class Game:
    """A loaded game. Its pickle holds all its files, so it can go to a machine that lacks them."""

    def __init__(self, name: str | os.PathLike[str]) -> None:
        """Takes a path, or the name of a shipped game. Raises `Error`, with every problem, if it is wrong."""
        file = _find(name)
        native, self._text, self._files, problems = _core.load_file(file)
        self.file = file.absolute()
        self.native = _loaded.setdefault(_digest(self._text, self._files), native)
        for problem in problems:
            warnings.warn(problem, stacklevel=2)

    @property
    def title(self) -> str:
        return self.native.title

    @property
    def width(self) -> int:
        return self.native.width

    @property
    def height(self) -> int:
        return self.native.height

    @property
    def framerate(self) -> int:
        return self.native.framerate

    def __repr__(self) -> str:
        return f"xge.Game({str(self.file)!r})"

    def __deepcopy__(self, memo: dict[int, Any]) -> Game:
        return self

    def __getstate__(self) -> tuple[str, bytes, dict[str, bytes]]:
        return str(self.file), self._text, self._files

    def __setstate__(self, state: tuple[str, bytes, dict[str, bytes]]) -> None:
        try:
            name, self._text, self._files = state
            self.file = Path(name)
            digest = _digest(self._text, self._files)
        except (AttributeError, TypeError, ValueError) as error:
            raise _core.Error("this pickled game is damaged") from error
        native = _loaded.get(digest) or _core.load_bundle(self._text, ascii(name)[1:-1], self._files)[0]
        self.native = _loaded.setdefault(digest, native)


GameLike = Game | str | os.PathLike[str]
