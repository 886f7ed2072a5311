import pytest

from webgame.services.curation import rulings

WIKTIONARY = "a[href*='wiktionary.org']"


def test_a_word_has_a_page_of_its_own_which_makes_no_player(visitor):
    visitor.open("/words/otters")
    assert visitor.text(".headword") == "otters"
    assert "plural of otter" in visitor.text(".senses")
    assert "mammal" in visitor.text(".senses")
    assert not visitor.page.select(WIKTIONARY)
    assert "Set-Cookie" not in visitor.response.headers
    assert visitor.player_id is None


def test_our_script_gets_the_entry_alone(visitor):
    fragment = visitor.client.get("/words/otter", headers={"X-Fragment": "1"}).text
    assert fragment.strip().startswith("<h2")
    assert "mammal" in fragment
    assert "Back" not in fragment


@pytest.mark.parametrize("typed", ["CAFE", "Café", "cafe%20"])
def test_case_accents_and_stray_spaces_make_no_difference(visitor, typed):
    assert visitor.open(f"/words/{typed}").text() == visitor.open("/words/cafe").text()


def test_a_word_with_no_meaning_says_so_and_links_to_wiktionary(visitor):
    visitor.open("/words/zzyzx")
    assert "no meaning" in visitor.text()
    assert visitor.page.select_one(WIKTIONARY)["href"] == "https://en.wiktionary.org/wiki/zzyzx"


@pytest.mark.parametrize("word", ["bollocks", "BOLLOCKS", "otter"])
def test_a_blocked_or_banned_word_is_not_explained_linked_or_spelt_out(visitor, parlour, word):
    rulings.rule(parlour, "otter", allowed=False)
    visitor.open(f"/words/{word}")
    assert "doesn’t explain" in visitor.text()
    assert not visitor.page.select(f".senses, {WIKTIONARY}")
    assert word.lower() not in visitor.response.text.lower()


@pytest.mark.parametrize("text", ["123", "%3C%3E", "a" * 100])
def test_what_is_not_a_word_is_not_found(visitor, text):
    visitor.open(f"/words/{text}")
    assert visitor.response.status_code == 404
    assert "Only a word" in visitor.text()


@pytest.mark.parametrize(
    ("referrer", "back"),
    [
        ("http://localhost/daily/jotto?day=3", "http://localhost/daily/jotto?day=3"),
        ("http://localhost/words/otter", "/"),
        ("http://localhost.example/", "/"),
        ("", "/"),
    ],
)
def test_back_leads_to_the_page_of_ours_that_had_the_link(visitor, referrer, back):
    page = visitor.client.get("/words/otter", headers={"Referer": referrer}).text
    assert f'href="{back}">Back</a>' in page
