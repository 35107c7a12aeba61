"""Who may do what, and when."""

from collections.abc import Iterator

from domain.core import GAME_MASTER, Kind, Line, Offer, Passage, Text, free, who
from domain.core.holes import Hole, OneOf, flag, seat_in
from domain.games.pig_at_a_wedding import actions, conspirators, grudges
from domain.games.pig_at_a_wedding.lists import GAMBITS, Betrayal, Cutaway, Expertise, Flaw, Spouse
from domain.games.pig_at_a_wedding.state import Phase, Wedding
from domain.mechanics import lists


def offers(state: Wedding, seat: int) -> Iterator[Offer]:
    if seat == GAME_MASTER:
        yield from _game_master(state)
    elif seat not in state.conspirators:
        yield Offer(
            conspirators.CreateCharacter, expertise=lists.choice(Expertise), flaw=lists.choice(Flaw)
        )
    elif state.phase is Phase.WEDDING:
        yield from _conspirator(state, seat)
    elif state.phase is Phase.FINALE and not (me := state.conspirators[seat]).has_confronted:
        yield Offer(
            grudges.Confront,
            target=None if me.target else _target(state),
            betrayal=None if me.betrayal else lists.choice(Betrayal),
        )


def _game_master(state: Wedding) -> Iterator[Offer]:
    if state.phase is Phase.FINALE:
        yield Offer(
            grudges.CloseFinale,
            embarrassed=flag(0.85, labels={True: "They are mortified", False: "They laugh it off"}),
        )
    if state.phase is not Phase.WEDDING:
        return
    action = state.action
    without_drama = (seat for seat in state.players if not state.conspirators[seat].drama)
    award = Offer(
        actions.AwardDrama,
        seat=seat_in(
            without_drama,
            "Only a conspirator who holds no Drama can gain it.",
            hints=lambda seat: state.conspirators[seat].flaw.label,
        ),
    )
    if action is None or action.is_final:
        yield award.of_kind(Kind.EXTRA).weighing(0.05)
    elif action.roll is None:
        actor = state.conspirators[action.seat]
        has_hatred = actor.hated_trait is not None
        disdain = (
            flag(0.4)
            if has_hatred
            else OneOf([False], "Disdain applies only once Hatred has been told.")
        )
        hated = (
            f"Are they facing their target, who is showing this trait, for +2? {actor.hated_trait}"
            if has_hatred
            else "Disdain adds 2, but only once they have told whom they hate."
        )
        die = OneOf(
            GAMBITS, hints=lambda sides: f"Moves a track by 1 to {sides}.", lean={6: 2, 8: 2}
        )
        yield Offer(actions.SetGambit, die=die, expertise=flag(0.4), disdain=disdain).asking(
            expertise=(
                f"{who(action.seat)} is good at {actor.expertise.label}. Does that apply, for +3?"
            ),
            disdain=hated,
        )
        yield Offer(actions.DismissAttempt)
        yield award.weighing(0.25)


def _conspirator(state: Wedding, seat: int) -> Iterator[Offer]:
    action = state.action
    if action is None:
        yield Offer(actions.Attempt)
    elif action.seat == seat and action.is_final:
        yield _cutaway(state, seat)
    elif action.seat == seat and action.roll:
        yield from (Offer(actions.SpendDrama), Offer(actions.AcceptResult))


def _cutaway(state: Wedding, seat: int) -> Offer:
    cutaway = state.conspirators[seat].next_cutaway
    assert cutaway
    asked = {
        Cutaway.DREAM: {"dream": free(Line)},
        Cutaway.HATRED: {"target": _target(state), "hated_trait": free(Line)},
        Cutaway.BETRAYAL: {"betrayal": lists.choice(Betrayal), "text": free(Passage | None)},
    }[cutaway]
    fields = dict.fromkeys(grudges.TellCutaway.__struct_fields__) | asked
    return Offer(grudges.TellCutaway, **fields).labelled(f"Cut away: {cutaway.label}")


def _target(state: Wedding) -> Hole:
    labels: dict[Spouse | None, Text] = {None: "Roll for it"}
    return OneOf(labels | {each: state.options.title_of(each) for each in Spouse})
