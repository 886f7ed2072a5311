"""What words mean: a sorted file that is searched where it lies, and never held in memory.

It is built by scripts/build_meanings.py. Each line is a word and the fields of one `Sense`, between
tabs. A form such as LEAVES leaves its gloss empty if the lines of its base word have it.
"""

from bisect import bisect_left
from itertools import takewhile
from typing import BinaryIO, NamedTuple

from webgame.content.dictionary import FOLDER
from webgame.engine.letters import Word

MEANINGS = FOLDER / "meanings.tsv"


class Sense(NamedTuple):
    part: str  # of speech
    gloss: str
    form: str = ""  # what the word is to its base, such as "plural"
    base: Word = ""


def senses_of(word: Word) -> list[Sense]:
    """The everyday sense first. Empty if the file does not have the word."""
    with MEANINGS.open("rb") as file:
        return [_with_gloss(file, sense) for sense in _find(file, word)]


def _with_gloss(file: BinaryIO, sense: Sense) -> Sense:
    if sense.gloss:
        return sense
    lent = (each for each in _find(file, sense.base) if each.part == sense.part and not each.base)
    return sense._replace(gloss=next(lent).gloss)


def _find(file: BinaryIO, word: Word) -> list[Sense]:
    start = f"{word}\t".encode()

    def reaches_word(offset: int) -> bool:
        _seek_line(file, offset)
        line = file.readline()
        return not line or line >= start

    _seek_line(file, bisect_left(range(MEANINGS.stat().st_size), True, key=reaches_word))
    lines = takewhile(lambda line: line.startswith(start), file)
    return [Sense(*line.decode().rstrip().split("\t")[1:]) for line in lines]


def _seek_line(file: BinaryIO, offset: int) -> None:
    """Go to the first line that starts after the offset. The file's first line is a heading."""
    file.seek(offset)
    file.readline()
