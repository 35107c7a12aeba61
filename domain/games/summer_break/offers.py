"""Who may do what, and when."""

from collections.abc import Iterator

from domain.core import Budget, Kind, Line, Offer, OneOf, SomeOf, flag, free
from domain.core.examples import ExampleSource
from domain.games.summer_break import building, siege
from domain.games.summer_break.state import (
    DANGER,
    FORT,
    TALENT_POINTS,
    Effect,
    Phase,
    Summer,
    Talent,
    Trait,
    cost_of,
)


class _Traits(SomeOf):
    """Examples spend what they can, as kids would."""

    def __init__(self, points: int) -> None:
        why = "A Fort has at least one trait, and none twice."
        super().__init__(OneOf({trait: trait.terms for trait in Trait}), 1, len(Trait), why)
        self._points = points

    def example(self, source: ExampleSource, field: str) -> tuple[Trait, ...]:
        bought: list[Trait] = []
        for trait in source.random.sample(list(Trait), len(Trait)):
            if cost_of(bought) + trait.cost <= self._points:
                bought.append(trait)
        return tuple(bought)


def offers(state: Summer, seat: int) -> Iterator[Offer]:
    if seat not in state.kids:
        why = f"Share exactly {TALENT_POINTS} points among Think, Feel and Do."
        talents = Budget(dict.fromkeys(Talent, TALENT_POINTS), TALENT_POINTS, why)
        yield Offer(
            building.CreateCharacter,
            talents=talents,
            ties=free(Line) if state.others(seat) else None,
        )
    elif state.phase is Phase.FORT and not state.ballots:
        yield (
            Offer(building.ProposeFort, traits=_Traits(state.points))
            .asking(traits=f"What does the Fort have? Spend up to {state.points} points.")
            .where(
                lambda plan: cost_of(plan.traits) <= state.points,
                f"The traits may cost {state.points} Fort Points at most.",
            )
        )
    elif state.phase is Phase.SIEGE:
        if seat == state.narrator and not state.danger_acted:
            yield Offer(siege.DangerActs)
        if seat == state.defender:
            yield from _defence(state, seat)


def _defence(state: Summer, seat: int) -> Iterator[Offer]:
    if state.contest:
        yield Offer(
            siege.ChooseEffect,
            effect=OneOf(
                Effect,
                hints={
                    Effect.DAMAGE: f"The Danger has {state.clocks[DANGER].value} HP left.",
                    Effect.REPAIR: f"The Fort has {state.clocks[FORT].reading} HP.",
                },
                lean={Effect.DAMAGE: 4},
            ),
        )
    elif state.danger_acted:
        yield _act(state, seat, OneOf((False,), "It is too late for the alarm this turn."))
    elif state.has(Trait.ALARM):
        early = _act(
            state, seat, OneOf((True,), "Only the alarm lets a kid act before the Danger.")
        )
        yield (
            early.labelled("Sound the alarm and act first")
            .described(
                "Use the Fort’s one alarm. The dice are the same, but if you win, your blow lands"
                " before the Danger’s special."
            )
            .of_kind(Kind.EXTRA)
            .weighing(0.4)
        )


def _act(state: Summer, seat: int, alarm: OneOf) -> Offer:
    points = state.kids[seat].talents
    talent = OneOf(
        {each: f"{each.label} +{points[each]}" for each in Talent},
        lean={each: 1 + points[each] ** 3 for each in Talent},
    )
    weapons = (
        flag(0.8, labels={True: "Use the weapons", False: "Do without"})
        if state.has(Trait.WEAPONS)
        else OneOf((False,), "The Fort has no weapons.")
    )
    return Offer(siege.KidActs, talent=talent, weapons=weapons, alarm=alarm)
