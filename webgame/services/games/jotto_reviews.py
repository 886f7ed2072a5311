"""Reviewing a finished game of Jotto."""

from typing import NamedTuple

from webgame.engine.jotto import duel
from webgame.engine.jotto import review as jotto_review
from webgame.engine.jotto import rules as jotto
from webgame.services import play
from webgame.services.games.catalogue import GAMES
from webgame.services.parlour import Parlour


class Review(NamedTuple):
    game: jotto.JottoView
    turns: tuple[jotto_review.Turn, ...]
    of_duel: bool
    summary: str


def review(parlour: Parlour, player_id: str, game_id: int) -> Review | None:
    """None unless this is a finished game of the player's own, in which they did the guessing."""
    stored = play.finished(parlour, player_id, game_id)
    played = stored.game if stored else None
    game = played.players_half() if isinstance(played, duel.Duel) else played
    result = played and played.result()
    if not (played and result and isinstance(game, jotto.Jotto)):
        return None
    turns = jotto_review.review(game, parlour.words.lexicon())
    summary = GAMES[played.name].in_words(result.summary)
    return Review(game.view(parlour.clock()), turns, game is not played, summary)
