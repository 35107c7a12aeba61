"""Who may do what, and when."""

from collections.abc import Iterator

from domain.core import Hole, Listed, Offer, OneOf, optional, seat_in
from domain.games.unkindness import attempts, death, emotion, mischief
from domain.games.unkindness.hatching import CreateRaven
from domain.games.unkindness.lists import Goal, Hate, Insecurity, Power, Stat
from domain.games.unkindness.state import Gang, Moment, Phase, Trial
from domain.mechanics import lists
from domain.mechanics.ending import ProposeEnding


def offers(state: Gang, seat: int) -> Iterator[Offer]:
    if state.ballots:
        return
    match state.phase:
        case Phase.RAVENS | Phase.ROOSTING if seat not in state.living:
            yield Offer(
                CreateRaven, hate=_listed_or_own(Hate), insecurity=_listed_or_own(Insecurity)
            )
        case Phase.GOAL if seat == state.turn:
            yield Offer(mischief.SetGoal, goal=_listed_or_own(Goal))
        case Phase.OBSTACLES if seat != state.leader and seat not in state.obstacles:
            yield Offer(mischief.AddObstacle)
        case Phase.MISCHIEF:
            yield from _rolling(state, seat, state.trial) if state.trial else _mischief(state, seat)
        case Phase.ROOSTING if seat == state.leader and len(state.living) == state.seats:
            yield Offer(emotion.SetActivity)
        case Phase.EMOTION if state.moment:
            yield from _in_moment(state, seat, state.moment)
        case Phase.EMOTION if seat == state.turn:
            yield from _feelings(state, seat)
    if state.phase is not Phase.RAVENS:
        yield Offer(ProposeEnding).weighing(0.005)


def _listed_or_own(entries: type[Listed]) -> Hole:
    return lists.choice(entries, own=True, roll=False)


def _mischief(state: Gang, seat: int) -> Iterator[Offer]:
    if state.turn is not None and state.ravens[state.turn].owes_condition:
        if seat == state.turn:
            yield Offer(attempts.ChooseCondition)
        return
    if seat == state.turn:
        raven = state.ravens[seat]
        powers = OneOf(
            filter(None, (raven.power, raven.borrowed)),
            "That Power is not yours to use.",
            labels=lambda power: power.explained,
            hints={raven.borrowed: "Borrowed: one use only."},
        )
        yield Offer(
            attempts.Attempt,
            obstacle=OneOf(
                dict(sorted(state.obstacles.items())), "That is not one of this round’s obstacles."
            ),
            stat=OneOf({stat: f"{stat.label} {raven.rating(stat)}" for stat in Stat}),
            power=optional(powers, usually=0.3),
        )
        yield Offer(mischief.PassTurn)
    at_risk = (each for each in state.living if state.ravens[each].is_at_risk)
    yield Offer(death.ProposeDeath, seat=seat_in(at_risk, "That raven is not at risk."))
    if seat == state.leader:
        setbacks = sum(raven.failures for raven in state.ravens.values())
        yield Offer(mischief.EndMischief).weighing(0.3 + setbacks**2 / 3)


def _rolling(state: Gang, seat: int, trial: Trial) -> Iterator[Offer]:
    if trial.is_kept:
        if seat == state.teller_of(trial):
            unasked = "complication" if trial.succeeds else "success"
            yield Offer(attempts.DescribeResult, **{unasked: None})
    elif seat == state.turn:
        yield Offer(attempts.KeepRoll).labelled(
            f"Keep the {trial.face}, {'a success' if trial.succeeds else 'a failure'}"
        )
        yield Offer(attempts.Reroll).weighing(0.02 if trial.succeeds else 20)


def _feelings(state: Gang, seat: int) -> Iterator[Offer]:
    another = seat_in(
        state.others(seat),
        "It has to be another raven.",
        hints=lambda other: f"Maturity {state.ravens[other].maturity}",
    )
    if state.ravens[seat].condition:
        yield Offer(emotion.Rant, to=another)
    yield Offer(emotion.Rave)
    yield Offer(emotion.Romance, to=another)


def _in_moment(state: Gang, seat: int, moment: Moment) -> Iterator[Offer]:
    match moment.awaits:
        case "caw" if seat == moment.partner:
            yield Offer(emotion.Caw)
        case "judgement" if seat == state.turn:
            yield Offer(emotion.JudgeCaw).asking(
                hearing=(
                    f"You are touchy about your {state.ravens[seat].insecurity.label}. With that"
                    " in mind, how did the caw sound?"
                )
            )
        case "rant_ending" if seat == state.turn:
            yield Offer(emotion.EndRant)
        case "power" if seat == state.turn:
            others = {
                each: each.explained for each in Power if each is not state.ravens[seat].power
            }
            yield Offer(emotion.BorrowPower, power=OneOf(others, "You have that Power already."))
