from itertools import accumulate, groupby

import pytest

from tests.support.playing import choose_level
from tests.support.postgres import only_sqlite
from tests.support.room_services import Night
from tests.support.rounds import KINDS, PLANS
from webgame.engine.anagrams import conundrums
from webgame.engine.game import Card, Refusal
from webgame.engine.letters import answer_key
from webgame.engine.room import events, view
from webgame.engine.vowels.category import Category
from webgame.services import rooms
from webgame.services.curation import edits, rulings
from webgame.store import arrivals, categories, players, seen

pytestmark = only_sqlite

PETS = ("Biscuit", "Marmalade", "Sir Pounce", "Pickle", "Waffles", "Noodle", "Pepper", "Ginger")
PETS += ("Button", "Clover", "Domino", "Fidget")


@pytest.fixture
def night(parlour):
    return Night(parlour, "ann", "bob")


def dealt(night, *order, **settings):
    night.choose(*order, **settings)
    assert night.start().refusal is None
    return [night.round, *night.evening.to_come]


def clues_of(*rounds):
    hands = [
        (*each.match.queue, *each.match.spares)
        if hasattr(each, "match")
        else [question.clue for question in getattr(each, "questions", ())]
        for each in rounds
    ]
    return [clue for hand in hands for clue in hand]


def listings(parlour):
    with parlour.database.read() as transaction:
        return {each.id: each for each in categories.listings(transaction)}


def in_play(night):
    return rooms.categories_in_play(night.parlour, night.stored.room)


def add_pets(parlour, count=None):
    edits.create(parlour, Category("our_pets", "Our pets", PETS[:count]))
    return ("our_pets",)


def set_by_a_player(parlour):
    with parlour.database.write() as transaction:
        players.claim(transaction, "gran", 0)
        categories.put(transaction, Category("our_pets", "Our pets", PETS), "host", "listed")
        arrivals.add(transaction, "our_pets", 0, "gran")
    return "our_pets"


def ban(parlour, words):
    rulings.rule(parlour, " ".join(words), allowed=False)


@pytest.mark.parametrize(
    ("preset", "never"), [("family", "hard"), ("mixed", "hard"), ("expert", "easy")]
)
def test_a_preset_keeps_to_its_level_and_has_the_hosts_own_categories(night, preset, never):
    add_pets(night.parlour)
    clues = clues_of(*dealt(night, *["buzzers"] * 3, preset=preset))
    library = listings(night.parlour)
    assert {clue.category_id for clue in clues} <= set(in_play(night))
    assert never not in {library[each].difficulty for each in in_play(night)}
    assert "our_pets" in in_play(night)


def test_chosen_categories_win_over_the_preset_and_over_juniors(night, parlour):
    hard = next(each.id for each in listings(parlour).values() if each.difficulty == "hard")
    for player in ("ann", "bob"):
        choose_level(parlour, player, "child")
    rooms.choose_categories(night.hub, night.code, "screen", [hard])
    assert {clue.category_id for clue in clues_of(*dealt(night, "everyone"))} == {hard}


def test_one_child_brings_words_that_they_know_and_a_table_of_them_only_their_own(night, parlour):
    children = {each.id for each in listings(parlour).values() if each.theme == "Children"}
    lexicon = parlour.world().lexicon
    choose_level(parlour, "ann", "child")
    rack, race, nines = dealt(night, "anagram-race", "word-race", "conundrum", preset="expert")
    assert rack.puzzle.word in lexicon.family_racks()
    assert lexicon.is_junior(race.secret)
    assert {clue.answer.lower() for clue in nines.clues()} <= set(lexicon.conundrums("easy"))
    night.abandon()
    choose_level(parlour, "bob", "child")
    (rack,) = dealt(night, "anagram-race")
    assert (lexicon.is_junior(rack.puzzle.word), {*in_play(night)}) == (True, children)


def test_a_family_rack_is_a_rack_that_holds_plenty_for_a_child(parlour):
    lexicon = parlour.world().lexicon
    assert set(lexicon.family_racks()) <= set(lexicon.racks(6))
    assert min(lexicon.count_expected(each, junior=True) for each in lexicon.family_racks()) >= 8


def check_half_are_childrens(parlour, rounds):
    """Wherever a round may end."""
    library = listings(parlour)
    for each in rounds:
        themes = [library[id_].theme for id_, _ in groupby(c.category_id for c in each.clues())]
        leads = list(accumulate(1 if theme == "Children" else -1 for theme in themes))
        assert (min(leads), max(leads)) == (0, 1)


@pytest.mark.parametrize("preset", ["family", "mixed", "expert"])
def test_with_a_child_every_other_category_is_a_childrens_one(night, parlour, preset):
    choose_level(parlour, "ann", "child")
    order = ("buzzers", "everyone", "buzzers", "everyone")
    check_half_are_childrens(
        parlour, dealt(night, *order, preset=preset, of_rounds={"buzzers": 180})
    )


@pytest.mark.parametrize("stage", ["intro", "round", "recap", "standings"])
def test_what_has_not_begun_is_dealt_again_for_a_child_who_comes_late(night, parlour, stage):
    first, *_ = dealt(night, "everyone", "buzzers", "word-race", preset="expert")
    night.skip_to(stage)
    choose_level(parlour, "mia", "child")
    rooms.join(night.hub, night.code, "mia", "Mia")
    buzzers, race = night.evening.to_come
    assert (night.evening.stage, night.evening.length) == (stage, 3)
    assert (night.round.clues() == first.clues()) == (stage != "intro")
    check_half_are_childrens(parlour, [buzzers])
    assert parlour.world().lexicon.is_junior(race.secret)


def test_a_change_of_level_is_noticed_when_the_evening_next_moves_on(night, parlour):
    dealt(night, "word-race", "everyone", preset="expert")
    choose_level(parlour, "ann", "child")
    night.watch(15)
    assert night.round.table.helps(night.stored.room.member("ann").seat)
    check_half_are_childrens(parlour, night.evening.to_come)


@pytest.mark.parametrize("kind", ["everyone", "buzzers"])
@pytest.mark.parametrize("others", [[], ["cheeses"]])
@pytest.mark.parametrize("deadlines", [1, 3, 6, 15])
def test_a_late_child_is_shown_no_more_of_what_is_withheld_from_them(
    night, parlour, kind, others, deadlines
):
    pets = set_by_a_player(parlour)
    dealt(night, kind, kind, category_ids=(pets, *others))
    for _ in range(deadlines):
        pass_deadline(night)
    choose_level(parlour, "mia", "child")
    rooms.join(night.hub, night.code, "mia", "Mia")
    while night.evening.running:
        seen = view(night.stored.room, "mia", parlour.clock(), KINDS)
        assert seen.stage != "round" or seen.round.category != "Our pets"
        pass_deadline(night)
    assert night.evening.length == 2


def pass_deadline(night):
    night.parlour.clock.now = night.evening.deadline() + 0.01
    rooms.current(night.hub, night.code)


def test_nothing_comes_twice_in_the_full_evening(night):
    rounds = dealt(night, *PLANS["full"].order)
    words = [clue.answer for clue in clues_of(*rounds)]
    words += [each.secret for each in rounds if hasattr(each, "secret")]
    words += [each.puzzle.word for each in rounds if hasattr(each, "puzzle")]
    assert len(rounds) == len(PLANS["full"].order)
    assert len(set(map(answer_key, words))) == len(words) > 80


@pytest.mark.parametrize("kind", ["anagram-race", "word-race", "jotto-race", "conundrum"])
def test_words_avoid_what_anyone_present_has_seen(night, parlour, kind):
    lexicon = parlour.world().lexicon
    words = {"anagram-race": lexicon.racks(6), "conundrum": lexicon.conundrums("easy")}
    words = sorted(words.get(kind, lexicon.secrets("easy")))
    dealt(night, kind)
    night.skip_to("over")
    shown = night.evening.cards_shown()
    met = {card.face for card in shown}
    words = [word for word in words if word not in met]
    unseen, rest = words[: len(shown)], words[len(shown) :]
    with parlour.database.write() as transaction:
        for player, faces in (("ann", rest[::2]), ("bob", rest[1::2])):
            players.claim(transaction, player, 0)
            seen.mark(transaction, player, [Card(shown[0].deck, each) for each in faces], 0)
    dealt(night, kind)
    night.skip_to("over")
    assert sorted(card.face for card in night.evening.cards_shown()) == unseen


def test_one_small_category_is_shared_between_the_rounds_with_none_held_back(night, parlour):
    rounds = dealt(night, "everyone", "everyone", "buzzers", category_ids=add_pets(parlour))
    assert [len(clues_of(each)) for each in rounds] == [4, 4, 4]
    assert sorted(clue.answer for clue in clues_of(*rounds)) == sorted(PETS)


@pytest.mark.parametrize(
    ("names", "order", "spares"),
    [(["ann", "bob"], [], 3), (["ann"], [], 0), (["ann", "bob"], ["word-race"], 0)],
)
def test_scarce_clues_are_held_back_only_to_find_a_winner(parlour, names, order, spares):
    night = Night(parlour, *names)
    match = dealt(night, "buzzers", *order, category_ids=add_pets(parlour))[0].match
    assert (len(match.queue), len(match.spares)) == (len(PETS) - spares, spares)


def test_a_single_clue_goes_to_buzzers(night, parlour):
    rounds = dealt(night, "everyone", "buzzers", category_ids=add_pets(parlour, 1))
    assert [each.kind for each in rounds] == ["buzzers"]


def test_with_no_categories_the_word_rounds_are_still_played(night, parlour):
    with parlour.database.write() as transaction:
        for each in categories.listings(transaction):
            categories.set_standing(transaction, each.id, each.origin, "hidden")
    assert "no clues to play" in str(night.start().refusal)
    rounds = dealt(night, "everyone", "word-race", "buzzers")
    assert [each.kind for each in rounds] == ["word-race"]


def test_banned_conundrums_are_not_dealt_nor_the_rest_repeated(night, parlour):
    words = sorted(parlour.world().lexicon.conundrums("easy"))
    ban(parlour, words[2:])
    rounds = dealt(night, "conundrum", "conundrum")
    assert sorted(clue.answer.lower() for clue in clues_of(*rounds)) == words[:2]
    night.abandon()
    ban(parlour, words[:2])
    assert [each.kind for each in dealt(night, "conundrum", "buzzers")] == ["buzzers"]


def test_a_conundrum_that_cannot_be_scrambled_gives_way_to_another(night, monkeypatch):
    scramble, asked = conundrums.clue_for, []

    def refuse_the_first(word, *rest):
        asked.append(word.upper())
        if len(asked) == 1:
            raise Refusal("No scramble will do.")
        return scramble(word, *rest)

    monkeypatch.setattr(conundrums, "clue_for", refuse_the_first)
    assert [clue.answer for clue in clues_of(*dealt(night, "conundrum"))] == asked[1:]
    assert len(asked) == 4


def test_prompts_count_as_seen_and_do_not_come_back_but_answers_about_us_never(night, parlour):
    night.act("ann", events.Contribute("Aunt Muriel"))
    shown = []
    for _ in range(6):
        dealt(night, "about-us")
        night.skip_to("over")
        shown += [card.face for card in night.evening.cards_shown() if card.deck == "prompts"]
    assert len(set(shown)) == len(shown) > 25
    with parlour.database.read() as transaction:
        assert {row.face for row in transaction.execute(seen.seen.select())} == set(shown)


def test_a_shipped_category_is_known_to_be_used_up_once_those_present_have_met_it_all(parlour):
    add_pets(parlour)
    with parlour.database.write() as transaction:
        for name in ("cheeses", "our_pets"):
            keys = categories.get(transaction, name).dealable
            cards = [Card(f"vowels:{name}", key) for key in keys]
            for player, met in {"ann": cards[1:], "bob": cards[:1], "cat": cards[-1:]}.items():
                players.claim(transaction, player, parlour.clock())
                seen.mark(transaction, player, met, parlour.clock())
        assert categories.used_up_ids(transaction, ["ann", "bob"]) == ["cheeses"]
        assert categories.used_up_ids(transaction, ["ann", "cat"]) == []
