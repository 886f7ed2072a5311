"""Export, the admin's text box, ids, and what holds for any input."""

import json
import re
import unicodedata
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from webgame.content.category_files import (
    LAYOUTS,
    FileChoices,
    Unreadable,
    as_pasted,
    file_name_for,
    is_litter,
    read_categories,
    read_pasted,
    to_json,
)
from webgame.content.text import tidy
from webgame.engine.letters import answer_key
from webgame.engine.vowels.category import Category

PIECES = ["1. ", "2. ", "1 ", "2 ", "- ", "a) ", " | ", "|", "\\", '"', ":", "# ", "Nile", "Rhône"]
PIECES += [", ", ": ", " = ", "NL", "Answer 1", "Answer 2", "---", "*", "[1]", " / ", "Q1. ", "I. "]
KEYS = ["id", "display", "answers", "answer", "name", "items", "accept", "theme", "Rivers", ""]
KEYS += ["kind", "region", "notes"]

any_text = st.text(st.characters(exclude_categories=()), max_size=12)
awkward = st.lists(st.sampled_from(PIECES) | any_text, min_size=1, max_size=4).map("".join)
stored_text = awkward.map(tidy).filter(bool)
json_values = st.recursive(
    st.none() | st.booleans() | st.floats() | awkward,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=12,
)
tables = st.lists(st.sampled_from([*PIECES, *KEYS, ",", ",", ";", "\t", "\n", "\n"]), max_size=40)
files = (
    st.binary() | json_values.map(json.dumps).map(str.encode) | tables.map("".join).map(str.encode)
)
columns = st.none() | st.sampled_from(["1", "2", "0", "name"])
choices = st.builds(FileChoices, st.none() | st.sampled_from(LAYOUTS), columns, columns)
ROUTES = Category("routes", "Routes", ("1. Avenue", "2. Street"))


@st.composite
def categories(draw):
    texts = [*draw(st.lists(stored_text, max_size=5)), "Danube"]
    answers = tuple({answer_key(text) or text: text for text in texts}.values())
    forms = st.lists(stored_text, min_size=1, max_size=3, unique=True).map(tuple)
    return Category(
        id=draw(st.from_regex(r"[A-Za-z0-9][A-Za-z0-9_-]{0,10}", fullmatch=True)),
        display=draw(stored_text),
        answers=answers,
        theme=draw(st.none() | stored_text),
        difficulty=draw(st.sampled_from([None, "easy", "medium", "hard"])),
        accept=draw(st.dictionaries(st.sampled_from(answers), forms)),
        kind=draw(st.none() | stored_text),
        region=draw(st.sampled_from([None, "uk"])),
        notes=draw(st.dictionaries(st.sampled_from(answers), stored_text)),
    )


def id_for(**fields):
    data = json.dumps({"display": "Rivers", "answers": ["Danube"], **fields}).encode()
    return read_categories("x.json", data).categories[0].id


@given(categories())
@example(ROUTES)
def test_an_exported_category_reads_back_equal(category):
    reading = read_categories(file_name_for(category), to_json(category).encode())
    assert reading.categories == (category,)


@given(categories())
@example(ROUTES)
@example(replace(ROUTES, notes={ROUTES.answers[0]: "A note so long that it wraps on a phone"}))
@example(Category("signs", "Signs", ("Plus", "-"), accept={"-": ("Minus",)}))
@example(
    Category("x", "X", ("AC//DC", "/usr/", "Sir:"), notes={"/usr/": "/a | b // c\\", "Sir:": "Me"})
)
def test_editing_without_a_change_changes_nothing(category):
    reading = read_pasted(
        category.display,
        as_pasted(category),
        id=category.id,
        theme=category.theme,
        kind=category.kind,
        region=category.region,
        difficulty=category.difficulty,
    )
    assert reading.categories == (category,)


def test_a_pasted_list_loses_its_numbers_and_keeps_its_other_forms():
    (books,) = read_pasted("Books", "1. The Hobbit | Hobbit\r\n\r\n2. Either\\|Or").categories
    accept = {"The Hobbit": ("Hobbit",)}
    assert books == Category("books", "Books", ("The Hobbit", "Either|Or"), accept=accept)


@pytest.mark.parametrize(
    "text",
    [
        "The Hobbit|Hobbit\nEmma",
        "The Hobbit\tHobbit\nEmma\t",
        "1\tThe Hobbit\tHobbit\n2\tEmma",
        "1.\tThe Hobbit | Hobbit\n2.\tEmma",
        "THH BBT\tThe Hobbit\tHobbit\nM M\tEmma",
        "Novels\tThe Hobbit\tHobbit\nNovels\tEmma",
        "Category\tAccept\tAnswer\nNovels\tHobbit\tThe Hobbit\nNovels\t\tEmma",
        "Novels:\nThe Hobbit | Hobbit\nEmma",
    ],
)
def test_the_text_box_reads_bars_and_pasted_columns(text):
    books = Category("books", "Books", ("The Hobbit", "Emma"), accept={"The Hobbit": ("Hobbit",)})
    assert read_pasted("Books", text).categories == (books,)


@pytest.mark.parametrize(
    "text",
    ["Nile, Rhine, Seine", "Rivers: Nile, Rhine, Seine", "N L = Nile\nRH N = Rhine\nS N = Seine"],
)
def test_the_text_box_reads_commas_and_clues_as_a_file_does(text):
    assert read_pasted("Rivers", text).categories[0].answers == ("Nile", "Rhine", "Seine")


@pytest.mark.parametrize(
    "text",
    [
        "Nile\nRhine // Basel, Bonn, Cologne: all on it",
        "1. Nile//\r\n2. Rhine//Basel, Bonn, Cologne: all on it",
        "Nile\nRhine\n  // Basel, Bonn, Cologne: all on it",
        "Rivers: Nile, Rhine // Basel, Bonn, Cologne: all on it",
        "Rivers\tNile\nRivers\tRhine\t// Basel, Bonn, Cologne: all on it",
    ],
)
def test_the_text_box_reads_a_note_after_two_slashes(text):
    notes = {"Rhine": "Basel, Bonn, Cologne: all on it"}
    assert read_pasted("Rivers", text).categories == (
        Category("rivers", "Rivers", ("Nile", "Rhine"), notes=notes),
    )


def test_the_text_box_cannot_ask_about_bare_numbers_so_it_keeps_them_and_says_so():
    reading = read_pasted("Bands", "1 Direction\n2 Unlimited")
    assert reading.categories[0].answers == ("1 Direction", "2 Unlimited")
    assert "keeps its number" in reading.warnings[0]


def test_a_web_address_has_no_note_and_a_stray_note_is_reported():
    reading = read_pasted("Sites", "// Mine\nhttp://example.org")
    assert reading.categories[0].answers == ("http://example.org",)
    assert 'line 1: the note "Mine" follows no answer' in reading.warnings[0]


def test_the_text_box_keeps_gaps_and_an_answer_that_is_also_the_title():
    answers = ("Queen", "Jazz", "The Game", "Hot Space", "The Works", "Innuendo")
    text = "\n".join((*answers[:3], "", *answers[3:]))
    assert read_pasted("Queen", text).categories[0].answers == answers


def test_the_text_box_keeps_titled_lines_whole_and_says_so():
    answers = ("Bacon: barium, cobalt, nitrogen", "Nice: nickel, cerium")
    reading = read_pasted("Spelt", "\n".join(answers))
    assert reading.categories[0].answers == answers
    assert "if each is a category, paste one at a time" in reading.warnings[0]


@pytest.mark.parametrize(
    "text", ["Rivers:\nNile\nLakes:\nGarda", "Rivers\tNile\nRivers\tRhine\nLakes\tComo\n" * 2]
)
def test_the_text_box_does_not_run_several_categories_together(text):
    with pytest.raises(Unreadable, match='"Rivers" and "Lakes"; paste one at a time'):
        read_pasted("Water", text)


@pytest.mark.parametrize(
    "answers",
    [
        ("Crosby, Stills, Nash",),
        ("TV = Tivo",),
        ("Answer", "Nile"),
        ("Dear Sir:", "Nile"),
        ("“Heroes”", "“Fame”"),
        ("I. Claudius", "II. Nero"),
        ("Nile", "*sighs*", "items[0]"),
    ],
)
def test_editing_keeps_answers_that_look_like_something_else(answers):
    assert read_pasted("X", as_pasted(Category("x", "X", answers))).categories[0].answers == answers


@pytest.mark.parametrize(("display", "text"), [(" ", "Danube"), ("Rivers", " \n")])
def test_a_pasted_list_needs_a_title_and_an_answer(display, text):
    with pytest.raises(Unreadable, match=r"has no (title|answers)"):
        read_pasted(display, text)


@given(st.sampled_from(["x.json", "x.csv", "x", "\udcff"]), files, choices)
def test_any_file_is_refused_or_gives_categories_fit_to_store(name, data, choices):
    with suppress(Unreadable):
        for category in read_categories(name, data, choices).categories:
            text = "".join([category.display, category.theme or "", *category.answers])
            assert not {"Cc", "Cs"} & set(map(unicodedata.category, text))
            assert category.dealable


@given(any_text | st.text(min_size=81))
@example("../../etc/passwd")
def test_any_id_becomes_a_plain_one(id_):
    assert re.fullmatch(r"[A-Za-z0-9_-]{1,80}", id_for(id=id_))


def test_a_missing_id_comes_from_the_title():
    assert id_for(display="Baker’s Crème Brûlée") == "bakers_creme_brulee"


@pytest.mark.parametrize("titles", [("河", "和"), ("🙂", "🙃"), ("?", "!"), ("x" * 90, "x" * 91)])
def test_titles_that_spell_alike_get_distinct_ids(titles):
    assert len({id_for(display=title) for title in titles}) == 2


def test_file_names_are_safe_and_distinct_whatever_the_case():
    ids = ["rivers", "Rivers", "RIVERS", "../rivers", "con", "", ".", "a\\b", "x" * 500]
    names = [file_name_for(replace(ROUTES, id=id_)) for id_ in ids]
    assert names[0] == "rivers.json"
    assert "con.json" not in names
    assert len(set(names)) == len(ids)
    assert all(re.fullmatch(r"[a-z0-9_+-]{1,100}\.json", name) for name in names)
    assert not any(map(is_litter, names))
