"""Until the unmasking, a seat's offers hang on its own allegiance and on nobody else's."""

from collections.abc import Iterator

from domain.core import Between, Fields, Hole, Offer, OneOf, optional, seat_in
from domain.games.it_wants_souls import confrontation, first_night, haunting
from domain.games.it_wants_souls.lists import TerrorKind
from domain.games.it_wants_souls.state import Build, Discover, Haunting, Household, Phase, Terror
from domain.mechanics import lists


def offers(state: Household, seat: int) -> Iterator[Offer]:
    if state.phase is Phase.CHARACTERS:
        if seat not in state.characters:
            yield Offer(first_night.CreateCharacter, age=Between(0, 120, usually=(28, 45)))
    elif state.terror:
        yield from _in_terror(state, state.terror, seat)
    elif state.phase is Phase.ARRIVAL:
        yield from _arrival(state, seat)
    elif state.phase is Phase.LIVING:
        yield from _living(state, seat)
    elif state.showdown is None:
        if seat in state.family:
            yield Offer(confrontation.Confront)
    elif state.showdown.family_won:
        if seat in state.family:
            yield Offer(confrontation.TellEnding, claim=None)
    elif seat == state.outsider:
        yield Offer(confrontation.TellEnding, escape=None)


def _arrival(state: Household, seat: int) -> Iterator[Offer]:
    if state.house is None:
        yield Offer(first_night.DescribeHouse)
        return
    if all(answer.seat != seat for answer in state.answers):
        why = "Answer at least one of the three."
        yield Offer(first_night.ShowFamily).where(lambda command: bool(command.shown), why)
    if state.allegiances[seat].is_outsider:
        member = _member(state, seat)
        yield from _terrors(optional(member), Fields(Haunting, wanted=member))


def _living(state: Household, seat: int) -> Iterator[Offer]:
    episode = state.episode
    if episode is None and seat == state.turn:
        seeks = OneOf(state.face_down, "That card is face up already.")
        discover = Offer(haunting.FrameScene, plan=Fields(Discover, seeks=seeks))
        yield discover.labelled("Search the house")
        yield Offer(haunting.FrameScene, plan=Fields(Build)).labelled("Build the Family up")
    elif episode and seat == state.outsider:
        searcher = seat_in([episode.seat], "In a search, the Terror must come for the searcher.")
        is_search = isinstance(episode.plan, Discover)
        yield from _terrors(searcher if is_search else optional(_member(state, seat)), None)


def _member(state: Household, outsider: int) -> OneOf:
    return seat_in(state.others(outsider), "Name one of the Family, which your cover is not.")


def _terrors(target: Hole, cards: Hole | None) -> Iterator[Offer]:
    why = "Choose a kind of Terror, or roll for it first and describe it afterwards."
    kind = lists.choice(TerrorKind, own=True, roll=False, why=why)
    yield Offer(haunting.MakeTerror, kind=kind, target=target, cards=cards)
    rolled = Offer(haunting.MakeTerror, kind=None, target=target, text=None, cards=cards)
    yield rolled.labelled("Roll for a Terror").weighing(0.5)


def _in_terror(state: Household, terror: Terror, seat: int) -> Iterator[Offer]:
    if not terror.is_described:
        if seat == state.outsider:
            yield Offer(haunting.DescribeTerror)
    elif seat in state.family and terror.target in (None, seat):
        strengths = OneOf(dict(enumerate(state.characters[seat].strengths)))
        yield Offer(haunting.ResistTerror, strength=optional(strengths) if state.episode else None)
