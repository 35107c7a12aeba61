"""Who may do what, and when."""

from collections.abc import Iterator

from domain.core import Hole, Kind, Offer, OneOf, SomeOf, sentence
from domain.games.to_the_bitter_end import agreements, battles, final_battle
from domain.games.to_the_bitter_end.lists import Ability, Setting, Verdict
from domain.games.to_the_bitter_end.state import FEWEST_ACTIONS, THROW, Feud, Phase, rival_of
from domain.mechanics import ballot, lists

_VERDICTS = {
    Verdict.RUINED: "Take their last Core",
    Verdict.SPARED: "Spare them",
    Verdict.BONDED: "Find a bond with them",
    Verdict.OTHER: "Something else",
}


def offers(state: Feud, seat: int) -> Iterator[Offer]:
    if state.phase is Phase.FINAL_BATTLE:
        yield from _final_battle(state, seat)
    elif state.ballots:
        return
    elif state.phase is Phase.SETTING:
        yield Offer(agreements.ProposeSetting, setting=lists.choice(Setting, own=True, roll=False))
    elif state.phase is Phase.RIVALS:
        if seat not in state.names:
            yield Offer(battles.CreateCharacter).where(
                lambda rival: len(set(rival.abilities)) == len(rival.abilities),
                "Choose two different abilities.",
            )
    elif state.phase is Phase.BATTLEFIELD:
        yield Offer(agreements.ProposeBattlefield)
    elif state.phase is Phase.FATE:
        if seat == state.winner:
            yield Offer(
                final_battle.DecideFate,
                abilities=_abilities(state, seat, least=1),
                fate=OneOf(_VERDICTS),
            )
    else:
        yield from _rival_battle(state, seat)


def _rival_battle(state: Feud, seat: int) -> Iterator[Offer]:
    battle = state.battle
    if state.phase is Phase.STRIKES and seat not in battle.struck:
        rival = rival_of(seat)
        cores = {
            core: f"{sentence(core.label)}: {state.written(rival, core)}"
            for core in state.intact(rival)
        }
        yield Offer(battles.StrikeCore, core=OneOf(cores, "That Core is already crossed out."))
    if state.phase is Phase.ARRIVALS and seat not in battle.arrived:
        yield Offer(battles.Arrive, abilities=_abilities(state, seat, least=1))
    if state.turn == seat:
        yield _action(state, seat)
    if battle.actions >= FEWEST_ACTIONS and seat not in battle.parted:
        new = lists.choice(
            Ability,
            taken=state.abilities[seat],
            why="Choose an ability that you do not have.",
            own=True,
            roll=False,
        )
        yield Offer(battles.PartWays, ability=new)
    if state.phase is Phase.CHECK_IN:
        if seat not in battle.checked_in:
            yield Offer(agreements.CheckIn)
        labels = {key: note.label for key, note in state.notes.items()}
        yield Offer(
            agreements.ProposeRevision,
            note=OneOf(labels, "Choose something that has been written down."),
        )


def _final_battle(state: Feud, seat: int) -> Iterator[Offer]:
    may_throw = state.battle.actions >= FEWEST_ACTIONS
    if state.turn == seat:
        yield _action(state, seat).of_kind(Kind.EXTRA if may_throw else Kind.GAME)
    throws = ballot.find(state, THROW)
    if may_throw and (throws is None or seat in throws.waiting):
        yield Offer(final_battle.Throw)


def _action(state: Feud, seat: int) -> Offer:
    return Offer(battles.TakeAction, abilities=_abilities(state, seat, least=0))


def _abilities(state: Feud, seat: int, *, least: int) -> Hole:
    held = OneOf(state.ability_names(seat), "Cite only abilities that you hold.")
    return SomeOf(held, least, len(held.values))
