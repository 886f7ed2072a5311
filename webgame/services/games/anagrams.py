"""Anagrams."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from webgame.engine.anagrams import racks
from webgame.engine.anagrams.racks import Puzzle, Settings
from webgame.engine.anagrams.rules import Anagrams
from webgame.services.dealing import Dealing
from webgame.services.games.registration import Colour, Daily, HomeCard, Registration
from webgame.services.games.track_record import RecentGame, Sample, TrackRecord
from webgame.services.preferences import Preference

SETTINGS = Preference("anagrams", Settings)


def _deal(dealing: Dealing) -> Puzzle:
    return _rack(dealing, SETTINGS.read(dealing.transaction, dealing.player_id))


def _rack(dealing: Dealing, settings: Settings) -> Puzzle:
    world = dealing.world
    lengths = racks.JUNIOR_LENGTHS if dealing.junior else (settings.shortest, settings.longest)
    length = world.rng.randint(*lengths)
    history = dealing.history_of(f"{racks.DECK}{length}")
    return racks.deal(length, settings, history, world.lexicon, world.rng, junior=dealing.junior)


class Statistics(NamedTuple):
    by_length: dict[int, Counter[str]]
    length: int  # the one looked at
    best: int
    recent: list[RecentGame]

    @property
    def scores(self) -> list[Sample]:
        return [_sample(each, each.totals["score"]) for each in self.recent]

    @property
    def shares(self) -> list[Sample]:
        return [
            _sample(each, 100 * each.totals["common-found"] / max(1, each.totals["common"]))
            for each in self.recent
        ]


def _sample(played: RecentGame, value: float) -> Sample:
    return Sample(played.finished_at, value, hollow=not played.game.puzzle.seconds)


def _statistics(record: TrackRecord) -> Statistics:
    variants = record.variants
    length = record.query.get("letters", "")
    if length not in variants:
        length = max(sorted(variants, key=int), key=lambda each: variants[each]["games"])
    by_length = {int(each): variants[each] for each in sorted(variants, key=int)}
    return Statistics(by_length, int(length), record.best(length), record.recent([length]))


GAME = Registration(
    rules=Anagrams,
    title="Anagrams",
    path="/anagrams",
    colour=Colour("#96480a", "#f2b765"),
    card=HomeCard("GRAMAN", "Find every word against the clock."),
    family="anagrams",
    gist="One rack",
    summaries={"scored": "{points:point}, {found} of {common} common words"},
    settings=SETTINGS,
    deal=_deal,
    daily=Daily(
        "Seven letters, three minutes",
        partial(_rack, settings=Settings(shortest=7, longest=7, seconds=180)),
    ),
    statistics=_statistics,
)
