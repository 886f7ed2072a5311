"""Whether some letters hold, jumble or sound like a rude word. In doubt, they do."""

import re
from collections.abc import Collection

from webgame.engine.letters import Word

# Applied in order, these bring most spellings of one sound together.
_RESPELLINGS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ph", "f"),
        ("^kn", "n"),
        ("wr", "r"),
        ("wh", "w"),
        ("dg", "j"),
        ("t?ch", "C"),
        ("c(?=[eiy])|z", "s"),
        ("qu", "kw"),
        ("[cq]", "k"),
        ("x", "ks"),
        ("(?<=[^aeiou])le$", "el"),
        ("(?<=..[^aeiou])e$", ""),
        ("e[aey]|ie|y", "i"),
        ("a[iy]", "a"),
        ("oa", "o"),
        ("o[ou]", "u"),
        ("(?<=..[^aeiou])[aeou]r$", "a"),
        ("[eiu]r(?![aeiou])", "ur"),
        (r"(.)\1", r"\1"),
    )
]
# The worst are known by their consonants, whatever vowels come between, or by their rhyme.
_WORST = re.compile(
    "f_[kg]|k_nt|sh_[tg]|n_[nr]?g[aeiour]|^n_[nr]?g|w_nk|tw_t|b_C|sl_[tg]|p_n_s|p_d_|sp_[sk]"
    "|r_t_r?d|(?:ig[au]r?|unt|ilf|uk)$"
    "|^(?:[dk]_k|p_s|t_t|w_[gp]|k_[mn]|p_k|r_p|j_[ps])[aeious]*$".replace("_", "[aeiou]+")
)
_SHORTEST_STEM = 3


def sound_of(letters: str) -> str:
    """A rough key to pronunciation: PHINK and FINC have the same one."""
    for spelling, sound in _RESPELLINGS:
        letters = spelling.sub(sound, letters)
    return letters


def stretches(letters: str) -> set[str]:
    """The whole, and every run of three letters or more within it."""
    ends = range(len(letters) + 1)
    runs = {letters[start:end] for start in ends for end in ends[start + _SHORTEST_STEM :]}
    return runs | {letters}


def _outline(letters: str) -> str:
    return re.sub("[aeiou]+", "_", sound_of(letters))


def _jumble(letters: str) -> str:
    return "".join(sorted(letters))


class Taboo:
    def __init__(self, words: Collection[Word]) -> None:
        self._spellings = frozenset(words)
        self._sounds = frozenset(map(sound_of, words))
        # Short words are left out here, since nearly anything is one vowel away from one.
        self._outlines = frozenset(_outline(word) for word in words if len(word) > 4)
        self._jumbles = frozenset(map(_jumble, words))

    def touches(self, letters: str) -> bool:
        sound = sound_of(letters)
        return bool(
            stretches(letters) & self._spellings
            or stretches(sound) & self._sounds
            or _jumble(letters) in self._jumbles
            or _outline(letters) in self._outlines
            or _WORST.search(sound)
        )
