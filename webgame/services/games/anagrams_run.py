"""A run of Anagrams."""

from collections.abc import Mapping
from typing import NamedTuple

from webgame.engine.anagrams import ladder
from webgame.engine.anagrams.run import Run, variant_for
from webgame.services.dealing import Dealing
from webgame.services.games import anagrams
from webgame.services.games.registration import Registration
from webgame.services.games.track_record import RecentGame, Sample, TrackRecord
from webgame.services.juniors import JUNIOR
from webgame.services.parlour import Parlour
from webgame.store import players, results, tallies
from webgame.store.players import Player
from webgame.store.results import GameRecord

_TABLE_SIZE = 10


def _deal(dealing: Dealing) -> ladder.Ladder:
    world = dealing.world
    return ladder.deal(dealing.history_of, world.lexicon, world.rng, junior=dealing.junior)


class Bests(NamedTuple):
    runs: int
    score: int
    round: int


class HighScore(NamedTuple):
    player: Player
    record: GameRecord


def _bests(record: TrackRecord, variant: str) -> Bests:
    totals = record.variants[variant]
    reached = [int(name.partition(":")[2]) for name in totals if name.startswith("reached:")]
    return Bests(totals["games"], record.best(variant), max(reached, default=0))


def _records(parlour: Parlour, player_id: str | None) -> Mapping[str, object]:
    """Juniors have bests and a table of their own. A challenge is in neither table."""
    with parlour.database.read() as transaction:
        variant = variant_for(JUNIOR.read(transaction, player_id).on)
        totals = tallies.of_player(transaction, player_id or "")[Run.name]
        bests = _bests(TrackRecord(transaction, player_id or "", Run, totals, {}), variant)
        highest = results.highest(transaction, Run.name, variant, _TABLE_SIZE)
        known = players.among(transaction, {each.player_id for each in highest})
    top_ten = [HighScore(known.get(each.player_id, Player("")), each) for each in highest]
    return {"bests": bests, "top_ten": top_ten, "me": player_id}


class Statistics(NamedTuple):
    variant: str
    bests: Bests
    average: float
    recent: list[RecentGame]

    @property
    def scores(self) -> list[Sample]:
        return [Sample(each.finished_at, each.totals["score"]) for each in self.recent]


def _statistics(record: TrackRecord) -> list[Statistics]:
    return [
        Statistics(
            variant,
            _bests(record, variant),
            totals["score"] / totals["games"],
            record.recent([variant]),
        )
        for variant, totals in sorted(record.variants.items(), reverse=True)
    ]


GAME = Registration(
    rules=Run,
    title="Anagrams run",
    path="/anagrams/run",
    colour=anagrams.GAME.colour,
    family="anagrams",
    gist="Many racks",
    summaries={"reached": "{points:point} in {round:round}"},
    options=_records,
    deal=_deal,
    statistics=_statistics,
)
