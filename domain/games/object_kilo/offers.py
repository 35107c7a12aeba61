"""Who may do what, and when."""

from collections.abc import Iterator

from domain.core import ENDING, Fields, Kind, Line, Offer, SomeOf, count, free
from domain.core.holes import Between, OneOf, optional, seat_in
from domain.games.object_kilo import working_week
from domain.games.object_kilo.lists import ENTRIES, Annoyance, BadChoice, Problem, Sphere
from domain.games.object_kilo.state import MOST_SCENES, ObjectKilo, Phase
from domain.games.object_kilo.stopping import ProposeEnding
from domain.mechanics import ballot, lists

_QUITS_IN_AN_EXAMPLE = 3
_ENTRY = OneOf({None: "Roll for it"} | {n: str(n) for n in range(1, ENTRIES + 1)}, lean={None: 20})


def offers(state: ObjectKilo, seat: int) -> Iterator[Offer]:
    yield from _aggravation(state) if seat in state.aggravation else _scientist(state, seat)
    if not ballot.find(state, ENDING):
        yield from _endings(state, seat)


def _scientist(state: ObjectKilo, seat: int) -> Iterator[Offer]:
    if seat not in state.scientists:
        problem, bad_choice = lists.choice(Problem), lists.choice(BadChoice)
        yield Offer(working_week.CreateCharacter, problem=problem, bad_choice=bad_choice)
    elif seat in state.quitting:
        leaving = Offer(working_week.QuitJob).asking(text="You have had enough. How do you go?")
        yield leaving.labelled("Quit").described(
            "That was your last box. Quit in any way you like."
        )
    elif state.scene and seat in state.scene.cast and seat in state.on_site:
        yield Offer(working_week.MarkStress).weighing(3 / len(state.scene.cast))


def _aggravation(state: ObjectKilo) -> Iterator[Offer]:
    consulting = Offer(working_week.RollAnnoyance, sphere=lists.choice(Sphere), entry=_ENTRY)
    yield consulting.weighing(0.02 if state.inspiration else 0.5)
    if state.phase is Phase.SETUP or state.quitting or state.scenes >= MOST_SCENES:
        return
    so_far = {
        seat: f"{count(each.scenes, 'scene')} so far" for seat, each in state.scientists.items()
    }
    on_site = seat_in(state.on_site, "A scene is for scientists who are on the job.", hints=so_far)
    cast = SomeOf(on_site, 1, state.seats)
    annoyance = optional(Fields(Annoyance, entry=Between(1, ENTRIES)))
    yield Offer(working_week.FrameScene, cast=cast, annoyance=annoyance)
    yield (
        Offer(
            working_week.RecallScientist, seat=seat_in(state.away, "That scientist has not quit.")
        )
        .labelled("Put a scientist back to work")
        .described("Open a scene with them on the job again, with four new boxes. Never say how.")
        .asking(
            seat="Who is back?",
            text="Who tells them that the contract holds, and that it could be worse?",
        )
    )


def _endings(state: ObjectKilo, seat: int) -> Iterator[Offer]:
    # Play waits on the Aggravation anyway, so its proposal is the `game` action that can end it.
    is_running_it = seat in state.aggravation and state.scenes > 0 and not state.quitting
    kind = Kind.GAME if is_running_it else Kind.EXTRA
    weight = 0.3 if state.quits >= _QUITS_IN_AN_EXAMPLE else 0.001
    nobody = SomeOf(seat_in(()), 0, 0, "Say both who broke the cycle and how, or neither.")
    stopping = Offer(ProposeEnding, broken_by=nobody, how=None)
    yield stopping.labelled("Propose to stop").of_kind(kind).weighing(weight)
    breakers = seat_in(sorted(state.scientists), "Only a scientist can break the cycle.")
    breaking = Offer(ProposeEnding, broken_by=SomeOf(breakers, 1, state.seats), how=free(Line))
    breaking = breaking.described(
        "Ask to end the game, because someone has found a lasting way out of the weekly grind. No"
        " rule says how: it counts if everyone agrees."
    )
    yield breaking.labelled("Propose that the cycle is broken").of_kind(kind).weighing(weight)
