"""The tip-off, whose turn it is, and how a round's dice are thrown and read."""

from domain.core import (
    GAME_MASTER,
    Play,
    Text,
)
from domain.games.super_overtime import action_events, events
from domain.games.super_overtime.lists import Limitation, Team
from domain.games.super_overtime.state import (
    EXHAUSTION,
    OVERCHARGED_FROM,
    PURE_FOCUS,
    Final,
    Hero,
    Phase,
    Throw,
)
from domain.mechanics import dice, flow


def tip_off(play: Play[Final]) -> None:
    heroes = [hero for _, hero in sorted(play.state.heroes.items())]
    totals = dict.fromkeys(Team, 0)
    while totals[Team.HOME] == totals[Team.AWAY]:
        faces = {hero: _dice(play, hero, "tip-off", sides=20)[0] for hero in heroes}
        totals = {team: sum(faces[hero] for hero in heroes if hero.team is team) for team in Team}
    team = max(Team, key=totals.__getitem__)
    holder = max((hero for hero in heroes if hero.team is team), key=faces.__getitem__)
    play.emit(events.TipOffWon(holder, totals[team], totals[team.other]))
    start_round(play)


def start_round(play: Play[Final]) -> None:
    state = play.state
    play.emit(events.RoundStarted(state.heroes[state.ball], state.seconds, state.score))
    flow.start_phase(play, Phase.DECLARING)
    next_turn(play)


def next_turn(play: Play[Final]) -> None:
    if len(play.state.actions) == len(play.state.heroes):
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.CHECKS)
        return
    hero = play.state.up_next
    flow.pass_turn(play, hero.seat)
    if hero.limitation is Limitation.SPORADIC:
        play.emit(action_events.SporadicRolled(hero, *_dice(play, hero, "Sporadic Power")))


def roll_actions(play: Play[Final]) -> None:
    for hero in _in_order(play.state):
        _throw(play, hero)
        if hero.limitation is Limitation.OVERCHARGE and play.state.actions[hero.id].power:
            (face,) = _dice(play, hero, "Overcharge")
            if face >= OVERCHARGED_FROM:
                play.emit(action_events.PowerOvercharged(hero, face))
    if play.state.deciding:
        flow.start_phase(play, Phase.REROLLS)
    else:
        resolve(play)


def resolve(play: Play[Final]) -> None:
    heroes = _in_order(play.state)
    for hero in heroes:
        if play.state.actions[hero.id].rerolling:
            _throw(play, hero)
    for hero in heroes:
        _judge(play, hero)
    flow.start_phase(play, Phase.CLOSING)


def _judge(play: Play[Final], hero: Hero) -> None:
    action, opponent = play.state.actions[hero.id], None
    if action.opponent is None:
        target, succeeded = action.difficulty, action.meets_difficulty
    else:
        opponent = play.state.heroes[action.opponent]
        while action.total == play.state.actions[opponent.id].total:
            _throw(play, hero)
            _throw(play, opponent)
            action = play.state.actions[hero.id]
        target = play.state.actions[opponent.id].total
        succeeded = action.total > target
    assert action.throw
    assert target is not None
    play.emit(action_events.ActionResolved(hero, action.throw, target, opponent, succeeded))


def _throw(play: Play[Final], hero: Hero) -> None:
    power, momentum = play.state.actions[hero.id].power, play.state.momentum[hero.id]
    penalty, rolls = 0, 1
    match hero.limitation:
        case Limitation.EXHAUSTION if momentum.used_power:
            penalty = EXHAUSTION
        case Limitation.PURE_FOCUS if power and momentum.is_emotional:
            penalty = PURE_FOCUS
        case Limitation.PAINFUL if momentum.used_power:
            rolls = 2
    number, sides = (1, 20) if power else (2, 6)
    kept, *dropped = sorted(
        (_dice(play, hero, "action", number, sides) for _ in range(rolls)), key=sum
    )
    play.emit(action_events.ActionRolled(hero, Throw(kept, penalty, *dropped)))


def _dice(
    play: Play[Final], hero: Hero, purpose: Text, number: int = 1, sides: int = 6
) -> tuple[int, ...]:
    whose = f"{hero.name}’s" if hero.seat == GAME_MASTER else "their"
    return dice.pool(play, number, f"{whose} {purpose}", seat=hero.seat, sides=sides)


def _in_order(state: Final) -> list[Hero]:
    return [state.heroes[hero] for hero in state.order]
