"""The checklist of categories as a form. With scripts off, the server works its buttons."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import NamedTuple

from flask import request

from webgame.engine.letters import fold
from webgame.services.checklist import Item, Offer
from webgame.services.mixes import TITLES, Mix

_OTHER = "Other"
_MOST_UNFOLDED = (30, 100)  # rows in a theme, and in a part of one
_FEWEST_IN_A_RANGE = 20
_RING_STEPS = 8
_LONGEST_SEARCH = 100
_ALWAYS_SHOWN: tuple[Mix, ...] = ("ours", "favourites", "unseen")  # to a player, even when empty
_BUTTONS = ("command", "pick", "toggle")  # every one but Save


@dataclass(frozen=True)
class Group:
    """A theme, or a part of one."""

    key: str
    name: str
    items: list[Item]
    parts: list["Group"]

    @cached_property
    def ids(self) -> set[str]:
        return {item.category.id for item in self.items}

    def and_parts(self) -> Iterator["Group"]:
        yield self
        for part in self.parts:
            yield from part.and_parts()


class Tile(NamedTuple):
    mix: Mix
    title: str
    size: int
    new: int
    is_on: bool


class Tally(NamedTuple):
    state: str  # as aria-checked has it
    words: str


@dataclass
class ChecklistForm:
    offer: Offer
    ticked: set[str]
    mix: Mix | None  # that the ticks began as
    without_uk: bool
    search: str
    for_player: bool
    unhearted: set[str] = field(default_factory=set)
    toggled: str = ""
    submitted: bool = False  # by Save

    @cached_property
    def themes(self) -> list[Group]:
        wanted = [item for item in self.offer.items if item.opinion != "never"]
        ours = [item for item in wanted if item.is_ours]
        themes = _by_label([item for item in wanted if not item.is_ours], _theme)
        groups = [_group(f"/{name}", name, items) for name, items in themes.items()]
        return [_group("ours", "Ours", ours), *groups] if ours else groups

    @cached_property
    def never(self) -> Group:
        items = [item for item in self.offer.items if item.opinion == "never"]
        return Group("never", "Never again", items, [])

    @cached_property
    def left_out(self) -> set[str]:
        return self.uk if self.without_uk else set()

    @cached_property
    def uk(self) -> set[str]:
        return {item.category.id for item in self.offer.items if item.category.region == "uk"}

    @cached_property
    def matching(self) -> set[str]:
        """By heading alone: a search of the answers would give them away."""
        words = set(map(fold, self.search.split()))

        def matches(heading: str) -> bool:
            folded = " ".join(map(fold, heading.split()))
            return all(word in folded for word in words)

        listings = (item.category for item in self.offer.items)
        return {each.id for each in listings if not words or matches(each.display)}

    @property
    def chosen(self) -> set[str]:
        return self.ticked - self.left_out

    @property
    def clues_to_come(self) -> int:
        chosen = self.chosen
        items = (item for item in self.offer.items if item.category.id in chosen)
        return sum(item.category.size - item.seen for item in items)

    @property
    def medals(self) -> int:
        return sum(item.has_medal for item in self.offer.items)

    @property
    def tiles(self) -> list[Tile]:
        new = sum(item.is_new for item in self.offer.items)
        return [
            Tile(
                mix,
                self.offer.usual_title if mix == "usual" else TITLES[mix],
                len(members - self.left_out),
                new if mix == "ours" else 0,
                mix == self.mix and members == self.ticked,
            )
            for mix, members in self.offer.mixes.items()
            if mix != "all" and (members or (self.for_player and mix in _ALWAYS_SHOWN))
        ]

    @cached_property
    def mixes_of(self) -> dict[str, str]:
        """By category: the names of the mixes that it is in."""
        names: dict[str, list[str]] = {item.category.id: [] for item in self.offer.items}
        for mix, ids in self.offer.mixes.items():
            for category_id in ids:
                names[category_id].append(mix)
        return {category_id: " ".join(each) for category_id, each in names.items()}

    @cached_property
    def rings(self) -> dict[str, int]:
        """By category, for those that the player has met."""
        return {item.category.id: _ring(item) for item in self.offer.items if item.seen}

    def tally(self, group: Group) -> Tally:
        ids = group.ids - self.left_out
        count = len(ids & self.ticked)
        if not count:
            return Tally("false", "None")
        if count == len(ids):
            return Tally("true", f"All {count:,}")
        return Tally("mixed", f"{count:,} of {len(ids):,}")

    def shows(self, group: Group) -> bool:
        return not (group.ids - self.left_out).isdisjoint(self.matching)

    def is_open(self, group: Group) -> bool:
        is_alone = len(self.themes) == 1 and group is self.themes[0]
        return is_alone or bool(self.search) or self.toggled.startswith(f"{group.key}/")

    def press(self, command: str | None, pick: Mix | None, toggle: str) -> None:
        if pick:
            self.ticked, self.mix = set(self.offer.mixes[pick]), pick
        elif command == "all":
            self.ticked |= self.matching - self.never.ids
            self.mix = self.mix if self.search else "all"
        elif command == "none":
            self.ticked -= self.matching
        for group in (each for theme in self.themes for each in theme.and_parts()):
            if group.key == toggle:
                is_full = self.tally(group).state == "true"
                self.ticked = self.ticked - group.ids if is_full else self.ticked | group.ids
                self.toggled = toggle


def read(offer: Offer, *, for_player: bool) -> ChecklistForm:
    """The form as first shown, or as just posted. A program need post only `category`."""
    typed, posted = request.values.get("q", "")[:_LONGEST_SEARCH], request.form
    search = typed if fold(typed) else ""
    if request.method != "POST":
        return ChecklistForm(offer, offer.ticked, offer.mix, offer.without_uk, search, for_player)
    mixes: dict[str | None, Mix] = {name: name for name in offer.mixes}
    ticked, mix = set(posted.getlist("category")), mixes.get(posted.get("mix"))
    # What has joined a mix since the page was drawn was not left out on purpose.
    if mix and posted.get("mix_size") == str(len(ticked)) and ticked <= offer.mixes[mix]:
        ticked = set(offer.mixes[mix])
    without_uk = "true" in posted.getlist("without_uk")
    form = ChecklistForm(offer, ticked, mix, without_uk, search, for_player)
    form.unhearted = set(posted.getlist("unhearted"))
    form.submitted = not any(name in posted for name in _BUTTONS)
    form.press(posted.get("command"), mixes.get(posted.get("pick")), posted.get("toggle", ""))
    return form


def _ring(item: Item) -> int:
    """How much of it is filled. It is full only if that is so."""
    if item.seen == item.category.size:
        return _RING_STEPS
    return min(max(round(_RING_STEPS * item.seen / item.category.size), 1), _RING_STEPS - 1)


def _theme(item: Item) -> str | None:
    return item.category.theme


def _kind(item: Item) -> str | None:
    return item.category.kind


def _group(key: str, name: str, items: list[Item], depth: int = 0) -> Group:
    """A long one folds again, by whatever first tells its categories apart."""
    parts: dict[str, list[Item]] = {}
    if len(items) > _MOST_UNFOLDED[bool(depth)]:
        ways = (partial(_by_label, label=_theme), partial(_by_label, label=_kind), _by_initial)
        parts = next((each for way in ways if len(each := way(items)) > 1), {})
    folded = [_group(f"{key}/{label}", label, each, depth + 1) for label, each in parts.items()]
    return Group(key, name, items, folded)


def _by_label(items: list[Item], label: Callable[[Item], str | None]) -> dict[str, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[label(item) or _OTHER].append(item)
    return {name: groups[name] for name in sorted(groups, key=lambda n: (n == _OTHER, fold(n)))}


def _by_initial(items: list[Item]) -> dict[str, list[Item]]:
    """In runs of initials, such as A–C."""
    initials = _by_label(items, lambda item: fold(item.category.display)[:1])
    runs: list[list[str]] = [[]]
    for initial in initials:
        if sum(len(initials[each]) for each in runs[-1]) >= _FEWEST_IN_A_RANGE:
            runs.append([])
        runs[-1].append(initial)
    return {
        "–".join(dict.fromkeys([run[0], run[-1]])): [item for i in run for item in initials[i]]
        for run in runs
    }
