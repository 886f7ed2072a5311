"""Words that a rack looks as if it ought to hold, and does not."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random

from webgame.engine.anagrams.racks import SHORTEST, Puzzle
from webgame.engine.anagrams.taboo import sound_of, stretches
from webgame.engine.lexicon import Lexicon

# The parts are those of English at large. Learning them from the rack's words would give hints.
_ONSETS = (
    "b bl br ch cl cr d dr dw f fl fr g gl gr h j l m n p pl pr qu r s sc scr sh shr sk sl sm sn "
    "sp spl spr squ st str sw t th thr tr tw v w wh y z"
)
_VOWELS = "a e i o u"
_LONG_VOWELS = "ai ea ee oa oi oo ou"
_CODAS = (
    "b ck d dge ff ft g lb lf lk ll lm lp lt m mp n nce nch nd ng nk nt p pt rb rd rf rk rl rm rn "
    "rp rt rve sh sk sp ss st t tch th x zz"
)
_SIMPLE_CODAS = "b ch d f k l m n p sh st t th"
_MIDDLES = (
    "b bb ck d dd ff g gg l ld ll lm lp lt lv m mb mm mp n nch nd ng nk nn nt p pp r rb rd rg rk "
    "rl rm rn rp rr rt rv sh sk sp ss st t th tt v zz"
)
_STOPS = "b bb ck d dd ff g gg mb mp nd ng nk nt p pp rb rd rg rk rp rt st tt zz"
_ENDINGS = "age al ard el en ent er et ic id in ing ish ity ock on ot ow um us y"

_SHAPES = [
    [part.split() for part in shape]
    for shape in (
        (_ONSETS, _VOWELS, _CODAS),
        (_ONSETS, _LONG_VOWELS, _SIMPLE_CODAS),
        (_ONSETS, _VOWELS, "b d f k l m n p t v z", "e"),
        (_ONSETS, _VOWELS, _STOPS, "le"),
        (_ONSETS, _VOWELS, _MIDDLES, _ENDINGS),
        (_ONSETS, _VOWELS, _MIDDLES, _ENDINGS),  # twice as often, being the funniest
    )
]
_TONGUE_TWISTER = re.compile(r"[^aeiou]([lr])[aeiou]+.?\1|r[aeiou]+r|yi|wu|quu")
_TRIES = 400


def non_words(
    puzzle: Puzzle, lexicon: Lexicon, rng: Random, is_unfit: Callable[[str], bool], most: int
) -> list[str]:
    """Different pronounceable non-words from the rack's letters. A small rack may have none."""
    # The dictionary may have changed since the deal, so neither list stands in for the other.
    real = {*puzzle.common, *puzzle.rare, *puzzle.unlisted, *lexicon.words_within(puzzle.rack)}
    # A word within a suggestion would be a hint, and so would a misspelling.
    hints = {word for word in real if len(word) > SHORTEST}.union(puzzle.common)
    sounds = set(map(sound_of, real))
    chosen: list[str] = []
    for made in dict.fromkeys(_inventions(puzzle.rack, rng)):
        if not (stretches(made) & hints or sound_of(made) in sounds or is_unfit(made)):
            chosen.append(made)
        if len(chosen) == most:
            break
    return chosen


def _inventions(rack: str, rng: Random) -> Iterator[str]:
    shapes = [[_spelt_from(rack, part) for part in shape] for shape in _SHAPES]
    fewest = 4 if len(rack) < 8 else 5  # anything shorter looks like an abbreviation
    for shape in rng.choices(shapes, k=_TRIES):
        made, left = "", rack
        for part in shape:
            if not (pieces := _spelt_from(left, part)):
                break
            made += (piece := rng.choice(pieces))
            left = "".join((Counter(left) - Counter(piece)).elements())
        else:
            if len(made) >= fewest and not _TONGUE_TWISTER.search(made):
                yield made


def _spelt_from(letters: str, pieces: Sequence[str]) -> list[str]:
    return [
        piece
        for piece in pieces
        if all(piece.count(letter) <= letters.count(letter) for letter in piece)
    ]
