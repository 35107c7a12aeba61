"""Who may do what, and when."""

from collections.abc import Iterator

from domain.core import Fields, ForEach, Line, ListOf, Offer, SomeOf, free
from domain.core.holes import Between, Hole, OneOf, optional, seat_in
from domain.games.distant_stars import closing, monologues, testimony
from domain.games.distant_stars.lists import DOSSIERS, QUESTIONS, Crew, Mistake
from domain.games.distant_stars.state import LAST_DAY, MOST_ROLES, DistantStars, Phase, Role
from domain.mechanics import ending


def offers(state: DistantStars, seat: int) -> Iterator[Offer]:
    if state.monologue:
        if seat == state.monologue.seat:
            yield Offer(monologues.GiveMonologue)
            yield Offer(monologues.DeclineMonologue)
        elif seat == state.monologue.caller:
            yield Offer(monologues.WithdrawMonologue)
    elif state.phase is Phase.CAST:
        if seat not in state.crew:
            unclaimed = {
                each: f"{each.label}, the {DOSSIERS[each].job}"
                for each in Crew
                if each not in state.crew.values()
            }
            yield Offer(
                testimony.ChooseCharacter,
                character=OneOf(
                    unclaimed,
                    "That character is taken.",
                    hints=lambda each: f"{DOSSIERS[each].demeanour}; {DOSSIERS[each].tension}",
                ),
            )
    elif state.is_wrapping_up:
        if seat in state.yet_to_speak:
            yield _closing_step(state, seat)
    else:
        yield from _in_the_hearing(state, seat)
    if ending.may_propose(state):
        yield Offer(ending.ProposeEnding).labelled("Propose to adjourn").weighing(0.003)


def _in_the_hearing(state: DistantStars, seat: int) -> Iterator[Offer]:
    if seat not in state.owners.values():
        unclaimed = {each: each.heading for each in Mistake if each not in state.owners}
        yield Offer(
            testimony.ClaimMistake,
            mistake=OneOf(unclaimed, "That Mistake is taken.", hints=QUESTIONS),
        )
    elif len(state.owners) == len(Mistake) and seat == state.witness:
        yield _testimony(state, seat)
    others = seat_in(state.others(seat))
    yield Offer(monologues.CallMonologue, seat=others, text=None).labelled("Call for a monologue")
    yield Offer(monologues.CallMonologue, seat=seat_in([seat])).labelled("Take a monologue")


def _testimony(state: DistantStars, seat: int) -> Offer:
    # The sample scenes follow one another, so each is dated in its own part of the mission.
    usual_day = (len(state.scene_lengths) + 1) * LAST_DAY // len(Mistake) - 5
    day = Between(0, LAST_DAY, usually=(usual_day - 3, usual_day))
    match state.phase:
        case Phase.ACCOUNT:
            return Offer(testimony.RevealTruth, day=optional(day), **_casting(state, seat))
        case Phase.FLASHBACK:
            return Offer(testimony.CutFlashback)
        case Phase.CLOSING:
            return Offer(testimony.EndScene)
        case _:
            account = (
                f"{QUESTIONS[state.mistake]} Give the official story: look your best, but tell no"
                " lie."
            )
            return Offer(testimony.FrameScene, day=day, **_casting(state, seat)).asking(
                account=account
            )


def _casting(state: DistantStars, seat: int) -> dict[str, Hole]:
    others = seat_in(state.others(seat), "Supporting roles go to the other players.")
    return {
        "cast": SomeOf(seat_in(state.everyone), 0, state.seats),
        "roles": ListOf(Fields(Role, seat=others), 0, MOST_ROLES),
    }


def _closing_step(state: DistantStars, seat: int) -> Offer:
    if state.phase is Phase.RECONCILE:
        each = ForEach(seat_in(state.others(seat)), free(Line), "Speak to each of the other three.")
        return Offer(closing.Reconcile, could_have=optional(each, usually=1))
    return Offer(closing.TellEpilogue if state.phase is Phase.EPILOGUES else closing.Debrief)
