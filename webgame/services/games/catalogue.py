"""Every game. Routes, menus, dailies, challenges and statistics all come from this list."""

from importlib import import_module

from webgame.services.games.registration import Registration

# Each is a file in this package, with a `GAME`. Pages list them in this order.
MODULES = (
    "vowels",
    "vowels_buzz",
    "vowels_practice",
    "jotto",
    "spot_on",
    "anagrams",
    "anagrams_run",
    "jotto_duel",
    "jotto_reverse",
)

_ALL: list[Registration] = [import_module(f"{__package__}.{name}").GAME for name in MODULES]

GAMES = {game.name: game for game in _ALL}
DAILIES = {game.name: game.daily for game in _ALL if game.daily}
