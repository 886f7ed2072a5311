"""Files as people saved them, each with its right reading in expected.json."""

import json
from pathlib import Path

import pytest

from tests.support.reading import read
from webgame.content.category_files import Ambiguous, FileChoices, Unreadable, read_path

SAMPLES = Path(__file__).with_name("category_files")
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
READABLE = [name for name, entry in EXPECTED.items() if entry.keys() <= {"categories", "warns"}]
READABLE += ["explanation.csv", "which-columns.csv"]


def answers_in(name, choices=None):
    return {c.display: list(c.answers) for c in read_path(SAMPLES / name, choices).categories}


@pytest.mark.parametrize("name", READABLE)
def test_each_sample_gives_its_right_reading(name):
    assert answers_in(name) == EXPECTED[name]["categories"]


@pytest.mark.parametrize("name", ["clean.json", "rows.csv", "title-as-key.json", "Puddings.txt"])
def test_a_clean_file_gives_no_warning(name):
    assert read_path(SAMPLES / name).warnings == ()


@pytest.mark.parametrize(
    ("name", "layout"),
    [("Fruits.txt", None), ("a-row-each.csv", "across"), ("blocks.txt", "blocks")],
)
def test_a_sample_with_two_readings_names_the_layout_that_gives_the_right_one(name, layout):
    assert answers_in(name, FileChoices(layout)) == EXPECTED[name]["categories"]
    if layout:
        with pytest.raises(Ambiguous, match=f"--layout {layout}"):
            read_path(SAMPLES / name)


def test_an_explanation_gives_the_notes():
    [rivers] = read_path(SAMPLES / "explanation.csv").categories
    assert rivers.notes == EXPECTED["explanation.csv"]["notes"]


def test_flash_cards_are_asked_about_and_keep_their_first_row_without_its_html():
    with pytest.raises(Ambiguous, match="--answer-column 2"):
        read_path(SAMPLES / "flash-cards.txt")
    expected = EXPECTED["flash-cards.txt"]["categories"]
    assert answers_in("flash-cards.txt", FileChoices(answer_column="2")) == expected


def test_yaml_is_refused_by_name():
    with pytest.raises(Unreadable, match="it is YAML, which is not read"):
        read_path(SAMPLES / "settings-style.yaml")


def test_a_repeat_is_warned_of():
    (warning,) = read_path(SAMPLES / "pasted-from-the-web.json").warnings
    assert '"eton mess" repeats "Eton Mess"' in warning


def test_shared_and_short_clues_are_warned_of():
    slate, short = read_path(SAMPLES / "same-clue.json").warnings
    assert '"Oboe" leaves one letter' in short
    assert 'The same goes for 1 more: "Aioli"' in short
    assert '"Slate" and "Silt" share a clue' in slate


def test_a_refusal_names_the_file_the_place_and_the_cause():
    with pytest.raises(Unreadable, match=r"missing-comma\.json, line 6, .*comma"):
        read_path(SAMPLES / "missing-comma.json")


def test_a_category_without_answers_is_refused():
    with pytest.raises(Unreadable, match="there are no answers"):
        read_path(SAMPLES / "no-answers.json")


def test_unclear_columns_are_listed_and_only_the_command_names_flags():
    with pytest.raises(Ambiguous) as raised:
        read("x.csv", "no,round,topic,shown,full text,points\n1,4,Rivers,Big,Danube,1")
    doubt = raised.value
    assert doubt.columns == ("no", "round", "topic", "shown", "full text", "points")
    assert doubt.settled_by == ("layout", "category_column", "answer_column")
    assert '"full text"' in doubt.message
    assert "--answer-column" in str(doubt)
    assert "--answer-column" not in doubt.message


@pytest.mark.parametrize(("category", "answer"), [("topic", "Full Text"), ("3", "5"), (None, "5")])
def test_columns_are_chosen_by_name_or_by_number(category, answer):
    choices = FileChoices(category_column=category, answer_column=answer)
    assert answers_in("which-columns.csv", choices) == EXPECTED["which-columns.csv"]["categories"]
