"""Choosing a Jotto guess: the one that leaves the least work, looking one move ahead."""

import sys
from array import array
from collections.abc import Callable, Sequence
from heapq import nsmallest
from itertools import islice
from math import log2
from operator import mul

from webgame.engine.jotto.pool import LENGTH, Lanes, Pool
from webgame.engine.letters import Word

# Every option is weighed against at most this many secrets, a number that must fit in a lane.
# In a larger pool a sample picks the finalists, and only those are weighed against the whole.
_SAMPLE = 96
_FINALISTS = 16  # for each guess wanted

_LANE = 255  # the most that one can count
_GUESS = 64  # work is counted in 64ths of a guess, to keep it a whole number


def best_guess(secrets: Pool, probes: Pool) -> Word:
    return best_guesses(secrets, probes, 1)[0]


def best_guesses(
    secrets: Pool, probes: Pool, most: int, may_name: Callable[[Word], bool] | None = None
) -> list[Word]:
    """The best few guesses, best first: secrets that may be named, or probes that only divide."""
    if len(secrets) > _SAMPLE:
        sample = Pool([secrets.words[n * len(secrets) // _SAMPLE] for n in range(_SAMPLE)])
        # Among so many a lucky win counts for little, so one secret stands in for the rest.
        finalists = [word for _, word in _least_work(sample, probes, most * _FINALISTS)]
        finalists += [
            word for word in islice(filter(may_name, secrets), 1) if word not in finalists
        ]
        return nsmallest(most, finalists, key=lambda word: work_left(word, secrets))
    nameable = Pool(list(filter(may_name, secrets))) if may_name else secrets
    ranked = _least_work(secrets, nameable, most, can_win=True)
    # A probe cannot win, so at the very best it leaves one more guess for every secret.
    if len(ranked) < most or ranked[-1][0] > len(secrets) * _GUESS:
        ranked += _least_work(secrets, probes, most)
    ranked.sort(key=lambda option: option[0])
    return list(dict.fromkeys(word for _, word in ranked))[:most]


def expected_left(guess: Word, secrets: Pool) -> float:
    """How many secrets a guess leaves, on average; a win leaves none."""
    return sum(size * size for size in secrets.sizes(guess)) / len(secrets)


def fewest_left(secrets: Pool, options: Pool) -> Word:
    """The option with the lowest `expected_left`, exactly."""
    parts = []
    for start in range(0, len(secrets), _LANE):
        part = Pool(secrets.words[start : start + _LANE])
        sizes = _group_sizes(part, options)
        sizes[LENGTH] -= int.from_bytes(bytes(map(set(part).__contains__, options)))  # the wins
        parts.append([options.unpack(size) for size in sizes])
    if len(parts) == 1:
        left = _total(parts[0], _SQUARES)
    else:  # a group may be too large for a lane
        groups = [list(map(sum, zip(*each, strict=True))) for each in zip(*parts, strict=True)]
        left = list(map(sum, zip(*(map(mul, each, each) for each in groups), strict=True)))
    return options.words[left.index(min(left))]


def work_left(guess: Word, secrets: Pool) -> int:
    return sum(map(_work, secrets.sizes(guess)))


def _work(words: int) -> int:
    """About how much guessing it takes, in all, to find each of so many words in turn."""
    # A good guess divides the field by four. The formula is exact for one word and for two.
    return round(_GUESS * words * (1 + log2(words) / 2)) if words else 0


def _least_work(
    secrets: Pool, options: Pool, most: int, *, can_win: bool = False
) -> list[tuple[int, Word]]:
    """Find `work_left` for every option at once, and keep the lowest."""
    sizes = _group_sizes(secrets, options)
    if can_win:
        sizes[-1] -= options.everything
    work = _total([options.unpack(size) for size in sizes], _WORK)
    if most == 1 and work:  # the usual case, and three times as quick
        best = [work.index(min(work))]
    else:
        best = nsmallest(most, range(len(work)), key=work.__getitem__)
    return [(work[place], options.words[place]) for place in best]


def _group_sizes(secrets: Pool, options: Pool) -> list[Lanes]:
    """For each count from 0 to 5, how many secrets would give it to each option."""
    everything = options.everything
    ones = twos = fours = threes = fives = 0
    for secret in secrets:
        counts = options.counts(secret)
        one, two, four = counts & everything, counts >> 1 & everything, counts >> 2 & everything
        ones += one
        twos += two
        fours += four
        threes += one & two
        fives += one & four
    sizes = [ones - threes - fives, twos - threes, threes, fours - fives, fives]
    return [len(secrets) * everything - sum(sizes), *sizes]


def _table(cost: Callable[[int], int], most: int) -> list[bytes]:
    """For `translate`: the first and the second byte of a group's cost, by its size."""
    costs = array("H", map(cost, range(most + 1))).tobytes()
    return [costs[half::2].ljust(256) for half in (0, 1)]


_WORK, _SQUARES = _table(_work, _SAMPLE), _table(lambda size: size * size, _LANE)


def _total(sizes: Sequence[bytes], table: list[bytes]) -> Sequence[int]:
    """Sum a cost over each option's groups. It needs two bytes, so the lanes are widened."""
    total = 0
    wide = bytearray(2 * len(sizes[0]))
    for size in sizes:
        wide[0::2], wide[1::2] = map(size.translate, table)
        total += int.from_bytes(wide, sys.byteorder)
    return array("H", total.to_bytes(len(wide), sys.byteorder))
