"""A move that waited in a phone counts from when it was made."""

import pytest
from bs4 import BeautifulSoup

from tests.support.visitor import Visitor

TODAY = "daily:2026-06-01"


def send(player, label, waited, **fields):
    path, data = player.form(label, **fields)
    headers = {"X-Fragment": "1", "X-Waited": str(waited * 1000)}
    return BeautifulSoup(player.client.post(path, data=data, headers=headers).text, "html.parser")


def test_words_entered_in_time_all_count_until_the_result_is_shown(ann, clock):
    words = ann.open("/anagrams").press("Start").game("anagrams").puzzle.common[:3]
    clock.advance(300)
    for word in words[:2]:
        board = send(ann, "Submit", 190, word=word)
        assert board.select_one(".stage")["data-phase"] == "playing"
    score = ann.game("anagrams").result().score
    board = send(ann, "Submit", 190, word=words[2])
    assert board.select_one("#late b").text == words[2].upper()
    assert (ann.game("anagrams").found, ann.game("anagrams").score) == (words[:2], score)
    assert words[2].upper() in ann.open("/anagrams").text("#late")


@pytest.mark.parametrize(("overdue", "counts"), [(4, True), (6, False)])
def test_a_contest_waits_five_seconds_whoever_looks_at_the_table(ann, app, clock, overdue, counts):
    word = ann.open("/daily/anagrams").press("Start").game("anagrams", TODAY).puzzle.word
    clock.advance(180 + overdue)
    Visitor(app).open("/daily")
    send(ann, "Submit", 10, word=word)
    game = ann.game("anagrams", TODAY)
    assert (game.found, game.late) == (((word,), ()) if counts else ((), (word,)))


def test_a_pause_stops_the_clock_where_it_was_tapped(ann, clock):
    ann.open("/anagrams").press("Start")
    clock.advance(600)
    send(ann, "Pause", 580)
    assert ann.open("/anagrams").press("Resume").text("[role=progressbar]") == "1:40"


def test_a_timed_answer_counts_if_it_was_in_time_and_is_named_if_not(ann, clock):
    clues = ann.open("/vowels").press("Start", mode="timed").game("vowels").puzzle.clues
    clock.advance(100)
    ann.page = send(ann, "Answer", 15, response=clues[0].answer)
    board = send(ann, "Answer", 1, response="Windermere")
    assert board.select_one("#message").text == "Time was up before “Windermere” arrived."
    assert ann.game("vowels").score == 1
