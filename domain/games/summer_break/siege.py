"""A turn's dice, and the order in which their effects land."""

from domain.core import (
    Play,
)
from domain.games.summer_break import events
from domain.games.summer_break.state import (
    DAMAGE,
    DANGER,
    FORT,
    REPAIR,
    SPECIAL_FACE,
    Contest,
    Danger,
    Effect,
    Move,
    Result,
    Summer,
    Talent,
    Trait,
)
from domain.mechanics import clock, dice, flow


def fight(play: Play[Summer], move: Move) -> None:
    contest = _roll(play, move)
    play.emit(events.ContestResolved(play.state.defender, play.state.foe, contest))
    if contest.margin < 0:
        clock.tick(play, FORT, -DAMAGE)
    if not move.alarm:
        _special_if_due(play, contest)
    if contest.margin <= 0 or play.state.is_decided:
        finish_turn(play, None)
    elif move.weapons or play.state.clocks[FORT].is_full:
        finish_turn(play, Effect.DAMAGE)


def finish_turn(play: Play[Summer], effect: Effect | None) -> None:
    contest = play.state.contest
    assert contest
    if effect:
        play.emit(events.EffectTaken(play.state.defender, play.state.foe, effect))
        if effect is Effect.REPAIR:
            clock.tick(play, FORT, REPAIR)
        else:
            clock.tick(play, DANGER, -DAMAGE)
    if contest.move.alarm:
        _special_if_due(play, contest)

    fort_hp, danger_hp = play.state.clocks[FORT].value, play.state.clocks[DANGER].value
    play.emit(events.TurnEnded(fort_hp, danger_hp))
    if play.state.is_decided:
        flow.end(play, Result.INNOCENCE_KEPT if fort_hp else Result.CHILDHOOD_LOST)
    else:
        flow.pass_turn(play, play.state.defender)


def _roll(play: Play[Summer], move: Move) -> Contest:
    state, seat = play.state, play.state.defender
    danger_face = dice.roll(play, state.foe.label)
    kid_face = dice.roll(play, move.talent.label, seat=seat)
    points = state.kids[seat].talents[move.talent]
    return Contest(danger_face, state.seats, kid_face, move, points, seat in state.sorrowful)


def _special_if_due(play: Play[Summer], contest: Contest) -> None:
    state, seat = play.state, play.state.defender
    if contest.danger_face != SPECIAL_FACE or state.is_decided:
        return
    play.emit(events.SpecialTriggered(state.foe))
    match state.foe:
        case Danger.ALIEN:
            second = _roll(play, contest.move)
            play.emit(events.SecondAttackResolved(seat, second))
            if second.margin < 0:
                clock.tick(play, FORT, -DAMAGE)
        case Danger.CLOWN:
            _frighten(play)
        case Danger.ROBOT if state.has(Trait.ELECTRICITY):
            assert state.fort
            clock.tick(play, FORT, -Trait.ELECTRICITY.hp, "the lost electricity")
            play.emit(events.ElectricityLost(state.fort.hp - Trait.ELECTRICITY.hp))
        case Danger.SHADOW if seat not in state.sorrowful:
            play.emit(events.SorrowTookHold(seat))
    clock.tick(play, FORT, -state.foe.extra_damage, "the special")


def _frighten(play: Play[Summer]) -> None:
    panicked = 0
    for seat, kid in sorted(play.state.kids.items()):
        test = events.NerveTested(
            seat, dice.roll(play, "nerve", seat=seat), kid.talents[Talent.FEEL]
        )
        play.emit(test)
        panicked += not test.held
    clock.tick(play, FORT, -panicked, "the panic")
