"""Making categories of drafts: the checks and warnings that every format shares."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from webgame.content.category_files.ids import distinct_slug, is_plain, slug
from webgame.content.category_files.limits import MAX_ANSWERS, MAX_CATEGORIES
from webgame.content.category_files.reading import Reading
from webgame.content.category_files.source import Draft, Source
from webgame.content.text import MAX_TEXT_LENGTH, caseless, listed, quoted, tidy
from webgame.engine.letters import answer_key, consonants, fold
from webgame.engine.vowels.asides import without_asides
from webgame.engine.vowels.category import Category, Difficulty
from webgame.engine.vowels.clues import is_dealable

_HTML = re.compile(r"</\w+>|<br ?/?>|&(?:[a-z]{2,6}|#\d+);")
_GARBLED = re.compile("\ufffd|Ã[\xa0-\xbf]|â€|[À-ÿ]{4}")
_DIFFICULTIES: dict[str, Difficulty] = {"easy": "easy", "medium": "medium", "hard": "hard"}


def finish(source: Source, drafts: Iterable[Draft]) -> Reading:
    merged = _merged(source, drafts)
    forms = sum(len(each.forms) for d in merged.values() for each in (*d.entries, *d.accept))
    source.check(forms, MAX_ANSWERS, "accepted forms")
    categories = []
    faults = []
    for id_, draft in merged.items():
        category = _category(id_, draft)
        folded = _as_clued(category.answers)
        if any(map(is_dealable, folded.values())):
            for cause in _flaws(category, folded):
                source.warn(cause, f"category {quoted(category.display)}")
            categories.append(category)
        else:
            faults.append(source.refusal(_fault(category), draft.place))
            source.warn(f"{_fault(category)}; it is left out", draft.place)
    if not categories:
        raise faults[0] if faults else source.refusal("there are no answers in it")
    return Reading(tuple(categories), source.warnings, tuple(source.likely), source.sheets)


def _merged(source: Source, drafts: Iterable[Draft]) -> dict[str, Draft]:
    """Give each draft its id, and join those that are parts of one category."""
    merged: dict[str, Draft] = {}
    ids: dict[tuple[str, str], str] = {}  # a file with a record per answer repeats its titles
    for count, draft in enumerate(drafts, 1):
        source.check_records(count, draft.place)
        title = _checked(draft, "title", draft.title)
        if not title:
            raise source.refusal("the category has no title", draft.place)
        draft.id, draft.title = given = tidy(draft.id), title
        if given not in ids:
            ids[given] = _id_for(draft, merged)
        first = merged.setdefault(ids[given], draft)
        if first is not draft:
            first.entries += draft.entries
            first.accept += draft.accept
            first.describe(draft.theme, draft.difficulty, draft.place)
        source.check(len(merged), MAX_CATEGORIES, "categories")
    return merged


def _id_for(draft: Draft, taken: dict[str, Draft]) -> str:
    def is_free(id_: str) -> bool:
        return caseless(taken.get(id_, draft).title) == caseless(draft.title)

    id_ = draft.id if is_plain(draft.id) else slug(draft.id or draft.title)
    if not is_free(id_) and not is_plain(draft.id):
        lookalike, id_ = taken[id_].title, distinct_slug(draft.id or draft.title)
        if id_ not in taken:
            cause = f"{listed([lookalike, draft.title])} look alike, and are kept as two categories"
            draft.source.warn(cause, draft.place)
    if not is_free(id_):
        titles = listed([taken[id_].title, draft.title])
        raise draft.source.refusal(f"{titles} have the same id, {quoted(id_)}", draft.place)
    if draft.id and draft.id != id_ and id_ not in taken:
        draft.source.warn(f"the id {quoted(draft.id)} becomes {quoted(id_)}", draft.place)
    return id_


def _category(id_: str, draft: Draft) -> Category:
    answers = _answers(draft)
    return Category(
        id=id_,
        display=draft.title,
        answers=tuple(answers.values()),
        theme=_checked(draft, "theme", draft.theme) or None,
        difficulty=_difficulty(draft),
        accept=_accepted_forms(draft, answers),
    )


def _answers(draft: Draft) -> dict[str, str]:
    """The answers by key, without repeats."""
    answers: dict[str, str] = {}
    for entry in draft.entries:
        text = _checked(draft, "answer", entry.text, entry.place)
        key = _key(text)
        if key in answers:
            cause = f"{quoted(text)} repeats {quoted(answers[key])} and is left out"
            draft.source.warn(cause, entry.place)
        elif text:
            answers[key] = text
    return answers


def _accepted_forms(draft: Draft, answers: dict[str, str]) -> dict[str, tuple[str, ...]]:
    accept: dict[str, list[str]] = defaultdict(list)
    for entry in (*draft.entries, *draft.accept):
        forms = [_checked(draft, "form", form, entry.place) for form in entry.forms]
        if not any(forms):
            continue
        if answer := answers.get(_key(_checked(draft, "answer", entry.text, entry.place))):
            accept[answer] += filter(None, forms)
        else:
            cause = f"{quoted(entry.text)} has accepted forms but is not one of the answers"
            draft.source.warn(cause, entry.place)
    return {answer: tuple(dict.fromkeys(forms)) for answer, forms in accept.items()}


def _difficulty(draft: Draft) -> Difficulty | None:
    given = tidy(draft.difficulty)
    difficulty = _DIFFICULTIES.get(given.lower())
    if given and not difficulty:
        cause = f"the difficulty {quoted(given)} is not easy, medium or hard, and is left out"
        draft.source.warn(cause, draft.place)
    return difficulty


def _as_clued(answers: tuple[str, ...]) -> dict[str, str]:
    """The letters that each answer's clue is made from, folded once because folding is slow."""
    bare = {answer: fold(without_asides(answer)) for answer in answers}
    return bare if any(map(is_dealable, bare.values())) else {each: fold(each) for each in answers}


def _fault(category: Category) -> str:
    """Why a category cannot be played."""
    why = " that can be dealt: each needs a vowel to lose, and two consonants or digits to keep"
    return f"{quoted(category.display)} has no answers{why if category.answers else ''}"


def _flaws(category: Category, folded: dict[str, str]) -> Iterator[str]:
    by_clue = defaultdict(list)
    for answer, letters in folded.items():
        clue = consonants(letters)
        if is_dealable(letters):
            by_clue[clue].append(answer)
        elif len(clue) < 2:
            left = "one letter" if clue else "no letters"
            yield f"{quoted(answer)} leaves {left}, a clue too short to deal"
        else:
            yield f"{quoted(answer)} has no vowel to lose, so it is not dealt"
    for clue, answers in by_clue.items():
        if len(answers) > 1:
            yield f"{listed(answers)} share a clue, {quoted(clue)}"
    for text in (category.display, *category.answers):
        if _HTML.search(text):
            yield f"{quoted(text)} seems to have HTML left in it"
        if _GARBLED.search(text):
            yield f"{quoted(text)} looks garbled by a change of encoding"
    first, *others = category.answers
    if not others and any(mark in first for mark in ",;|"):
        yield f"{quoted(first)} is read as one answer, and is the only one"


def _key(answer: str) -> str:
    return answer_key(answer) or answer


def _checked(draft: Draft, what: str, text: str, place: str = "") -> str:
    text = tidy(text)
    if len(text) > MAX_TEXT_LENGTH:
        cause = f"the {what} {quoted(text)} is longer than {MAX_TEXT_LENGTH} characters"
        raise draft.source.refusal(cause, place or draft.place)
    return text
