"""Whether dice and draws fell as evenly as chance would have them."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec.structs import asdict

from domain.core import Value
from domain.core.chance import Draw
from domain.core.play import Step
from domain.mechanics.dice import DiceRolled
from projections.analytics.statistics import chi_square_tail
from projections.analytics.tally import Figure, Section, Tally, series_in

_PARTS = 10
"""Piles differ in size, so a draw is counted by the tenth of its pile that it came from."""
_MILLION = 1_000_000
_LEAST_EXPECTED = 5
_SUSPECT_BELOW = 0.001


class Fairness(Value, frozen=True):
    """Pearson's test. With `too_few` draws for it to hold, there is no statistic."""

    draws: int
    observed: list[int]
    expected: list[float]
    verdict: Literal["too_few", "consistent", "suspect"]
    chi_square: float | None = None
    degrees_of_freedom: int | None = None
    p_value: float | None = None


class DieFairness(Fairness, frozen=True, kw_only=True):
    """`observed` counts each face, from 1 up. A coin has two sides."""

    sides: int


def tally_chance(steps: Iterable[Step]) -> Tally:
    tally = Tally()
    for step in steps:
        # A roll's own draws come last. Any before them were picks that led to it.
        dice = len(step.event.faces) if isinstance(step.event, DiceRolled) else 0
        for place, draw in enumerate(reversed(step.draws)):
            if place < dice:
                tally[Figure(Section.DICE, str(draw.of), str(draw.index + 1))] += 1
            elif draw.of > 1:
                _tally_pick(tally, draw)
    return tally


def _tally_pick(tally: Tally, draw: Draw) -> None:
    tally[Figure(Section.CARDS, "observed", str(draw.index * _PARTS // draw.of))] += 1
    firsts = [-(-part * draw.of // _PARTS) for part in range(_PARTS + 1)]
    for part in range(_PARTS):
        chance = (firsts[part + 1] - firsts[part]) / draw.of
        tally[Figure(Section.CARDS, "expected", str(part))] += round(chance * _MILLION)


def dice_fairness(tally: Tally) -> list[DieFairness]:
    dice = []
    for name, faces in series_in(tally, Section.DICE).items():
        sides = int(name)
        observed = [faces[str(face)] for face in range(1, sides + 1)]
        test = _test(observed, [sum(observed) / sides] * sides)
        dice.append(DieFairness(**asdict(test), sides=sides))
    return sorted(dice, key=lambda die: die.sides)


def card_fairness(tally: Tally) -> Fairness | None:
    series, parts = series_in(tally, Section.CARDS), [str(part) for part in range(_PARTS)]
    if not series:
        return None
    expected = [series["expected"][part] / _MILLION for part in parts]
    return _test([series["observed"][part] for part in parts], expected)


def _test(observed: list[int], expected: Sequence[float]) -> Fairness:
    counts = sum(observed), observed, [round(each, 3) for each in expected]
    cells = [(seen, due) for seen, due in zip(observed, expected, strict=True) if due]
    if len(cells) < 2 or min(due for _, due in cells) < _LEAST_EXPECTED:
        return Fairness(*counts, "too_few")
    statistic, degrees = sum((seen - due) ** 2 / due for seen, due in cells), len(cells) - 1
    p_value = chi_square_tail(statistic, degrees)
    return Fairness(
        *counts,
        verdict="suspect" if p_value < _SUSPECT_BELOW else "consistent",
        chi_square=round(statistic, 3),
        degrees_of_freedom=degrees,
        p_value=float(f"{p_value:.4g}"),
    )
