"""The hecklers of Anagrams: who they are, what they say, and what they must never say."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from webgame.content import dictionary
from webgame.engine.anagrams.taboo import Taboo

_FOLDER = Path(__file__).parent


class Script(NamedTuple):
    characters: dict[str, str]  # names, by speaker
    lines: dict[str, dict[str, list[str]]]  # by occasion, then speaker


@cache
def load_script() -> Script:
    return Script(**tomllib.loads((_FOLDER / "lines.toml").read_text(encoding="utf-8")))


@cache
def load_taboo() -> Taboo:
    blocked = dictionary.read_words(dictionary.FOLDER / "blocklist.txt")
    return Taboo(blocked | dictionary.read_words(_FOLDER / "unfit.txt"))
