"""Every XGE game as a learning environment. Importing this registers the shipped games with Gymnasium."""

from importlib.metadata import version

from xge._core import Error
from xge.agents import Action
from xge.env import Env
from xge.game import Game, shipped_games
from xge.making import make, make_parallel, make_vec, register_shipped_games
from xge.vector import VectorEnv
from xge.world import World

__all__ = [
    "Action",
    "Env",
    "Error",
    "Game",
    "VectorEnv",
    "World",
    "make",
    "make_parallel",
    "make_vec",
    "shipped_games",
]
__version__ = version("xge")

register_shipped_games()
