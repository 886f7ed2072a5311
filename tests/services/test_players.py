from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from sqlalchemy import func, select

from tests.support.playing import DAY, move, start_challenge, start_daily, start_solo, win_jotto
from webgame.engine.game import Move, Refusal
from webgame.games import CATALOGUE
from webgame.games.jotto.solo import JottoSettings
from webgame.services import play, sessions
from webgame.services.household import (
    challenges,
    dailies,
    days,
    history,
    link_codes,
    merges,
    players,
    statistics,
)
from webgame.services.limits import TooMany
from webgame.store import schema, seen, tallies
from webgame.store.players import players as players_table


@pytest.mark.parametrize(
    ("text", "cause"),
    [("  ", "Type a name"), ("\0\u200d", "Type a name"), ("x" * 21, "20"), ("YOU", "confusing")],
)
def test_a_bad_name_is_refused_with_its_cause(parlour, text, cause):
    with pytest.raises(Refusal, match=cause):
        players.rename(parlour, "ann", text)


def test_only_one_of_several_players_gets_a_name_however_it_is_written(parlour):
    def take(attempt):
        with suppress(Refusal):
            return players.rename(parlour, *attempt)

    with ThreadPoolExecutor(3) as pool:
        given = pool.map(take, zip("abc", ("Zoë", " ZOË", "Zoe\u0308\0"), strict=True))
    assert len(list(filter(None, given))) == 1


def new_code(parlour, player="ann"):
    link_codes.make_code(parlour, player)
    return link_codes.live_code(parlour, player).code


def test_a_code_works_for_one_device_however_it_is_typed(parlour):
    code = new_code(parlour)
    assert link_codes.use_code(parlour, f" {code[:4]}-{code[4:]}".lower(), "tablet", "lan") == "ann"
    assert link_codes.use_code(parlour, code, "tablet", "lan") == "ann"
    with pytest.raises(Refusal, match="used"):
        link_codes.use_code(parlour, code, "laptop", "lan")


def test_a_code_ends_after_ten_minutes_or_when_another_is_made(parlour, clock):
    replaced, expired = new_code(parlour), new_code(parlour)
    with pytest.raises(Refusal):
        link_codes.use_code(parlour, replaced, "tablet", "lan")
    clock.advance(601)
    with pytest.raises(Refusal):
        link_codes.use_code(parlour, expired, "tablet", "lan")


def test_ten_wrong_codes_stop_an_address_but_not_its_neighbour(parlour):
    code = new_code(parlour)
    for _ in range(10):
        with pytest.raises(Refusal):
            link_codes.use_code(parlour, "AAAAAAAA", "tablet", "here")
    with pytest.raises(TooMany):
        link_codes.use_code(parlour, code, "tablet", "here")
    assert link_codes.use_code(parlour, code, "tablet", "there") == "ann"


def owner_columns():
    return [
        column
        for table in schema.all_tables()
        for column in table.columns
        if column.name == "player_id" or column.references(players_table.c.id)
    ]


def rows_of(transaction, owner, player):
    return transaction.scalar(select(func.count()).where(owner == player))


def add_any_row(transaction, table, player):
    """A row of the player's in a table that this test knows nothing about."""
    row = {}
    for column in table.columns:
        if column in set(owner_columns()):
            row[column.name] = player
        elif column.nullable:
            continue
        elif key := next(iter(column.foreign_keys), None):
            if transaction.scalar(select(key.column)) is None:
                add_any_row(transaction, key.column.table, player)
            row[column.name] = transaction.scalar(select(key.column))
        else:
            row[column.name] = {str: "1", bool: True}.get(column.type.python_type, 1)
    transaction.execute(table.insert(), row)


def test_a_merge_carries_every_table_that_has_a_player_column(parlour):
    players.rename(parlour, "new", "Ann")
    win_jotto(parlour, start_solo(parlour, "old", "jotto"))
    with parlour.database.write() as transaction:
        for owner in owner_columns():
            if not rows_of(transaction, owner, "old"):
                add_any_row(transaction, owner.table, "old")
    merges.merge(parlour, "old", "new")
    with parlour.database.read() as transaction:
        for owner in owner_columns():
            assert rows_of(transaction, owner, "new"), owner
            assert not rows_of(transaction, owner, "old"), owner


def test_a_merge_adds_up_totals_joins_streaks_and_keeps_the_heir_s_choices(parlour, clock):
    players.rename(parlour, "old", "Ann")
    CATALOGUE.games["jotto"].settings.save(parlour, "old", JottoSettings("easy"))
    CATALOGUE.games["jotto"].settings.save(parlour, "new", JottoSettings("hard"))
    for player in ("old", "new", "old"):
        win_jotto(parlour, start_daily(parlour, player, "jotto"))
        clock.advance(DAY)
    merges.merge(parlour, "old", "new")
    record = statistics.of(parlour, "new").games["jotto"].details
    assert (record.totals["games"], record.streak.length) == (3, 3)
    assert dailies.progress(parlour, "new", days.today(parlour))[1].streak.length == 3
    assert CATALOGUE.games["jotto"].settings.load(parlour, "new").level == "hard"
    assert [(each.id, each.name) for each in players.members(parlour)] == [("new", "Ann")]


def test_if_both_played_a_daily_the_heirs_go_stands_and_both_stay_in_the_history(parlour):
    first = win_jotto(parlour, start_daily(parlour, "old", "jotto"), guesses=1)
    second = win_jotto(parlour, start_daily(parlour, "new", "jotto"), guesses=6)
    start_daily(parlour, "third", "jotto")
    merges.merge(parlour, "old", "new")
    merges.merge(parlour, "third", "new")
    assert play.current(parlour, second.key).id == second.id
    assert [each.id for each in history.page(parlour, "new", None).records] == [second.id, first.id]
    assert history.to_resume(parlour, "new") == []
    token = challenges.from_game(parlour, "new", first.id)
    assert challenges.find(parlour, token).slot == first.key.slot
    with parlour.database.read() as transaction:
        assert seen.history(transaction, "new", "jotto") == {first.game.puzzle.secret: 3}


def test_a_game_in_progress_survives_a_merge(parlour):
    start_solo(parlour, "new", "vowels")
    newer = move(parlour, start_solo(parlour, "old", "vowels"), "show")
    waiting = move(parlour, start_solo(parlour, "old", "jotto"), "guess", "mirth")
    win_jotto(parlour, start_solo(parlour, "new", "jotto"))
    merges.merge(parlour, "old", "new")
    resumed = [play.current(parlour, each.key).game for each in history.to_resume(parlour, "new")]
    assert resumed == [waiting.game, newer.game]


def test_sessions_follow_a_merge_and_a_deletion(parlour):
    def whose(device):
        data = sessions.load(parlour, device)
        return data.get("player"), data["players"]

    players.rename(parlour, "new", "Ann")
    sessions.save(parlour, "phone", {"player": "old"}, DAY)
    sessions.save(parlour, "tablet", {"player": "old", "players": ["new", "old", "bob"]}, DAY)
    merges.merge(parlour, "old", "new")
    assert whose("phone") == ("new", ["new"])
    assert whose("tablet") == ("new", ["new", "bob"])
    merges.delete(parlour, "new")
    assert whose("tablet") == (None, ["bob"])


def test_a_challenge_outlives_the_player_who_set_it(parlour):
    source = win_jotto(parlour, start_solo(parlour, "ann", "jotto"))
    token = challenges.from_game(parlour, "ann", source.id)
    win_jotto(parlour, start_challenge(parlour, "bob", token))
    merges.delete(parlour, "ann")
    board = challenges.scoreboard(parlour, challenges.find(parlour, token), "bob")
    assert [each.player.id for each in board.standings] == ["bob"]
    assert start_challenge(parlour, "cat", token).game.puzzle == source.game.puzzle


@pytest.mark.parametrize(("left_it", "playing"), [("old", "new"), ("new", "old")])
def test_a_round_that_a_phone_left_long_ago_sets_none_aside(parlour, clock, left_it, playing):
    left = start_solo(parlour, left_it, "anagrams")
    play.move(parlour, left.key, left.id, Move("word", left.game.puzzle.word), at=clock())
    clock.advance(DAY)
    in_play = start_solo(parlour, playing, "anagrams")
    merges.merge(parlour, "old", "new")
    assert [each.id for each in history.page(parlour, "new", None).records] == [left.id]
    assert history.to_resume(parlour, "new")[0].key == in_play.key._replace(player_id="new")


def test_a_round_that_had_run_out_is_a_finished_game_in_a_merge(parlour, clock):
    first = start_daily(parlour, "old", "anagrams")
    start_solo(parlour, "old", "anagrams")
    clock.advance(181)
    start_daily(parlour, "new", "anagrams")
    start_solo(parlour, "new", "anagrams")
    merges.merge(parlour, "old", "new")
    assert play.current(parlour, first.key._replace(player_id="new")).id == first.id
    assert len(history.page(parlour, "new", None).records) == 2


def test_the_hosts_list_counts_each_players_games_of_every_kind_and_variant(parlour):
    for name in ("ann", "bob", "cat"):
        players.rename(parlour, name, name)
    with parlour.database.write() as transaction:
        tallies.add(transaction, "ann", "jotto", "", {"games": 1})
        tallies.add(transaction, "ann", "vowels", "reveal", {"clues": 9, "games": 2, "won": 1})
        tallies.add(transaction, "ann", "vowels", "typed", {"games": 4})
        tallies.add(transaction, "cat", "vowels", "timed", {"games": 8})
    assert [each.games for each in players.members(parlour)] == [7, 0, 8]
