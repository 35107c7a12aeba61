from collections.abc import Iterator

from domain.core import Line, ListOf, Offer, OneOf, everyone, free
from domain.games.wild_rovers import getting_lost, way_home
from domain.games.wild_rovers.state import PLAN, SEATS_FOR_A_SECOND_TREAT, Journey, Phase
from domain.mechanics import ballot, ending
from domain.mechanics.ending import ProposeEnding


def offers(state: Journey, seat: int) -> Iterator[Offer]:
    is_owner = seat == state.owner
    match state.phase:
        case Phase.CHARACTERS if seat not in state.names:
            treats = 2 if state.seats >= SEATS_FOR_A_SECOND_TREAT else 1
            owner = Offer(getting_lost.CreateOwner, treats=ListOf(free(Line), treats, treats))
            yield owner if is_owner else Offer(getting_lost.CreateDog)
        case Phase.WRITING if seat in state.owing_a_trial:
            yield Offer(getting_lost.WriteTrial)
        case Phase.OPENING if is_owner:
            yield Offer(getting_lost.TellOpening)
        case Phase.ON_THE_WAY if is_owner and not state.ballots:
            yield Offer(way_home.RevealTrial)
        case Phase.TRIAL if ending.may_propose(state):
            if is_owner:
                yield from _rescue(state)
            if not state.ballots:
                yield from _planning(state, seat)
        case Phase.HOMECOMING if is_owner:
            yield Offer(way_home.WelcomeHome)
    if state.phase in (Phase.ON_THE_WAY, Phase.TRIAL) and not state.ballots:
        yield (
            Offer(ProposeEnding)
            .labelled("Propose to give up")
            .described(
                "Ask to stop with the dogs still lost. The game goes on unless everyone agrees."
            )
            .weighing(0.01)
        )


def _planning(state: Journey, seat: int) -> Iterator[Offer]:
    if seat in state.dogs and seat not in state.tricks_in(len(state.trials)):
        dog = state.dogs[seat]
        unused = {knack: f"{knack.label}: {dog.tricks[knack].text}" for knack in dog.unused}
        yield Offer(way_home.UseTrick, trick=OneOf(unused, "You have already used that Trick."))
    plan = Offer(way_home.ProposePlan).weighing(0.4)
    why = (
        f"The plan needs a Trick from {everyone(state.hoarders)} first, or there will be too few"
        " Trials left to use them all."
    )
    yield plan.withheld(why) if state.hoarders else plan


def _rescue(state: Journey) -> Iterator[Offer]:
    rejected = state.trials[-1].rejections > 0
    if rejected or ballot.find(state, PLAN):
        unused = {n: each.text for n, each in enumerate(state.treats) if each.spent_on is None}
        treat = OneOf(unused, "You have no such Treat left.")
        yield Offer(way_home.UseTreat, treat=treat).weighing(3 if rejected else 0.05)
