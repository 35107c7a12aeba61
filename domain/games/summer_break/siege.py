"""A turn: the Danger's attack, the kid's answer, the dice, and the order in which they land."""

from typing import Annotated

from domain.core import Beat, Command, Event, Passage, Play, Text, ask, put, replace
from domain.core.sentences import saying, sentence, who
from domain.games.summer_break.state import (
    DAMAGE,
    DANGER,
    FEAR,
    FORT,
    REPAIR,
    SORROW_PENALTY,
    SPECIAL_FACE,
    WEAPONS_BONUS,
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


class DangerActed(Event[Summer], frozen=True):
    """A seat told how the Danger goes for the kid in `seat`."""

    seat: int
    danger: Danger
    text: Passage | None

    def apply(self, state: Summer) -> Summer:
        return replace(state, danger_acted=True)

    def tell(self) -> Text:
        return saying(f"{sentence(self.danger.label)} goes for {who(self.seat)}", self.text)


class DangerActs(Command[Summer], frozen=True):
    """Speak for the monster, and tell how it attacks. What you say does not change the dice."""

    text: Annotated[Passage, ask("What does the Danger do?")] | None = None

    button = "Play the Danger"
    refusal = "The Danger is played once a turn, by whoever is next in the order."

    def decide(self, play: Play[Summer]) -> None:
        play.emit(DangerActed(play.state.defender, play.state.foe, self.text))


class AlarmSounded(Event[Summer], frozen=True):
    """The Fort's one alarm let a kid act first."""

    seat: int

    def apply(self, state: Summer) -> Summer:
        return replace(state, alarm_used=True)

    def tell(self) -> Text:
        return f"The alarm goes off, and for once {who(self.seat)} is a step ahead."


class KidActed(Event[Summer], frozen=True):
    """A kid said how they meet the Danger."""

    seat: int
    move: Move
    text: Passage | None

    def apply(self, state: Summer) -> Summer:
        return replace(state, move=self.move)

    def tell(self) -> Text:
        weapons = " and the Fort’s weapons" if self.move.weapons else ""
        return saying(f"{who(self.seat)} uses {self.move.talent.label}{weapons}", self.text)


class KidActs(Command[Summer], frozen=True):
    """Say how you fight back, and roll a die plus a talent against the Danger.

    Win, and you hurt it or mend the Fort. Lose, and the Fort takes 2 damage.
    """

    talent: Annotated[Talent, ask("Which talent does it take?")]
    weapons: Annotated[bool, ask("Attack with the Fort’s weapons, for +2 and no repair?")] = False
    alarm: Annotated[bool, ask("Use up the alarm to go first? It changes no dice.")] = False
    text: Annotated[Passage, ask("What do you do?")] | None = None

    button = "Face the Danger"
    refusal = "A kid acts once on their turn: after the Danger, or before it with the alarm."

    def decide(self, play: Play[Summer]) -> None:
        if self.alarm:
            play.emit(AlarmSounded(play.seat))
        play.emit(KidActed(play.seat, Move(self.talent, self.weapons, self.alarm), self.text))


def _compared(seat: int, danger: Danger, contest: Contest) -> Text:
    roll = f"{contest.kid_face} + {contest.talent_points} for {contest.move.talent.label}"
    roll += f" + {WEAPONS_BONUS} for weapons" if contest.move.weapons else ""
    roll += f" − {SORROW_PENALTY} for sorrow" if contest.sorrowful else ""
    verb = "beats" if contest.margin > 0 else "loses to" if contest.margin else "ties with"
    against = f"{contest.danger_total} ({contest.danger_face} + {contest.kids})"
    cost = f" The Fort takes {DAMAGE} damage." if contest.margin < 0 else ""
    return f"{who(seat)}’s {contest.kid_total} ({roll}) {verb} {danger.label}’s {against}.{cost}"


class ContestResolved(Event[Summer], frozen=True):
    """The turn's two dice were compared."""

    seat: int
    danger: Danger
    contest: Contest

    def apply(self, state: Summer) -> Summer:
        return replace(state, contest=self.contest)

    def tell(self) -> Text:
        return _compared(self.seat, self.danger, self.contest)


def fight(play: Play[Summer], move: Move) -> None:
    contest = _roll(play, move)
    play.emit(ContestResolved(play.state.defender, play.state.foe, contest))
    if contest.margin < 0:
        clock.tick(play, FORT, -DAMAGE)
    if not move.alarm:
        _special_if_due(play, contest)
    if contest.margin <= 0 or play.state.is_decided:
        finish_turn(play, None)
    elif move.weapons or play.state.clocks[FORT].is_full:
        finish_turn(play, Effect.DAMAGE)


class EffectTaken(Event[Summer], frozen=True):
    """A kid who won hurt the Danger or mended the Fort."""

    seat: int
    danger: Danger
    effect: Effect

    def apply(self, state: Summer) -> Summer:
        if self.effect is Effect.REPAIR:
            return replace(state, repairs=self._counted_in(state.repairs))
        return replace(state, hits=self._counted_in(state.hits))

    def _counted_in(self, tally: dict[int, int]) -> dict[int, int]:
        return put(tally, self.seat, tally.get(self.seat, 0) + 1)

    def tell(self) -> Text:
        if self.effect is Effect.REPAIR:
            return f"{who(self.seat)} patches up the Fort by {REPAIR} HP."
        return f"{who(self.seat)} hits {self.danger.label} for {DAMAGE}."


class ChooseEffect(Command[Summer], frozen=True):
    """You won the roll. Hurt the Danger, or mend the Fort."""

    effect: Annotated[Effect, ask("What does your win do?")]

    button = "Strike or repair"
    refusal = "An effect is chosen by a kid who has won without weapons, if the Fort is damaged."

    def decide(self, play: Play[Summer]) -> None:
        finish_turn(play, self.effect)


class TurnEnded(Event[Summer], frozen=True):
    """All of a turn's effects have landed."""

    fort_hp: int
    danger_hp: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Summer) -> Summer:
        return replace(state, danger_acted=False, move=None, contest=None, turns=state.turns + 1)

    def tell(self) -> Text:
        return (
            f"The turn ends with the Fort on {self.fort_hp} HP and the Danger on {self.danger_hp}."
        )


def finish_turn(play: Play[Summer], effect: Effect | None) -> None:
    contest = play.state.contest
    assert contest
    if effect:
        play.emit(EffectTaken(play.state.defender, play.state.foe, effect))
        if effect is Effect.REPAIR:
            clock.tick(play, FORT, REPAIR)
        else:
            clock.tick(play, DANGER, -DAMAGE)
    if contest.move.alarm:
        _special_if_due(play, contest)

    fort_hp, danger_hp = play.state.clocks[FORT].value, play.state.clocks[DANGER].value
    play.emit(TurnEnded(fort_hp, danger_hp))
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


class SpecialTriggered(Event[Summer], frozen=True):
    """The Danger's die showed a 6."""

    danger: Danger

    beat = Beat.TURNING_POINT
    tension = 1

    def apply(self, state: Summer) -> Summer:
        return replace(state, specials=state.specials + 1)

    def tell(self) -> Text:
        return f"Its die shows a 6, so {self.danger.label} {self.danger.special}."


class SecondAttackResolved(Event[Summer], frozen=True):
    """The Alien's extra contest was rolled, in which a kid can only hold it off."""

    seat: int
    contest: Contest

    def tell(self) -> Text:
        return f"The second attack: {_compared(self.seat, Danger.ALIEN, self.contest)}"


class NerveTested(Event[Summer], frozen=True):
    """A kid rolled Feel against the Clown."""

    seat: int
    face: int
    feel: int

    @property
    def held(self) -> bool:
        return self.face + self.feel > FEAR

    def tell(self) -> Text:
        verb = "keeps their nerve" if self.held else "panics"
        return f"{who(self.seat)} {verb} ({self.face} + {self.feel} for Feel, needing {FEAR + 1})."


class ElectricityLost(Event[Summer], frozen=True):
    """The Robot knocked out the electricity, and the Fort's maximum HP fell to `most_hp`."""

    most_hp: int

    def apply(self, state: Summer) -> Summer:
        hp = replace(state.clocks[FORT], size=self.most_hp)
        return replace(state, blacked_out=True, clocks=put(state.clocks, FORT, hp))

    def tell(self) -> Text:
        return f"The lights go out, and take {Trait.ELECTRICITY.hp} HP with them for good."


class SorrowTookHold(Event[Summer], frozen=True):
    """The Shadow left a kid with a penalty for the rest of the game."""

    seat: int

    tension = 1

    def apply(self, state: Summer) -> Summer:
        return replace(state, sorrowful=(*state.sorrowful, self.seat))

    def tell(self) -> Text:
        return f"{who(self.seat)} feels suddenly much older."


def _special_if_due(play: Play[Summer], contest: Contest) -> None:
    state, seat = play.state, play.state.defender
    if contest.danger_face != SPECIAL_FACE or state.is_decided:
        return
    play.emit(SpecialTriggered(state.foe))
    match state.foe:
        case Danger.ALIEN:
            second = _roll(play, contest.move)
            play.emit(SecondAttackResolved(seat, second))
            if second.margin < 0:
                clock.tick(play, FORT, -DAMAGE)
        case Danger.CLOWN:
            _frighten(play)
        case Danger.ROBOT if state.has(Trait.ELECTRICITY):
            assert state.fort
            clock.tick(play, FORT, -Trait.ELECTRICITY.hp, "the lost electricity")
            play.emit(ElectricityLost(state.fort.hp - Trait.ELECTRICITY.hp))
        case Danger.SHADOW if seat not in state.sorrowful:
            play.emit(SorrowTookHold(seat))
    clock.tick(play, FORT, -state.foe.extra_damage, "the special")


def _frighten(play: Play[Summer]) -> None:
    panicked = 0
    for seat, kid in sorted(play.state.kids.items()):
        test = NerveTested(seat, dice.roll(play, "nerve", seat=seat), kid.talents[Talent.FEEL])
        play.emit(test)
        panicked += not test.held
    clock.tick(play, FORT, -panicked, "the panic")
