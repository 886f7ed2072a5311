from webgame.services import play
from webgame.services.household import history


def marks_in_history(parlour, player_id):
    """Every clue of a player's finished games, oldest first: 1 if it was right, or else 0."""
    records = sorted(history.everything(parlour, player_id))
    games = [play.finished(parlour, player_id, record.id).game for record in records]
    return "".join(str(int(each.outcome == "right")) for game in games for each in game.attempts)
