"""The rank that a round has earned, by the share of its common words found."""

from typing import NamedTuple

# Each rank, and the percentage that earns it.
RANKS = {
    "Doodler": 0,
    "Dabbler": 10,
    "Scribbler": 25,
    "Bookworm": 40,
    "Wordsmith": 60,
    "Virtuoso": 80,
    "Laureate": 100,
}


class Rank(NamedTuple):
    name: str
    level: int  # from 0
    words_to_next: int  # 0 at the top


def rank_for(found: int, common: int) -> Rank:
    needed = [-(-percent * common // 100) for percent in RANKS.values()]  # rounded up
    level = sum(found >= each for each in needed) - 1
    to_next = next((each - found for each in needed if each > found), 0)
    return Rank(list(RANKS)[level], level, to_next)
