"""The importer's rule: no cell is lost silently, and no table's direction is guessed."""

import csv
import io
import json
from contextlib import suppress
from itertools import count, zip_longest

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from webgame.content.category_files import (
    LAYOUTS,
    Ambiguous,
    FileChoices,
    Unreadable,
    read_categories,
    read_pasted,
)
from webgame.engine.letters import consonants

HEADINGS = ["Category", "Answer", "Answer 1", "Answer 2", "Bonus", "Note", "Accept", "Theme", "id"]
HEADINGS += ["Kind", "Region", "Difficulty", "Clue", "Name", "Words", "No"]
KEYS = ["id", "display", "category", "name", "answer", "answers", "items", "clues", "clue", "notes"]
KEYS += ["accept", "theme", "kind", "region", "difficulty", "missing_vowels", "wall", "round", "by"]
# Each @ becomes a word that is nowhere else in the file.
CELLS = [*["@"] * 12, "", "", "@:", "# @", "1. @", "- @", "@, @, @", "@: @, @", "@\n@", "@|@", "@,"]
CELLS += ["1", "2", "---", "Oboe", "**@**", "  @", "[[@]]", "@ - @", "@? @", "“@”", "I. @"]


def delimited(mark):
    def write(rows):
        csv.writer(file := io.StringIO(), delimiter=mark).writerows(rows)
        return file.getvalue().encode()

    return write


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


FORMATS = {
    "quiz.csv": delimited(","),
    "europe.csv": delimited(";"),
    "quiz.txt": delimited("\t"),
    "bars.txt": delimited("|"),
    "quiz.xlsx": workbook,
    "rows.json": lambda rows: json.dumps([*rows, []]).encode(),
}


def with_words(template):
    """The same shape with a new word for each @, and those words."""
    first, *rest = json.dumps(template).split("@")
    words = [f"Wa{number}ter" for number, _ in zip(count(100), rest)]
    return json.loads(first + "".join(map(str.__add__, words, rest))), words


def assert_accounted_for(words, reading):
    """A text that is left out must be named, or counted among those of its kind."""
    found = repr((reading.categories, reading.left_out)).lower()
    assert [word for word in words if word.lower() not in found] == []
    assert any("left out" in each for each in reading.warnings) == bool(reading.left_out)


@st.composite
def tables(draw):
    width = draw(st.integers(1, 5))
    row = st.lists(st.sampled_from(CELLS), max_size=width + 1)
    header = st.lists(st.sampled_from([*HEADINGS, "", "@"]), min_size=width, max_size=width)
    above, header = draw(st.lists(row, max_size=1)), draw(st.lists(header, max_size=1))
    rows, words = with_words([*above, *draw(st.lists(row, min_size=1, max_size=6))])
    rows[len(above) : len(above)] = [[name.replace("@", "By") for name in each] for each in header]
    if draw(st.booleans()) and draw(st.booleans()):  # ready-made clues before the last column
        rows = [[*each[:-1], consonants(each[-1]), each[-1]] if each else [] for each in rows]
    return rows, words


columns = st.none() | st.sampled_from(["1", "2"])
any_choices = st.builds(FileChoices, st.none() | st.sampled_from(LAYOUTS), columns, columns)
documents = st.recursive(
    st.just("@") | st.lists(st.sampled_from(["@", "@", "1. @", "Oboe", ""]), max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=8,
)


@given(st.sampled_from(list(FORMATS)), tables(), any_choices)
def test_every_cell_is_kept_or_named(name, table, choices):
    rows, words = table
    data = FORMATS[name](rows)
    for each in (choices, FileChoices(), *map(FileChoices, LAYOUTS)):
        with suppress(Unreadable):
            assert_accounted_for(words, read_categories(name, data, each))


@given(tables())
def test_every_typed_line_is_kept_or_named(table):
    rows, words = table
    text = "\n".join(map(", ".join, rows))
    for layout in (None, *LAYOUTS):
        with suppress(Unreadable):
            assert_accounted_for(words, read_categories("x", text.encode(), FileChoices(layout)))
    for pasted in (text, "\n".join(map("\t".join, rows))):
        with suppress(Unreadable):
            assert_accounted_for(words, read_pasted("X", pasted))


@given(st.dictionaries(st.sampled_from(KEYS), documents, max_size=4), st.integers(0, 2))
def test_every_json_string_is_kept_or_named(fields, shape):
    category = {**fields, "display": "@", "answers": ["@", {**fields, "answer": "@"}]}
    document, words = with_words([fields, category, {**fields, "sets": [category]}][shape])
    with suppress(Unreadable):
        assert_accounted_for(words, read_categories("x.json", json.dumps(document).encode()))


def clued(answers):
    return [text for answer in answers for text in (consonants(answer), answer)]


def paired(sets):
    return [(title, answer) for title in sets for answer in sets[title]]


def gapped(sets, mark=""):
    return [row for title in sets for row in ([title + mark], *zip(sets[title]), [])]


COUNTED = ["Category", "Answer 1", "Answer 2"]
# How each layout is written, and the choice that it needs if it does not settle itself.
WRITTEN = [
    (lambda sets: [["Category", "Answer"], *paired(sets)], None),
    (lambda sets: [COUNTED, *([title, *sets[title]] for title in sets)], None),
    (lambda sets: [["Category", "Answers"], *([t, "\n".join(sets[t])] for t in sets)], None),
    (lambda sets: [[title, *clued(sets[title])] for title in sets], None),
    (lambda sets: [[f"{title}:", *sets[title]] for title in sets], None),
    (lambda sets: gapped(sets, ":"), None),
    (paired, "rows"),
    (lambda sets: [[title, *sets[title]] for title in sets], "across"),
    (lambda sets: [list(sets), *zip_longest(*sets.values(), fillvalue="")], "columns"),
    (gapped, "blocks"),
]


@pytest.mark.parametrize("name", FORMATS)
@settings(max_examples=5)
@given(st.lists(st.integers(2, 5), min_size=2, max_size=4))
def test_a_table_is_read_rightly_or_the_right_layout_is_offered(name, sizes):
    lists, _ = with_words([["@s"] * (size + 1) for size in sizes])
    sets = {title: answers for title, *answers in lists}
    for write, layout in WRITTEN:
        data = FORMATS[name](write(sets))
        try:
            reading = read_categories(name, data)
        except Ambiguous as doubt:
            [choice] = [each for each in doubt.likely if layout and each == FileChoices(layout)]
            reading = read_categories(name, data, choice)
        assert {each.display: list(each.answers) for each in reading.categories} == sets
