"""Build the word lists in webgame/content/words from Debian's scowl and wordnet-base.

Run as `.venv/bin/python scripts/build_words.py`; docs/dictionary.md explains the recipe.
"""

import re
import shutil
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import permutations
from pathlib import Path

from scripts import wordnet
from webgame.content.dictionary import (
    FOLDER,
    JUNIOR_LENGTHS,
    LENGTHS,
    RARITIES,
    SECRET_LENGTH,
    read_words,
)
from webgame.content.word_list import WordList
from webgame.engine.letters import Word
from webgame.engine.lexicon import Level

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
EDITS = Path(__file__).with_name("words")

MAIN_DIALECTS = ("english", "american", "british", "british_z")
EVERY_DIALECT = ("*",)
# A word that regions spell differently is in a dialect's files, not the shared ones.
SHARED_SPELLINGS = ("english",)

# The fewest common words a rack may hold, itself included, by its length.
LEAST_COMMON_WORDS = {3: 2, 4: 4, 5: 7, 6: 12, 7: 18, 8: 25, 9: 35, 10: 45}
LEAST_JUNIOR_WORDS = {4: 3, 5: 5}
GRADED_LENGTHS = range(4, 9)  # those that a run deals

PLAYABLE = re.compile(f"[a-z]{{{LENGTHS[0]},{LENGTHS[-1]}}}")


def edits(name: str) -> frozenset[Word]:
    return read_words(EDITS / f"{name}.txt")


def scowl(dialects: Iterable[str], up_to: int) -> set[Word]:
    """SCOWL's playable words up to a level: 10 is the commonest words, and 95 the rarest."""
    paths = [path for dialect in dialects for path in SCOWL.glob(f"{dialect}-words.*")]
    text = "\n".join(path.read_text("utf-8") for path in paths if int(path.suffix[1:]) <= up_to)
    return set(filter(PLAYABLE.fullmatch, strip_accents(text).split()))


def strip_accents(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def wordnet_headwords() -> set[Word]:
    """Proper names keep their capitals, and so are left out."""
    return set(filter(PLAYABLE.fullmatch, (usage.word for usage in wordnet.usages())))


def stems(word: Word) -> Iterator[str]:
    """What the word would be an -s or -ed form of, if it were one."""
    for ending, stem in (
        (r"(?<!s)s$", ""),
        (r"(s|x|z|ch|sh|o)es$", r"\1"),
        (r"ie[sd]$", "y"),
        (r"ed$", ""),
        (r"ed$", "e"),
        (r"(.)\1ed$", r"\1"),
    ):
        if re.search(ending, word):
            yield re.sub(ending, stem, word)


def letters_of(word: Word) -> str:
    return "".join(sorted(word))


def of_length(words: Iterable[Word], length: int) -> set[Word]:
    return {word for word in words if len(word) == length}


def as_text(words: Iterable[Word]) -> str:
    return "".join(f"{word}\n" for word in sorted(words))


def choose_racks(
    candidates: set[Word], goals: set[Word], least: Mapping[int, int], accepted: set[Word]
) -> set[Word]:
    """The most familiar candidate for each set of letters that holds enough of the goals."""
    anagrams = defaultdict(list)
    for word in candidates:
        if len(word) in least:
            anagrams[letters_of(word)].append(word)
    lists = [WordList(as_text(of_length(goals, length)), length) for length in LENGTHS]

    def worth_playing(letters: str) -> bool:
        counts = Counter(letters)
        held = sum(len(words.within(counts)) for words in lists[: len(letters) - LENGTHS[0] + 1])
        can_scramble = any("".join(order) not in accepted for order in permutations(letters))
        return held >= least[len(letters)] and can_scramble

    commonest, commoner = scowl(MAIN_DIALECTS, 10), scowl(MAIN_DIALECTS, 20)
    return {
        min(words, key=lambda word: (word not in commonest, word not in commoner, word))
        for letters, words in anagrams.items()
        if worth_playing(letters)
    }


def grade_racks(racks: set[Word], common: set[Word]) -> dict[int, set[Word]]:
    """Racks by rarity. One is as easy as the most familiar word that uses all of its letters."""
    tagged = {usage.word for usage in wordnet.usages() if usage.count}
    grades = (scowl(MAIN_DIALECTS, 10), scowl(MAIN_DIALECTS, 20), tagged, common)
    left = {rack for rack in racks if len(rack) in GRADED_LENGTHS}
    graded = {}
    for rarity, words in zip(RARITIES, grades, strict=True):
        spelt = set(map(letters_of, words & common))
        graded[rarity] = {rack for rack in left if letters_of(rack) in spelt}
        left -= graded[rarity]
    return graded


def choose_secrets(
    dealable: set[Word], junior: set[Word], rare: set[Word]
) -> dict[Level, set[Word]]:
    standard = of_length(dealable, SECRET_LENGTH) - edits("not_secrets")
    return {
        "easy": standard & junior,
        "standard": standard,
        "hard": drawn_from(of_length(rare, SECRET_LENGTH), "hard_secrets"),
    }


def drawn_from(allowed: set[Word], name: str) -> set[Word]:
    """An edited list, refused if a slip or a clash with another list would lose a word unseen."""
    words = edits(name)
    if strays := words - allowed:
        sys.exit(f"{name}.txt has words that the recipe rules out: {' '.join(sorted(strays))}")
    return set(words)


def build() -> dict[str, set[Word]]:
    """Every list, by the name of its file."""
    accepted = (scowl(EVERY_DIALECT, 80) | edits("additions")) - edits("junk")
    unfit = read_words(FOLDER / "blocklist.txt") | edits("adult_or_grim")
    fit = accepted - unfit
    askable = fit - edits("not_common")
    common = (scowl(SHARED_SPELLINGS, 35) & askable) | drawn_from(askable, "everyday")
    junior = drawn_from({word for word in common if len(word) in JUNIOR_LENGTHS}, "junior")

    known = scowl(MAIN_DIALECTS, 50)
    headwords = (wordnet_headwords() & common) - edits("not_dealt")
    dealable = {word for word in headwords if known.isdisjoint(stems(word))}
    unsafe = set(map(letters_of, unfit))  # a shuffle could spell these
    safe = {word for word in dealable if letters_of(word) not in unsafe}

    tiers = {
        "accepted": accepted,
        "common": common,
        "racks": choose_racks(safe, common, LEAST_COMMON_WORDS, accepted),
        "junior": junior,
        "junior_racks": choose_racks(safe & junior, junior, LEAST_JUNIOR_WORDS, accepted),
    }
    lists = {
        f"{name}/{length}": of_length(words, length)
        for name, words in tiers.items()
        for length in sorted(set(map(len, words)))
    }
    graded = grade_racks(tiers["racks"] | tiers["junior_racks"], common)
    lists |= {f"rarity/{rarity}": racks for rarity, racks in graded.items()}
    secrets = choose_secrets(dealable, junior, fit - common)
    return lists | {f"secrets/{level}": words for level, words in secrets.items()}


def main() -> None:
    if not (SCOWL.is_dir() and wordnet.WORDNET.is_dir()):
        sys.exit("The sources are missing: apt-get install scowl wordnet-base")
    for name, words in build().items():
        path = FOLDER / f"{name}.txt"
        path.parent.mkdir(exist_ok=True)
        path.write_text(as_text(words), "utf-8")
        print(f"{name:<18}{len(words):>7,}")
    shutil.copyfile(SCOWL_COPYRIGHT, FOLDER / "SCOWL-COPYRIGHT.txt")
    (FOLDER / "WORDNET-LICENSE.txt").write_text(wordnet.licence(), "utf-8")


if __name__ == "__main__":
    main()
