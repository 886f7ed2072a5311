"""Asides: what an answer has in brackets, as in "Rear Window (1954)" or "Paris[3]"."""

import re
from typing import NamedTuple

from webgame.engine.letters import fold

_BRACKETS = re.compile(r"\((?:[^()]|\([^()]*\))*\)|\[(?:[^\[\]]|\[[^\[\]]*\])*\]")


class Stretch(NamedTuple):
    text: str
    aside: bool


def stretches(answer: str) -> list[Stretch]:
    """An answer, cut at its brackets. One that is all in brackets has no aside."""
    if not _BRACKETS.search(answer) or not fold(_BRACKETS.sub("", answer)):
        return [Stretch(answer, aside=False)]
    found, end = [], 0
    for aside in _BRACKETS.finditer(answer):
        found += [Stretch(answer[end : aside.start()], aside=False), Stretch(aside[0], aside=True)]
        end = aside.end()
    return [*found, Stretch(answer[end:], aside=False)]


def without_asides(answer: str) -> str:
    return " ".join("".join(text for text, aside in stretches(answer) if not aside).split())
