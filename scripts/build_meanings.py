"""Build webgame/content/words/meanings.tsv from Debian's wordnet-base and our own meanings.

Run as `.venv/bin/python -m scripts.build_meanings`; docs/dictionary.md explains the recipe.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from scripts import glosses, wordnet
from scripts.build_words import EDITS
from scripts.inflection import Form, forms_of
from scripts.wordnet import Usage
from webgame.content.dictionary import load_dictionary
from webgame.content.meanings import MEANINGS, Sense
from webgame.engine.letters import Word

HEADING = "# Built by scripts/build_meanings.py from WordNet 3.0: see WORDNET-LICENSE.txt\n"
MOST_SENSES = 3
FORM_SHARE = 0.25  # of a word's uses, about how many are in any one of its forms
WRITTEN_WEIGHT = 10_000  # above every count

_WRITTEN_LINE = re.compile(r"([a-z]+) \(([a-z]+)\) (\S.*)")


class Candidate(NamedTuple):
    sense: Sense
    weight: float  # how often the word is expected to mean this


def written_senses() -> dict[Word, list[Sense]]:
    senses = defaultdict(list)
    for line in (EDITS / "meanings.txt").read_text("utf-8").splitlines():
        if match := _WRITTEN_LINE.fullmatch(line):
            senses[match[1]].append(Sense(match[2], match[3]))
        elif line and not line.startswith("#"):
            sys.exit(f"meanings.txt has a line that is not `word (part) meaning`: {line}")
    return dict(senses)


def unlikeliness(usage: Usage) -> tuple[int, ...]:
    """Counts come first. Most senses have none, and then WordNet's own order means little."""
    return (
        -usage.count,
        usage.word in glosses.words_in(glosses.definition(usage)),  # "the fur of an otter"
        usage.synonyms[0] != usage.word,  # SAW is not the usual word for a proverb
        usage.rank,
    )


def from_wordnet(usages: list[Usage]) -> list[Candidate]:
    """A word's likeliest sense in one part of speech, and a second if that is frequent too."""
    usages = [usage for usage in usages if not glosses.is_grim(usage)] or usages
    usages.sort(key=unlikeliness)
    first, *others = usages
    total = sum(usage.count for usage in usages)
    seconds = [each for each in others[:1] if each.count >= max(2, first.count / 4)]
    return [
        Candidate(Sense(first.part, glosses.tidy(first)), total),
        *(Candidate(Sense(each.part, glosses.tidy(each)), each.count) for each in seconds),
    ]


def own_senses() -> dict[tuple[Word, str], list[Candidate]]:
    """By headword and part of speech. What we wrote takes the place of WordNet's."""
    usages = defaultdict(list)
    for usage in wordnet.usages():
        if re.fullmatch("[a-z]{2,}", usage.word) and glosses.is_fit(usage):
            usages[usage.word, usage.part].append(usage)
    own = {key: from_wordnet(each) for key, each in usages.items()}
    for word, senses in written_senses().items():
        for part in {sense.part for sense in senses}:
            own[word, part] = [
                Candidate(sense, WRITTEN_WEIGHT - place)
                for place, sense in enumerate(senses)
                if sense.part == part
            ]
    return own


def as_form(form: Form, of: Candidate) -> Candidate:
    return Candidate(of.sense._replace(form=form.name, base=form.base), of.weight * FORM_SHARE)


def choose(candidates: Iterable[Candidate]) -> list[Sense]:
    ranked = sorted(candidates, key=lambda each: -each.weight)
    return [each.sense for each in ranked[:MOST_SENSES]]


def build() -> dict[Word, list[Sense]]:
    dictionary, own = load_dictionary(), own_senses()
    candidates = defaultdict(list)
    for (word, _), each in own.items():
        candidates[word] += each
    for word, forms in forms_of(own).items():
        candidates[word] += [as_form(form, own[form.base, form.part][0]) for form in sorted(forms)]
    return {
        word: choose(each)
        for word, each in candidates.items()
        if word in dictionary and not dictionary.is_blocked(word)
    }


def lines(meanings: Mapping[Word, list[Sense]]) -> Iterator[str]:
    for word, senses in sorted(meanings.items()):
        for sense in senses:
            lent = Sense(sense.part, sense.gloss) in meanings.get(sense.base, ())
            fields = sense._replace(gloss="") if lent else sense
            yield "\t".join((word, *fields)).rstrip() + "\n"


def main() -> None:
    if not wordnet.WORDNET.is_dir():
        sys.exit("The source is missing: apt-get install wordnet-base")
    meanings = build()
    MEANINGS.write_text(HEADING + "".join(lines(meanings)), "utf-8", newline="\n")
    for tier in ("accepted", "common", "secrets"):
        words = list(load_dictionary().words(tier))
        print(f"{tier:<10}{sum(word in meanings for word in words):>8,} of {len(words):,}")


if __name__ == "__main__":
    main()
