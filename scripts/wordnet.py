"""Reading WordNet 3.0's files, whose formats are in its manual pages wndb(5) and senseidx(5)."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

WORDNET = Path("/usr/share/wordnet")

# Each part of speech, and how its files are named.
PARTS = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}

_KEY_TYPES = {"n": 1, "v": 2, "a": 3, "r": 4, "s": 5}
_POSITION_MARK = re.compile(r"\(\w+\)")  # as in "galore(ip)"


@dataclass(frozen=True)
class Usage:
    """One word in one of its senses."""

    word: str  # a name keeps its capital
    part: str
    gloss: str
    synonyms: tuple[str, ...]  # the word is among them, and the most usual is first
    labels: frozenset[str]  # such as "slang" or "trade_name"
    has_topic: bool  # it belongs to a field, such as baseball or law
    count: int  # how often it was met in WordNet's tagged texts
    rank: int  # its place among the word's senses in this part of speech


def usages() -> Iterator[Usage]:
    counts = {_POSITION_MARK.sub("", key): int(count) for key, _, count in _rows("cntlist.rev")}
    synsets = {part: _synsets(name) for part, name in PARTS.items()}
    for part, by_offset in synsets.items():
        index = {row[0]: row[-int(row[2]) :] for row in _rows(f"index.{PARTS[part]}")}
        for offset, synset in by_offset.items():
            words = tuple(word for word, _ in synset.lemmas)
            head = ":"
            if synset.kind == "s":  # a satellite adjective's key names the head of its cluster
                head_word, head_id = by_offset[synset.targets("&")[0]].lemmas[0]
                head = f"{head_word}:{head_id:02}"
            for place, (word, lex_id) in enumerate(synset.lemmas, 1):
                key = f"{word}%{_KEY_TYPES[synset.kind]}:{synset.lex_file}:{lex_id:02}:{head}"
                labels = (synsets["noun"][each] for each in synset.targets(";u", place))
                yield Usage(
                    word,
                    part,
                    synset.gloss,
                    synonyms=words,
                    labels=frozenset(label.lemmas[0][0] for label in labels),
                    has_topic=bool(synset.targets(";c", place)),
                    count=counts.get(key.lower(), 0),
                    rank=index[word.lower()].index(offset),
                )


def irregular_forms(part: str) -> dict[str, list[str]]:
    """Each listed form, and its bases. A form that is its own base only looks inflected."""
    bases = defaultdict(list)
    for form, *listed in _rows(f"{PARTS[part]}.exc"):
        bases[form] += listed
    return dict(bases)


def licence() -> str:
    """The licence is the numbered, indented lines at the head of each WordNet file."""
    header = takewhile(lambda line: line.startswith(" "), _lines("index.noun"))
    return "".join(line.strip().partition(" ")[2] + "\n" for line in header)


@dataclass(frozen=True)
class _Synset:
    lex_file: str
    kind: str
    lemmas: list[tuple[str, int]]
    pointers: list[list[str]]
    gloss: str

    def targets(self, symbol: str, place: int = 0) -> list[str]:
        """Where the whole synset's pointers of one kind lead, and those of the word at a place."""
        return [
            offset
            for each, offset, _, ends in self.pointers
            if each == symbol and int(ends[:2], 16) in (0, place)
        ]


def _synsets(name: str) -> dict[str, _Synset]:
    synsets = {}
    for line in _records(f"data.{name}"):
        fields, _, gloss = line.partition("|")
        offset, lex_file, kind, size, *rest = fields.split()
        end = 2 * int(size, 16)
        lemmas = [
            (_POSITION_MARK.sub("", rest[at]), int(rest[at + 1], 16)) for at in range(0, end, 2)
        ]
        pointers = [rest[at : at + 4] for at in range(end + 1, end + 4 * int(rest[end]), 4)]
        synsets[offset] = _Synset(lex_file, kind, lemmas, pointers, gloss.strip())
    return synsets


def _rows(name: str) -> Iterator[list[str]]:
    return map(str.split, _records(name))


def _records(name: str) -> Iterator[str]:
    return (line for line in _lines(name) if not line.startswith(" "))


def _lines(name: str) -> list[str]:
    return (WORDNET / name).read_text("utf-8").splitlines()
