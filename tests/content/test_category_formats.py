"""JSON, lists and delimited tables, in the forms that people give them."""

import json

import pytest

from tests.support.reading import answers, read
from webgame.content.category_files import Ambiguous, Unreadable
from webgame.engine.vowels.category import Category

RIVERS = {"Rivers": ["Danube", "Rhône"]}
BOTH = {"Rivers": ["Danube", "Rhône"], "Lakes": ["Garda"]}


@pytest.mark.parametrize(
    "text",
    [
        '["Danube", "Rhône"]',
        '["1. Danube", null, "2. Rhône"]',
        '{"version": 2, "answers": ["Danube", "Rhône"]}',
        '{"Name": "Rivers", "tags": ["water"], "Words": ["Danube", "Rhône"]}',
        '{"tags": ["water"], "words": ["Danube", "Rhône"]}',
        '["Danube", {"text": "Rhône", "towns": ["Lyon"]}]',
        '{"name": "Rivers", "longest": ["Danube", "Rhône"]}',
        '{"title": "Rivers", "items": [{"name": "Danube", "km": 2850}, {"name": "Rhône"}]}',
        '{"Rivers": {"theme": "Geography", "answers": ["Danube", "Rhône"]}}',
        '{"title": "Quiz", "items": [{"title": "Rivers", "items": ["Danube", "Rhône"]}]}',
        '[{"id": 1, "topic": "Rivers", "answer": "Danube"},'
        ' {"id": 2, "topic": "rivers", "answer": "Rhône"}]',
        '{"category": "Rivers", "word1": "Danube", "word2": "Rhône"}',
        '[["Category", "Answer"], ["Rivers", "Danube"], [null, "Rhône"]]',
        '{"columns": ["topic", "word"], "data": [["Rivers", "Danube"], ["Rivers", "Rhône"]]}',
        '{"category": ["Rivers", "Rivers"], "answer": ["Danube", "Rhône"]}',
        '{"category": {"0": "Rivers", "1": "rivers"}, "answer": {"1": "Rhône", "0": "Danube"}}',
        '{"answer": "Danube"}\n{"answer": "Rhône"}\n',
        '```json\n{"display":\xa0"Rivers", "answers": ["Danube", "Rhône"]}\n```\n',
    ],
)
@pytest.mark.parametrize("name", ["Rivers.json", "Rivers.txt"])
def test_json_is_read_whatever_its_shape_and_extension(name, text):
    assert answers(name, text) == RIVERS


CLUED = {"category": "Rivers", "clues": [{"clue": "?", "answer": a} for a in RIVERS["Rivers"]]}
CONNECTION = {"clues": ["Mars", "Twix"], "answer": "Chocolate bars"}


@pytest.mark.parametrize(
    "show",
    [
        {"connections": [CONNECTION], "wall": [["Mars"]], "missing_vowels": [CLUED]},
        [{"round": "Connections", **CONNECTION}, {"round": "Missing Vowels", "sets": [CLUED]}],
    ],
)
def test_the_shows_other_rounds_are_named_and_left_out(show):
    reading = read("x.json", json.dumps(show))
    assert answers("x.json", json.dumps(show)) == RIVERS
    assert "is another round, and is left out" in reading.warnings[0]
    assert "Twix" in reading.left_out


def test_every_key_of_our_own_format_is_read():
    text = """{"id": "Books-1", "display": "Books", "theme": "Arts", "difficulty": "Hard",
               "answers": ["The Hobbit", 1984], "accept": {"the hobbit": "Hobbit"}}"""
    accept = {"The Hobbit": ("Hobbit",)}
    books = Category("Books-1", "Books", ("The Hobbit", "1984"), "Arts", "hard", accept)
    assert read("x.json", text).categories == (books,)


def test_an_answer_in_json_may_carry_its_own_accepted_forms():
    [books] = read("Books.json", '["Emma", {"text": "The Hobbit", "aliases": "Hobbit"}]').categories
    assert books.accept == {"The Hobbit": ("Hobbit",)}


def test_a_number_keeps_its_spelling():
    text = '["Emma", 3.10, {"$numberInt": "1984"}]'
    assert answers("Books.json", text) == {"Books": ["Emma", "3.10", "1984"]}


def test_a_title_may_be_a_word_that_elsewhere_means_answers():
    text = '{"Words": ["Serendipity"], "Lakes": ["Garda"]}'
    assert answers("x.json", text) == {"Words": ["Serendipity"], "Lakes": ["Garda"]}


def test_unknown_json_keys_are_chosen_as_columns_are():
    text = '[{"sujet": "Rivers", "mot": "Danube"}, {"sujet": "Rivers", "mot": "Rhône"}]'
    with pytest.raises(Ambiguous) as raised:
        read("x.json", text)
    assert raised.value.columns == ("sujet", "mot")
    assert answers("x.json", text, category_column="sujet", answer_column="mot") == RIVERS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"answers": ["Nile",\n]}', "line [12].*comma"),
        ("{'answers': ['Nile']}", "straight double quotes"),
        ('{"answers": ["Nile"', "ends too soon"),
        ('"answers": ["Nile"]}', "object or list was expected"),
        ('{"answers": ["Nile"], "answers": ["Rhine"]}', '"answers" comes twice'),
        ('{"answers": ["Nile", true]}', "item 2: an answer must be text"),
        ('{"display": ["Rivers"], "answers": ["Nile", "Ob"]}', "title must be text"),
        ('{"answers": ["Nile"], "accept": ["Nil"]}', "should look like"),
        ('[{"title": "A", "items": ["Nile"]}, {"items": ["Garda"]}]', "item 2: .* no title"),
        (
            '{"id": "a", "name": "A", "items": ["Nile"]}\n{"id": "a", "name": "B", "items": []}',
            "line 2: .* same id",
        ),
        ('["Oboe", "Lynx"]', "no answers that can be dealt"),
    ],
)
def test_faulty_json_is_refused_with_its_cause(text, cause):
    with pytest.raises(Unreadable, match=f"^x.json.*{cause}"):
        read("x.json", text)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ('{"answers": ["Nile"], "difficulty": "fiendish"}', '"fiendish" is not easy'),
        ('{"answers": ["Nile"], "accept": {"Rhine": ["Rhein"]}}', "not one of the answers"),
        ('{"Rivers": ["Nile"], "Lakes": []}', '"Lakes" has no answers, and is left out'),
        ('{"Rivers": ["Nile"], "Lakes": "Garda"}', 'under "Lakes" is left out: "Garda"'),
        ('{"C++": ["Template"], "C#": ["Delegate"]}', "kept as two categories"),
        ('["Nile", "Lynx"]', "no vowel to lose"),
        ('["Jaws", "Up (2009)"]', '"Up (2009)" leaves one letter'),
        ('["Slate (rock)", "Silt"]', 'share a clue, "SLT"'),
        ('{"answers": ["Nile"], "theme": ["Water"]}', '"theme" is left out'),
        ('["Nile, Rhine, Danube"]', "read as one answer"),
        ('["Fish &amp; Chips", "Nile"]', "HTML"),
        ('["CrÃ¨me"]', "garbled"),
    ],
)
def test_what_is_left_out_or_looks_wrong_is_warned_of(text, warning):
    (found,) = read("x.json", text).warnings
    assert warning in found


@pytest.mark.parametrize(
    "text",
    [
        "Danube\rRhône",
        "\tDanube\t\n\n\u200bRho\u0302ne\xa0\n\x1a",
        "1) Danube\n2) Rhône",
        "1.Danube\n2.Rhône",
        "[1] Danube\n[2] Rhône",
        "1.\tDanube\n2.\tRhône",
        "1\tDanube\n2\tRhône",
        "1 - Danube\n2 - Rhône",
        "10. Danube\n9. Rhône",
        "a) Danube\nb) Rhône",
        "A) Danube\nB) Rhône",
        "I. Danube\nII. Rhône",
        "(i)\tDanube\n(ii)\tRhône",
        "“Danube”\n“Rhône”",
        "1. 'Danube'\n2. ‘Rhône’",
        "Danube\n\nRhône",
        "•\tDanube\n•\tRhône",
        "- Danube\n- Rhône",
        "RIVERS\n======\nDanube\nRhône",
        "For Friday\n1. Danube\n2. Rhône",
        "Answers:\nDanube\nRhône",
        "\x1b[32mDanube\x1b[0m\nRhône",
    ],
)
@pytest.mark.parametrize("name", ["Rivers.txt", "rivers", "some/folder/Rivers.csv.txt"])
def test_a_list_is_read_without_its_decoration(name, text):
    assert answers(name, text) == RIVERS


@pytest.mark.parametrize(
    "lines",
    [
        ["10 Downing Street", "2001: A Space Odyssey", "3.10 to Yuma", "1984"],
        ["1 Kings", "2 Kings"],
        ["1. FC Köln", "Hamburg", "Bremen"],
        ["10. Downing"],
        ["Washington, D.C.", "London, England"],
        ["10,000 Maniacs", "20,000 Leagues"],
        ['"Heroes" by Bowie', "Romeo; Juliet", "Hamlet"],
        ["A. A. Milne", "B. B. King"],
        ["I. Asimov", "V. Woolf", "X. Fielding"],
        ['"Heroes"', "Starman"],
        ['"Fish" and "chips"', '"Salt" and "pepper"'],
    ],
)
def test_numbers_and_commas_that_belong_to_answers_stay(lines):
    assert answers("Things.txt", "\n".join(lines)) == {"Things": lines}


def test_a_flash_card_may_begin_as_the_settings_above_it_do():
    text = "#separator:tab\n#deckchair\tA seat\nThames\tA river"
    assert answers("Cards.txt", text, answer_column="1") == {"Cards": ["#deckchair", "Thames"]}


BANDS = ["1 Direction", "2 Unlimited", "3 Doors Down"]


@pytest.mark.parametrize("text", ["\n".join(BANDS), json.dumps(BANDS)])
def test_a_short_run_of_bare_numbers_is_asked_about(text):
    with pytest.raises(Ambiguous, match="--numbers keep, --numbers drop"):
        read("Bands", text)
    assert answers("Bands", text, numbers="keep") == {"Bands": BANDS}
    assert answers("Bands", text, numbers="drop")["Bands"][0] == "Direction"


def test_a_long_run_of_bare_numbers_counts_the_list_with_a_warning():
    reading = read("x.txt", "\n".join(f"{n} Route {n + 60}" for n in range(1, 21)))
    assert '"1 Route 61" is read as "Route 61"' in reading.warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "Rivers:\n1. Danube\n2. Rhône\n\nLakes:\n1. Garda",
        "# Rivers\nDanube\nRhône\n## Lakes\nGarda",
        "Rivers\n======\nDanube\nRhône\n\nLakes\n-----\nGarda",
        "Friday's quiz\n\nRivers\n------\nDanube\nRhône\n\nLakes\n-----\nGarda",
        "Friday's quiz\n\nRivers:\nDanube\nRhône\n\nLakes:\nGarda",
    ],
)
def test_headings_part_a_list_into_categories(text):
    assert answers("notes.md", text) == BOTH


def test_a_heading_in_the_middle_of_a_list_is_asked_about():
    with pytest.raises(Ambiguous, match='line 3: "Lakes:" may be a title or an answer'):
        read("Rivers.txt", "Danube\nRhône\nLakes:\nGarda")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ('{"display": "Rivers", "answers": ["Nile"], "more": ["Danube"]}', '"more" is left out'),
        ('{"Rivers": ["Nile"], "Answers": ["Yes sir"]}', '"Rivers" is left out'),
        ("category,answer,theme\nRivers,Nile,Water\nRivers,Ob,Maps", '"Maps" is a second theme'),
        ("category,answer,accept\nRivers,Nile\nRivers,,Rhein", 'is left out: "Rhein"'),
        ('{"Rivers": ["Nile"], "Tags": ["Price tag"]}', '"Tags" is left out'),
        ("# to do\nNile\nRhine", '"# to do" is read as a title; if it is a comment'),
        ("A. Lincoln\nB. Obama", '"A. Lincoln" is read as "Lincoln"'),
        ("Category,Answer,By\nRivers,Nile,Al", 'under "By" is left out: "Al"'),
    ],
)
def test_nothing_is_dropped_or_guessed_without_a_word(text, warning):
    assert warning in "".join(read("quiz", text).warnings)


def test_a_first_line_that_may_be_a_title_is_kept_and_warned_of():
    reading = read("x.txt", "Long ones\n\nDanube\nRhône\nAmazon")
    assert reading.categories[0].answers[0] == "Long ones"
    assert "if it is a title" in reading.warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "Answer\tCategory\nDanube\tRivers\nGarda\tLakes\nRhône\trivers",
        "category, answer\nRivers, Danube\nRivers, Rhône\nLakes, Garda",
        "sep=;\nTopic;Word\nRivers;Danube\nRivers;Rhône\nLakes;Garda",
        "Saved,Friday\nCategory,Answer\nRivers,Danube\n,Rhône\nLakes,Garda",
        "category,answer\nRivers,Danube\nRivers,Rhône\ncategory,answer\nLakes,Garda",
        "id,category,answer,by\n1,Rivers,Danube,Al\n2,Rivers,Rhône,Al\n3,Lakes,Garda,Al",
        "Quiz night;\n;\nRivers;Lakes\nDanube;Garda\nRhône;",
        "Category,Answer\nRivers,\n,1. Danube\n,2. Rhône\nLakes,Garda",
        "Rivers,Lakes\n1. Danube,1. Garda\n2. Rhône",
        ",Rivers,Lakes\n0,Danube,Garda\n1,Rhône,",
        "Rivers,Lakes\nDanube,Garda\nRhône,#N/A",
        "| Category | Answer |\n|:--|---|\n|Rivers|Danube|\n|Rivers|Rhône|\n|Lakes|Garda|",
        'Category,Answers\nRivers,"Danube\nRhône"\nLakes,Garda',
    ],
)
@pytest.mark.parametrize("name", ["quiz.csv", "quiz.txt"])
def test_a_table_is_read_whatever_its_layout_and_delimiter(name, text):
    assert answers(name, text) == BOTH


@pytest.mark.parametrize(
    "text", ["Danube\nRhône", 'answer\n"Danube"\nRhône', "Name\nDanube\nRhône", "1,Danube\n2,Rhône"]
)
def test_one_column_is_a_list_named_after_its_file(text):
    assert answers("Rivers.csv", text) == RIVERS


def test_below_one_heading_the_commas_belong_to_the_answers():
    places = ["Bath, UK", "Lyon, FR"]
    assert answers("Places.csv", "\n".join(["Answer", *places])) == {"Places": places}


@pytest.mark.parametrize(
    ("ids", "expected"),
    [(("r", ""), "r"), (("", "r"), "r"), (("r1", "r2"), "rivers"), (("7", "7"), "rivers")],
)
def test_an_id_column_counts_only_if_it_names_the_category(ids, expected):
    text = "id,category,answer\n{},Rivers,Danube\n{},Rivers,Rhône".format(*ids)
    assert [each.id for each in read("x.csv", text).categories] == [expected]


def test_a_table_may_give_ids_themes_difficulties_and_accepted_forms():
    text = "id,category,answer,theme,difficulty,accept\nb,Books,The Hobbit,Arts,Easy,Hobbit | TH"
    accept = {"The Hobbit": ("Hobbit", "TH")}
    books = Category("b", "Books", ("The Hobbit",), "Arts", "easy", accept)
    assert read("x.csv", text).categories == (books,)


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        ("Rivers,Danube\nRivers,Rhône\nLakes,Garda", {"layout": "rows"}, BOTH),
        ("Sujet,Mot\nRivers,Danube\nRivers,Rhône", {"answer_column": "Mot"}, RIVERS),
        ("Danube,2850\nRhône,813", {"answer_column": "1"}, RIVERS),
        ("Lakes,Garda\nRivers,Danube\nRivers,Rhône", {"layout": "rows"}, BOTH),
        ("Rivers,Lakes,Notes\nDanube,Garda,check\nRhône,,check", {"layout": "columns"}, BOTH),
        ("River,Km\nDanube,2850\nRhône,813", {"answer_column": "River"}, RIVERS),
        ("round,answer\nRivers,Danube\nRivers,Rhône", {"category_column": "round"}, RIVERS),
        ("Bath, UK\nLyon, FR", {"layout": "list"}, {"Rivers": ["Bath, UK", "Lyon, FR"]}),
        ("Rivers, Lakes\nDanube, Garda\nRhône", {"layout": "columns"}, BOTH),
    ],
)
def test_an_ambiguous_table_waits_for_a_choice(text, choices, expected):
    with pytest.raises(Ambiguous) as raised:
        read("Rivers.csv", text)
    assert set(choices) <= set(raised.value.settled_by)
    assert answers("Rivers.csv", text, **choices) == expected


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Capitals,Paris\nCapitals,Washington, D.C.", "line 3: there are more cells than headings"),
        ('Songs,"Heroes\nSongs,Yesterday', "line 2: a double quote is never closed"),
        (",Paris", 'line 2: "Paris" has no category'),
    ],
)
def test_a_broken_row_is_refused_by_its_line(rows, cause):
    with pytest.raises(Unreadable, match=cause):
        read("x.csv", f"category,answer\n{rows}")
