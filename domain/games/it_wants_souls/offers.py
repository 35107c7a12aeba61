"""Until the unmasking, a seat's offers hang on its own allegiance and on nobody else's."""

from collections.abc import Iterator

from domain.core import Between, Fields, Hole, Kind, Offer, OneOf, optional, seat_in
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
    # Either side always has a move here exactly when the other would, so being asked tells nothing.
    if state.house is None:
        yield Offer(first_night.DescribeHouse)
        return
    if seat in state.yet_to_show:
        why = "Answer at least one of the three."
        yield Offer(first_night.ShowFamily).where(lambda command: bool(command.shown), why)
    elif not state.yet_to_show:
        yield Offer(first_night.PassTheEvening).weighing(0.2)
    if state.allegiances[seat].is_outsider:
        member = _member(state, seat)
        for terror in _terrors(optional(member), Fields(Haunting, wanted=member)):
            unmasking = terror.described(
                "End the first night and unmask yourself. This once, the Family is sure to stand"
                " firm."
            )
            yield unmasking.of_kind(Kind.EXTRA).weighing(0.01) if state.yet_to_show else unmasking


def _living(state: Household, seat: int) -> Iterator[Offer]:
    episode = state.episode
    if episode is None and seat == state.turn:
        seeks = OneOf(state.face_down, "That card is face up already.")
        discover = Offer(haunting.FrameScene, plan=Fields(Discover, seeks=seeks))
        yield discover.labelled("Search the house").described(
            "The Terror will come for you. Beat it, and a card turns face up: one of the"
            " Outsider’s dice for the confrontation becomes the Family’s. Lose, and nothing"
            " changes."
        )
        yield (
            Offer(haunting.FrameScene, plan=Fields(Build))
            .labelled("Build the Family up")
            .described(
                "Try to make life bearable. If the Family beats the Terror, it gains a die for the"
                " confrontation. If not, the Outsider gains one."
            )
        )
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
    rolled = rolled.described("Let a die pick the kind of Terror, and describe it afterwards.")
    yield rolled.labelled("Roll for a Terror").weighing(0.5)


def _in_terror(state: Household, terror: Terror, seat: int) -> Iterator[Offer]:
    if not terror.is_described:
        if seat == state.outsider:
            yield Offer(haunting.DescribeTerror)
    elif seat in state.family and terror.target in (None, seat):
        strengths = OneOf(dict(enumerate(state.characters[seat].strengths)))
        if state.episode:
            yield Offer(haunting.ResistTerror, strength=optional(strengths))
        else:
            first = Offer(haunting.ResistTerror, strength=None)
            yield first.described(
                "Tell how you stand up to it. On the first night you cannot fail."
            )
