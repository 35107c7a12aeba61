from typing import Annotated

from domain.core import (
    Beat,
    Command,
    Line,
    Passage,
    Play,
    Word,
    ask,
)
from domain.games.pyrewaltz import events
from domain.games.pyrewaltz.state import COMFORT, Duel, Epilogue, Exchange, Flourish, Phase, Pilot
from domain.games.pyrewaltz.zones import Opening, Roll, Zone
from domain.mechanics import ballot, dice, flow, scenes, story


class CreateCharacter(Command[Duel], frozen=True):
    """Gives your seven words and three answers, which stay hidden until both sets are in."""

    dream: Annotated[Word, ask("An adjective: what was your latest dream like?")]
    admired: Annotated[Word, ask("An adjective: what is best in the person across the table?")]
    weapon: Annotated[Word, ask("If your most recent failure were a weapon, which would it be?")]
    promise: Annotated[Word, ask("An adjective: what sort of promise did you make most recently?")]
    validation: Annotated[Word, ask("A noun: what tells you that you matter?")]
    plant: Annotated[Word, ask("Which flower or plant is strong in the way that you are?")]
    ideal: Annotated[Word, ask("A noun: what do you stand for?")]
    faction: Annotated[Line, ask("What would your pilot’s side see in ashes?")]
    kindler: Annotated[Line, ask("Your Kindler made a fighter of you. Tell us about them.")]
    threat: Annotated[Line, ask("What could put that fire out?")]

    button = "Create your pilot"
    refusal = "Each seat answers once, and again only if the answers are voted down."

    def decide(self, play: Play[Duel]) -> None:
        pilot = Pilot(
            self.dream,
            self.admired,
            self.weapon,
            self.promise,
            self.validation,
            self.plant,
            self.ideal,
            self.faction,
            self.kindler,
            self.threat,
        )
        play.emit(events.CharacterCreated(play.seat, pilot))
        if len(play.state.notecards) == play.state.seats:
            for seat, notecard in sorted(play.state.notecards.items()):
                if not notecard.face_up:
                    play.emit(events.PilotRevealed(seat, notecard.pilot))
            question = "Are you happy to play with all of these answers?"
            ballot.seek_consent(play, COMFORT, question, play.state.everyone)


class FrameEncounter(Command[Duel], frozen=True):
    """Opens the next encounter."""

    text: Annotated[Passage, ask("Where do you meet, and when?")] | None = None

    button = "Set the encounter"
    refusal = "An encounter is set by the winner of the opening roll, then by whoever shifted."

    def decide(self, play: Play[Duel]) -> None:
        forms = " against ".join(die.form.label for _, die in sorted(play.state.dice.items()))
        scenes.frame(play, self.text, title=f"Encounter {play.state.scenes + 1}: {forms}")
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.ENCOUNTER)


class RollRound(Command[Duel], frozen=True):
    """Rolls both pilots' dice."""

    button = "Roll the round"
    refusal = "A round is rolled in an encounter, once every exchange and memory has been told."

    def decide(self, play: Play[Duel]) -> None:
        rolls = tuple(_roll(play, seat) for seat in play.state.everyone)
        exchange = _exchange(*rolls)
        play.emit(events.RoundResolved(rolls, exchange))
        for seat, roll in enumerate(rolls):
            before = play.state.dice[seat]
            if exchange is None:
                zones = before.advances_on_a_tie(roll.zone)
            else:
                growing = Zone.SUCCESS if seat == exchange.seat else Zone.FAILURE
                zones = (growing,) if roll.zone is growing else ()
            for zone in zones:
                play.emit(events.ZoneAdvanced(seat, zone, play.state.dice[seat].advancing(zone)))
            if before.hesitations and not play.state.dice[seat].hesitations:
                play.emit(events.TensionEntered(seat))


def _roll(play: Play[Duel], seat: int) -> Roll:
    die = play.state.dice[seat]
    face = dice.roll(play, "the round", seat=seat, sides=die.form.sides)
    return Roll(face, die.form.sides, die.zone_of(face))


def _exchange(first: Roll, second: Roll) -> Exchange | None:
    if first.standing == second.standing:
        return None
    if first.standing > second.standing:
        return Exchange(0, Opening.between(first, second))
    return Exchange(1, Opening.between(second, first))


class DescribeExchange(Command[Duel], frozen=True):
    """Tells the round that you took. Only a Success against a Failure has a flourish."""

    flourish: Annotated[Flourish, ask("What do they hear from you?")] | None = None
    text: Annotated[Passage, ask("What happens between you?")] | None = None

    refusal = "An exchange is told by the pilot who took the round."

    def decide(self, play: Play[Duel]) -> None:
        assert play.state.exchange
        rival, opening = play.state.rival(play.seat), play.state.exchange.opening
        play.emit(events.ExchangeDescribed(play.seat, rival, opening, self.flourish, self.text))


class RecountTension(Command[Duel], frozen=True):
    """Tells the memory that Tension brings up in your phase."""

    text: Annotated[Passage, ask("What comes back to you?")] | None = None

    refusal = "A memory is told once a phase, on entering Tension, after the exchange."

    def decide(self, play: Play[Duel]) -> None:
        play.emit(events.TensionRecounted(play.seat, play.state.dice[play.seat].form, self.text))


class GiveEpilogue(Command[Duel], frozen=True):
    """Answers the closing questions that your wins and losses have earned."""

    carrying_on: Annotated[Passage, ask(Epilogue.CARRYING_ON.label)] | None = None
    kindler: Annotated[Passage, ask(Epilogue.KINDLER.label)] | None = None
    collateral: Annotated[Passage, ask(Epilogue.COLLATERAL.label)] | None = None
    salvage: Annotated[Passage, ask(Epilogue.SALVAGE.label)] | None = None

    button = "Give your epilogue"
    refusal = "Each seat gives one epilogue, after a pilot has died."

    def decide(self, play: Play[Duel]) -> None:
        for question in play.state.epilogues(play.seat):
            story.answer(play, question, question.label, getattr(self, question), Beat.ENDING)
