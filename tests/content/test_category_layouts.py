"""What quiz setters write: rows of answers, blocks, commas and ready-made clues."""

import pytest

from webgame.content.category_files import Ambiguous, FileChoices, Unreadable, read_categories

RIVERS = {"Rivers": ["Nile", "Rhine", "Seine"]}
BOTH = {**RIVERS, "Lakes": ["Garda", "Como", "Geneva"]}


def read(text, name="Rivers.txt", **choices):
    return read_categories(name, text.encode(), FileChoices(**choices))


def answers(text, name="Rivers.txt", **choices):
    return {c.display: list(c.answers) for c in read(text, name, **choices).categories}


@pytest.mark.parametrize("name", ["quiz.txt", "quiz.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "Topic;Answer A;Answer B;Answer C\nRivers;Nile;Rhine;Seine\nLakes;Garda;Como;Geneva",
        "Quiz night\n\n#,Connection,Word1,Word2,Word3,By\n"
        "1,Rivers,Nile,Rhine,Seine,Al\n2,Lakes,Garda,Como,Geneva,Al",
        "Category,Clue 1,Answer 1,Clue 2,Answer 2\n"
        "Rivers,N L,Nile,RHN,Rhine\nLakes,GR D,Garda,C M,Como\nRivers,SN,Seine\nLakes,GNV,Geneva",
        "Rivers: Nile, Rhine, Seine\n\nLakes: Garda; Como; Geneva",
        "Rivers\n1. Nile\n2. Rhine\n3. Seine\n\nLakes\n1. Garda\n2. Como\n3. Geneva",
        "Rivers\nNL\tNile\nRHN\tRhine\nSN\tSeine\nLakes\nGRD\tGarda\nCM\tComo\nGNV\tGeneva",
        "Round 1: Rivers\nQuestion,Answer\nA?,Nile\nB?,Rhine\nC?,Seine\n"
        "Round 2: Lakes\nQuestion,Answer\nD?,Garda\nE?,Como\nF?,Geneva",
        "Category,Answer 1,Answer 2,Bonus,\nRivers,Nile,Rhine,Seine\nLakes,Garda,Como,,Geneva",
        "Clue 1,Clue 2,Clue 3,Connection\nNile,Rhine,Seine,Rivers\nGarda,Como,Geneva,Lakes",
        "Rivers,Answer\nNL,Nile\nRHN,Rhine\nSN,Seine\nLakes,Answer\nGRD,Garda\nCM,Como\nGNV,Geneva",
        "Rivers:,Lakes:\nNile,Garda\nRhine,Como\nSeine,Geneva",
        "Rivers:Nile,Rhine,Seine\nLakes:Garda,Como,Geneva",
        "Rivers:\tNile\tRhine\tSeine\nLakes:\tGarda\tComo\tGeneva",
        "Category,Answer 1,Answer 2\nRivers,Nile,Rhine\n,Seine\nLakes,Garda,Como\n,Geneva",
        "Friday's quiz\nRivers - Nile, Rhine, Seine\nLakes - Garda, Como, Geneva",
        "Friday's quiz\nBy Al\n\nRivers: Nile, Rhine, Seine\n,,\nLakes: Garda, Como, Geneva",
        "# Quiz\n## Round 4\nRivers: Nile, Rhine, Seine\nLakes: Garda, Como, Geneva",
        "1. Rivers: Nile, Rhine, Seine\n2. Lakes: Garda, Como, Geneva",
        "Rivers: Nile, Rhine,\n  Seine\nLakes: Garda, Como, Geneva",
        "Rivers:\nNile, Rhine, Seine\nLakes:\nGarda, Como,\nGeneva",
        "Category 1: Rivers\nNile\nRhine\nSeine\nCategory 2: Lakes\nGarda\nComo\nGeneva",
        "Category,Puzzle,In full\nRivers,N L,Nile\nRivers,RH N,Rhine\nRivers,SN,Seine\n"
        "Lakes,GR D,Garda\nLakes,CM,Como\nLakes,G NV,Geneva",
        "Rivers,Clues,Lakes,Clues\nNile,NL,Garda,GRD\nRhine,RHN,Como,CM\nSeine,SN,Geneva,GNV",
    ],
)
def test_headings_or_signs_settle_the_layout(text, name):
    assert answers(text, name) == BOTH


@pytest.mark.parametrize("name", ["quiz.txt", "quiz.csv"])
@pytest.mark.parametrize(
    ("text", "layout"),
    [
        ("Rivers,Nile,Rhine,Seine\nLakes,Garda,Como,Geneva", "across"),
        ("Rivers, Nile, Rhine, Seine\nLakes, Garda, Como, Geneva", "across"),
        ("1\tRivers\tNile\tRhine\tSeine\n2\tLakes\tGarda\tComo\tGeneva", "across"),
        ("Category,Answers\nRivers,Nile,Rhine,Seine\nLakes,Garda,Como,Geneva", "across"),
        ("Category,A,B,C\nRivers,Nile,Rhine,Seine\nLakes,Garda,Como,Geneva", "across"),
        ("Rivers\nNile\nRhine\nSeine\n\nLakes\nGarda\nComo\nGeneva", "blocks"),
        ("Quiz night\n\nRivers\nNile\nRhine\nSeine\n\n\nLakes\nGarda\nComo\nGeneva", "blocks"),
        ("Rivers,Lakes\nNile,Garda\nRhine,Como\nSeine,Geneva", "columns"),
        ("Rivers\n\nNile\nRhine\nSeine\n\nLakes\n\nGarda\nComo\nGeneva", "blocks"),
        ('Category,Answers\nRivers,"Nile, Rhine, Seine"\nLakes,"Garda, Como, Geneva"', "across"),
        ("1. Rivers\nNile\nRhine\nSeine\n\n2. Lakes\nGarda\nComo\nGeneva", "blocks"),
        ("Rivers\n\nNile\n\nRhine\n\nSeine\n\n\n\nLakes\n\nGarda\n\nComo\n\nGeneva", "blocks"),
        ("Rivers\nNile, Rhine, Seine\n\nLakes\nGarda, Como, Geneva", "blocks"),
    ],
)
def test_otherwise_the_right_layout_is_among_those_offered(text, layout, name):
    with pytest.raises(Ambiguous) as raised:
        read(text, name)
    assert FileChoices(layout) in raised.value.likely
    assert answers(text, name, layout=layout) == BOTH


@pytest.mark.parametrize(
    "text",
    [
        "Pets,Cats,Dogs,Rabbits\nVegetables,Leeks,Peas,Beans\nShoes,Boots,Clogs,Loafers",
        "Fruit,Cheese,Wine\nApple,Brie,Merlot\nPear,Edam",
        "Rivers,Nile,Rhine,Seine",
    ],
)
def test_which_way_a_table_runs_is_never_guessed(text):
    with pytest.raises(Ambiguous, match="--layout across, --layout columns"):
        read(text, "quiz.csv")


@pytest.mark.parametrize(
    "text",
    [
        'Category,Answers\nFilms,"The Good, the Bad and the Ugly"',
        'Films,"The Good, the Bad and the Ugly"\nRivers,Nile,Rhine',
        "Films: The Good, the Bad and the Ugly\nRivers: Nile, Rhine",
    ],
)
def test_a_rows_one_answer_keeps_its_comma(text):
    assert answers(text, "quiz.csv", layout="across")["Films"] == ["The Good, the Bad and the Ugly"]


def test_columns_of_unlike_lengths_are_read_with_a_warning_and_the_other_ways_offered():
    reading = read("France,Paris\nSpain,Madrid\nItaly,", "quiz.csv")
    assert [each.display for each in reading.categories] == ["France", "Paris"]
    assert "columns are of unlike lengths" in reading.warnings[0]
    assert reading.likely == (FileChoices("notes"),)


@pytest.mark.parametrize(
    ("heading", "columns"), [("", ("1", "2")), ("Sujet;Mot;Km\n", ("Sujet", "Mot"))]
)
def test_titles_that_repeat_down_the_first_column_are_offered_as_such(heading, columns):
    text = heading + "".join(f"{title};{each};9\n" for title in BOTH for each in BOTH[title])
    with pytest.raises(Ambiguous) as raised:
        read(text, "quiz.csv")
    assert FileChoices(None, *columns) in raised.value.likely
    assert answers(text, "quiz.csv", category_column=columns[0], answer_column=columns[1]) == BOTH


def test_a_titled_line_without_a_list_is_asked_about():
    text = "Rivers: Nile, Rhine\nLakes: Garda\nSeas: Baltic"
    with pytest.raises(Ambiguous, match='line 2: "Lakes: Garda" may be an answer, or a title'):
        read(text)
    assert answers(text, layout="across")["Seas"] == ["Baltic"]


NOTES = {"Nile": "Where is Cairo?", "Rhine": "And Bonn?"}


@pytest.mark.parametrize(
    "line", ["{0} - {1}", "{0}: {1}", "- {0} – {1}", "{1} {0}", "{0}\t{1}", "Rivers\t{0}\t{1}"]
)
def test_an_answer_with_its_note_is_never_read_silently_and_is_a_choice_away(line):
    text = "\n".join(line.format(*each) for each in NOTES.items())
    try:
        likely = read(text).likely
    except Ambiguous as doubt:
        likely = doubt.likely
    assert FileChoices("notes") in likely
    [rivers] = read(text, layout="notes").categories
    assert (rivers.display, rivers.answers, rivers.notes) == ("Rivers", tuple(NOTES), NOTES)


def test_questions_in_blocks_that_were_chosen_are_still_warned_of():
    text = "Rivers\nLongest? Nile\nIn Paris? Seine\n\nLakes\nDeepest? Baikal\nItalian? Garda"
    assert "may be an answer and its note" in read(text, layout="blocks").warnings[0]


def test_a_line_of_several_answers_far_down_a_list_is_warned_of():
    text = "".join(f"Route {n}\n" for n in range(60)) + "Nile, Rhine, Seine, Tiber"
    assert 'line 61: "Nile, Rhine, Seine, Tiber" is read as one answer' in read(text).warnings[0]


def test_numbers_above_letters_mark_the_titles():
    text = "1.\tRivers\na)\tNile\nb)\tRhine\n2.\tLakes\na)\tGarda\nb)\tComo"
    assert answers(text) == {"Rivers": ["Nile", "Rhine"], "Lakes": ["Garda", "Como"]}


def test_a_row_for_each_category_may_give_its_theme_and_keep_commas():
    text = 'Category,Theme,Answer 1,Answer 2\nComposers,Music,"Bach, J. S.",'
    [composers] = read(text, "quiz.csv").categories
    assert (composers.theme, composers.answers) == ("Music", ("Bach, J. S.",))


@pytest.mark.parametrize("name", ["Rivers.txt", "Rivers.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "Nile, Rhine, Seine",
        "Nile; Rhine; Seine;",
        "Nile, Rhine, and Seine",
        "Nile, Rhine, \nSeine",
        "Rivers\nNile, Rhine, Seine",
        "N L = Nile\nRH N = Rhine\nSN = Seine",
        "1) nl - Nile\n2) rhn - Rhine\n3) sm - Seine",
        "Nile (N L)\nRhine (RHN)\nSeine (S N)",
        "N L -> Nile\nRHN → Rhine\nS N: Seine",
        "NL,Nile\nRHN,Rhine\nSN,Seine",
        "Clue\tAnswer\nNL\tNile\nRHN\tRhine\nSN\tSeine",
    ],
)
def test_a_list_loses_its_commas_and_ready_made_clues(text, name):
    assert answers(text, name) == RIVERS


def test_a_title_before_a_colon_may_have_a_comma_unless_it_is_the_only_line():
    assert list(answers("Owls, Hawks: Barn Owl, Goshawk\nSeas: Red, Black")) == [
        "Owls, Hawks",
        "Seas",
    ]
    assert answers("Jaws, Alien: Covenant, Heat") == {"Rivers": ["Jaws", "Alien: Covenant", "Heat"]}


def test_lines_of_three_or_more_may_be_one_list():
    text = "Nile, Rhine, Seine\nTiber, Volga, Loire, Ebro"
    with pytest.raises(Ambiguous) as raised:
        read(text)
    assert raised.value.likely[0] == FileChoices("commas")
    assert answers(text, layout="commas")["Rivers"][2:4] == ["Seine", "Tiber"]


def test_two_lines_of_two_are_kept_whole_and_may_be_parted():
    reading = read("Nile, Rhine\nSeine, Tiber")
    assert reading.categories[0].answers == ("Nile, Rhine", "Seine, Tiber")
    assert FileChoices("commas") in reading.likely


SPELT = ["Bacon: barium, cobalt, nitrogen", "Nice: nickel, cerium", "Cute: copper, tellurium"]


@pytest.mark.parametrize("name", ["Spelt.txt", "Spelt.csv"])
@pytest.mark.parametrize(("heading", "layout"), [([], "list"), (["Spelt:"], "blocks")])
def test_answers_that_look_like_titled_lines_are_offered_whole(name, heading, layout):
    text = "\n".join(heading + SPELT)
    assert read(text, name).likely[0] == FileChoices(layout)
    assert answers(text, name, layout=layout) == {"Spelt": SPELT}


def test_a_column_headed_answer_holds_no_titled_lines():
    text = "\n".join(f'"{line}"' for line in ["Answer", *SPELT])
    assert answers(text, "Spelt.csv") == {"Spelt": SPELT}


def test_a_column_of_names_is_not_passed_over_for_one_with_an_unknown_heading():
    text = "Name,Category,Created\nNile,Rivers,1 May\nRhine,Rivers,2 May\nSeine,Rivers,3 May"
    with pytest.raises(Ambiguous, match="--answer-column Name"):
        read(text, "notes.csv")
    assert answers(text, "notes.csv", answer_column="Name") == RIVERS


def test_a_numbered_column_is_titled_by_its_heading():
    assert answers("No,Rivers\n1,Nile\n2,Rhine\n3,Seine", "quiz.csv") == RIVERS


@pytest.mark.parametrize(
    ("heading", "layout"), [("Answer", None), ("Rivers:", None), ("Rivers:", "rows")]
)
def test_gaps_below_one_heading_part_nothing(heading, layout):
    text = f"{heading}\nNile\nRhine\nSeine\n\nTiber\nVolga\nLoire"
    assert answers(text, layout=layout) == {"Rivers": text.split()[1:]}


def test_blocks_that_are_asked_for_keep_their_marked_titles_below_the_files_own():
    text = "Quiz\n\n## Rivers\n\nNile\nRhine\nSeine\n\n## Lakes\n\nGarda\nComo\nGeneva"
    assert answers(text, layout="blocks") == BOTH


def test_a_number_before_a_dash_is_not_a_title():
    text = "1 - Elgar, Edward\n2 - Holst, Gustav"
    assert answers(text, "Composers.txt") == {"Composers": ["Elgar, Edward", "Holst, Gustav"]}


def test_full_lines_below_a_title_stay_whole_with_a_warning():
    lines = ["Tom, Dick, Harry", "Faith, hope, charity"]
    reading = read("\n".join(["Trios:", *lines]))
    assert list(reading.categories[0].answers) == lines
    assert "is read as one answer" in reading.warnings[0]


@pytest.mark.parametrize(
    "lines",
    [
        ["Bach, Johann Sebastian", "Elgar,Edward", "Holst, Gustav", "Byrd, William"],
        ["Crosby, Stills, Nash & Young", "Earth, Wind & Fire", "Abba"],
        ["Star Trek: Voyager", "Mission: Impossible", "Alien: Covenant"],
        ["BBC - British Broadcasting Corporation", "NHS - National Health Service"],
        ["E = mc squared", "F = ma"],
        ["Madonna", "J. Lo", "P. Diddy"],
        ["Homer", "J. Austen", "Virgil", "V. Woolf"],
    ],
)
def test_commas_colons_and_signs_that_belong_to_answers_stay(lines):
    assert answers("\n".join(lines)) == {"Rivers": lines}


def test_the_list_layout_keeps_every_line_whole():
    lines = ["Rivers: Nile, Rhine", "Lakes: Garda, Como"]
    assert answers("\n".join(lines), layout="list") == {"Rivers": lines}


@pytest.mark.parametrize("numbers", [(1, 1, 1), (3, 2, 1), (1, 2, 2)])
def test_in_json_numbers_that_do_not_count_upwards_are_part_of_the_answer(numbers):
    clubs = [
        f"{n}. FC {town}" for n, town in zip(numbers, ("Köln", "Mainz", "Berlin"), strict=True)
    ]
    assert answers(str(clubs).replace("'", '"'), "Clubs.json") == {"Clubs": clubs}


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("quiz.txt", "id: rivers\ndisplay: Rivers\nanswers:\n- Nile", "YAML"),
        ("quiz.yml", "---\n- title: Rivers\n  items:\n    - Nile", "YAML"),
        ("quiz.yaml", "Rivers: [Nile, Rhine]", "YAML"),
        ("quiz.txt", 'display = "Rivers"\nanswers = ["Nile"]', "TOML"),
        ("quiz.toml", '[[category]]\ndisplay = "Rivers"', "TOML"),
    ],
)
def test_settings_files_are_refused_by_name(name, text, kind):
    with pytest.raises(Unreadable, match=f"it is {kind}, which is not read"):
        read(text, name)


def test_yaml_that_is_only_titles_and_bullets_is_a_list_like_any_other():
    assert answers("Rivers:\n  - Nile\n  - Rhine\n  - Seine", "quiz.yaml") == RIVERS


def outline(title, answer, gap=""):
    lists = (
        [title.format(each, n), *(answer.format(a, at) for at, a in enumerate(BOTH[each], 1))]
        for n, each in enumerate(BOTH, 1)
    )
    return f"\n{gap}".join(map("\n".join, lists))


@pytest.mark.parametrize(
    "text",
    [
        outline("{}", "    {}"),
        outline("{}", "\t{}"),
        outline("- {}", "  - {}"),
        outline("*{}*", "{}", gap="\n"),
        outline("**Category: {}**", "☐ {}"),
        outline("### {1}. {0}", "{1}. **{0}**", gap="\n"),
        outline("{}:", "**{}**"),
        outline("Sheet 1: {}\nAnswer,Note", "{},", gap="\n"),
        outline("--- {} ---", "Q{1}. {0}"),
        outline("== {} ==", "Q{1}: {0}"),
        outline("Round {1}\nCategory: {0}", "{}", gap="\n"),
        outline("## {}\n\n| No | Answer |\n|---|---|", "| {1} | {0} |", gap="\n"),
        "**Rivers:** Nile, Rhine, Seine\n**Lakes:** Garda, Como, Geneva",
        "Rivers: Nile / Rhine / Seine\nLakes: Garda • Como • Geneva",
    ],
)
def test_outlines_and_markdown_show_their_titles(text):
    assert answers(text, "quiz.md") == BOTH


def test_titles_may_stand_in_a_column_of_their_own():
    assert answers(outline("{},", ",{}"), "quiz.csv") == BOTH


def test_one_line_above_an_indented_list_is_its_heading():
    reading = read("Long ones\n  Nile\n  Rhine")
    assert (reading.categories[0].answers, reading.left_out) == (("Nile", "Rhine"), ("Long ones",))


def test_lines_in_capitals_among_others_are_asked_about():
    text = "RIVERS\nNile\nRhine\nLAKES\nGarda\nComo"
    with pytest.raises(Ambiguous, match='"RIVERS" may be a title or an answer'):
        read(text)
    expected = {"RIVERS": ["Nile", "Rhine"], "LAKES": ["Garda", "Como"]}
    assert answers(text, layout="blocks") == expected


def test_a_line_that_signs_off_a_numbered_list_is_left_out():
    reading = read("Rivers:\n1. Nile\n2. Rhine\n\nGood luck!")
    assert (reading.categories[0].answers, reading.left_out) == (("Nile", "Rhine"), ("Good luck!",))


def test_links_and_footnotes_are_taken_off_with_a_warning():
    text = "Nile[2][a]\n[Rhine](https://example.org/Rhine_(river))\n[[Seine]]"
    assert answers(text) == RIVERS
    (warning,) = read(text).warnings
    assert 'a]" is read without its link or footnote. The same goes for 2 more' in warning


def test_stars_capitals_slashes_and_stray_spaces_that_belong_to_a_list_change_nothing():
    lines = ["ABBA", "M*A*S*H", "*NSYNC", " AC/DC", "  2 * 3 * Four", "Sing [live]", "F***ing **"]
    assert answers("\n".join(lines)) == {"Rivers": list(map(str.strip, lines))}
