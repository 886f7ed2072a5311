"""Twins: other answers that fit a clue's consonants and its heading, and so must be accepted."""

from collections import defaultdict
from functools import cache
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from webgame.content.category_files import read_path
from webgame.content.dictionary import load_dictionary
from webgame.engine.letters import Word, as_word, consonants
from webgame.engine.vowels.category import Category
from webgame.engine.vowels.judge import judge

FOLDER = Path(__file__).parents[2] / "categories"

ANAGRAM_PAIRS = ["foods_and_anagrams", "places_and_anagrams", "words_and_anagrams"]
REVERSIBLE_PAIRS = [*ANAGRAM_PAIRS, "homophone_pairs"]


@cache
def read(name: str) -> Category:
    (category,) = read_path(FOLDER / f"{name}.json").categories
    return category


def accepts(name: str, answer: str, response: str) -> bool:
    clue = read(name).clue_for(answer, Random(0), "classic")
    return judge(clue, response, load_dictionary()) == "right"


def refused(name: str, responses: dict[str, list[str]]) -> list[str]:
    """The responses that fit their answer's clue, and yet are judged wrong."""
    fitting = [
        (answer, response)
        for answer in responses
        for response in responses[answer]
        if consonants(response) == consonants(answer)
    ]
    assert fitting, "nothing was tried"
    return [response for answer, response in fitting if not accepts(name, answer, response)]


@cache
def words_by_letters() -> dict[str, set[Word]]:
    dictionary = load_dictionary()
    groups = defaultdict(set)
    for word in dictionary.words("accepted"):
        if not dictionary.is_blocked(word):
            groups["".join(sorted(word))].add(word)
    return dict(groups)


def anagram_pairs(answer: str, *, keep_first: bool) -> list[str]:
    """Every pair of words with this pair's letters; or only those that hold its first word."""
    first, second = map(as_word, answer.split(" and "))
    words = {first, second} | words_by_letters().get("".join(sorted(first)), set())
    pairs = permutations(sorted(words), 2)
    return [" and ".join(pair) for pair in pairs if first in pair or not keep_first]


@pytest.mark.parametrize(
    ("name", "answer", "twin"),
    [
        ("homophone_pairs", "Heir and air", "Hour and our"),
        ("homophone_pairs", "Wring and ring", "Wrung and rung"),
        ("homophone_pairs", "Knead and need", "Kneed and need"),
        ("homophone_pairs", "Censor and sensor", "Censer and sensor"),
        ("words_and_anagrams", "Parental and paternal", "Prenatal and paternal"),
        ("rocks_and_minerals", "Granite", "Garnet"),
        ("solar_system_moons", "Titan", "Titania"),
        ("weather_terms", "El Niño", "La Niña"),
        ("valentine_puns", "You're my butter half", "You are my butter half"),
        ("proverbs", "Variety is the spice of life", "Variety's the spice of life"),
    ],
)
def test_an_equally_right_answer_with_other_vowels_is_accepted(
    name: str, answer: str, twin: str
) -> None:
    assert answer in read(name).answers
    assert refused(name, {answer: [twin]}) == []


def test_an_answer_that_fits_the_clue_but_not_the_heading_is_refused() -> None:
    assert refused("homophone_pairs", {"Heir and air": ["Hair and ear"]}) == ["Hair and ear"]


@pytest.mark.parametrize("name", ANAGRAM_PAIRS)
def test_every_anagram_pair_that_fits_the_clue_is_accepted(name: str) -> None:
    # The dictionary cannot tell a food or a place from other words, so those stay in the pair.
    keep_first = name != "words_and_anagrams"
    pairs = {answer: anagram_pairs(answer, keep_first=keep_first) for answer in read(name).answers}
    assert refused(name, pairs) == []


@pytest.mark.parametrize("name", REVERSIBLE_PAIRS)
def test_a_pair_that_gives_the_same_clue_reversed_is_accepted_reversed(name: str) -> None:
    pairs = {answer: [" and ".join(answer.split(" and ")[::-1])] for answer in read(name).answers}
    assert refused(name, pairs) == []
