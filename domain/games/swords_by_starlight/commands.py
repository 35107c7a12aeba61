from typing import Annotated

from domain.core import Beat, Command, Line, Listed, Name, Passage, Play, Prose, Text, ask
from domain.games.swords_by_starlight import events
from domain.games.swords_by_starlight.lists import (
    Aftermath,
    Blow,
    Escalation,
    Gesture,
    Miss,
    Probing,
    Reception,
)
from domain.games.swords_by_starlight.state import (
    EPILOGUE,
    Arrival,
    Heir,
    Impression,
    Phase,
    Rivalry,
    Roll,
    other_than,
)
from domain.mechanics import dice, flow, story


def _add_die(play: Play[Rivalry], way: Listed, text: Prose | None) -> None:
    play.emit(events.DieAdded(play.seat, way.label, play.state.pool + 1, text))
    flow.pass_turn(play, other_than(play.seat))


def _roll_pool(play: Play[Rivalry], purpose: Text) -> Roll:
    return Roll(play.seat, dice.pool(play, play.state.pool, purpose, seat=play.seat))


class CreateCharacter(Command[Rivalry], frozen=True):
    """Makes your House and its heir."""

    house: Annotated[Name, ask("Finish the name: you are the heir of House…")]
    house_detail: Annotated[Line, ask("What does everyone know about it?")]
    planet: Annotated[Name, ask("Which planet is home?")]
    name: Annotated[Name, ask("What is your heir called?")]
    pronouns: Annotated[Name, ask("What are their pronouns?")]
    allure: Annotated[Line, ask("What about them turns heads?")]
    finery: Annotated[Line, ask("What do they wear to the ball, and how does it show their House?")]

    button = "Create your heir"
    refusal = "Each seat creates one heir."

    def decide(self, play: Play[Rivalry]) -> None:
        heir = Heir(
            self.name,
            self.pronouns,
            self.house,
            self.house_detail,
            self.planet,
            self.allure,
            self.finery,
        )
        play.emit(events.CharacterCreated(play.seat, heir))
        if len(play.state.heirs) == play.state.seats:
            flow.start_phase(play, Phase.MEETING, chapter="Act 1: the dance")


class MeetPartner(Command[Rivalry], frozen=True):
    """Says what you bring to your first sight of the other heir."""

    rumour: Annotated[Line, ask("What is whispered about the other heir?")]
    attraction: Annotated[Line, ask("Why can you not look away?")]

    button = "Meet your partner"
    refusal = "Each heir meets their partner once, when both have been created."

    def decide(self, play: Play[Rivalry]) -> None:
        play.emit(events.PartnerMet(play.seat, Impression(self.rumour, self.attraction)))
        if len(play.state.impressions) == play.state.seats:
            flow.start_phase(play, Phase.DANCE)


class ChooseLead(Command[Rivalry], frozen=True):
    """Names the first Lead: the heir more at ease in the dance, or keener in the duel."""

    lead: Annotated[int, ask("Who leads first?")]

    button = "Choose the Lead"
    refusal = "The first Lead is chosen once an act, when both heirs have arrived."

    def decide(self, play: Play[Rivalry]) -> None:
        play.emit(events.LeadChosen(self.lead, play.state.phase is Phase.DUEL))


class Probe(Command[Rivalry], frozen=True):
    """Angles for news of the other House. It adds a die, and hands over the Lead."""

    way: Annotated[Probing, ask("How do you draw them out?")]
    text: Annotated[Passage, ask("What do you say or do?")] | None = None

    refusal = "The Lead probes during the dance, while the pool holds fewer than five dice."

    def decide(self, play: Play[Rivalry]) -> None:
        _add_die(play, self.way, self.text)


class GainTrust(Command[Rivalry], frozen=True):
    """Makes a gesture and rolls the pool, which ends the dance. Any 6 wins trust."""

    gesture: Annotated[Gesture, ask("What kind of gesture is it?")]
    text: Annotated[Passage, ask("What do you put at risk?")] | None = None

    button = "Bid for their trust"
    refusal = "Only the Lead may bid for trust, during the dance."

    def decide(self, play: Play[Rivalry]) -> None:
        play.emit(events.TrustSought(play.seat, self.gesture, _roll_pool(play, "trust"), self.text))
        flow.start_phase(play, Phase.TRUST)
        flow.pass_turn(play, other_than(play.seat))


class AnswerTrust(Command[Rivalry], frozen=True):
    """Answers the gesture: with a confidence after a 6, and otherwise with how it goes wrong."""

    sign: Annotated[Line, ask("What tells you that they mean it?")] | None = None
    disclosure: (
        Annotated[Line, ask("Which confidence do you give in return? It must be true.")] | None
    ) = None
    blunder: Annotated[Line, ask("Where does their gesture go wrong?")] | None = None
    reception: Annotated[Reception, ask("How do you take it?")] | None = None

    button = "Answer the gesture"
    refusal = "The roller’s partner answers, once trust has been rolled for."

    def decide(self, play: Play[Rivalry]) -> None:
        if self.reception:
            play.emit(events.BlunderSeen(play.seat, self.blunder, self.reception))
        else:
            play.emit(events.TrustGiven(play.seat, self.sign, self.disclosure))
        flow.start_phase(play, Phase.ASSASSINATION)
        flow.pass_turn(play, play.state.rolls[-1].favoured)


class NameAssassin(Command[Rivalry], frozen=True):
    """Says which seat's House has killed the head of the other."""

    guilty: Annotated[int, ask("Whose House did it?")]
    text: Annotated[Passage, ask("How does the news reach the dance floor?")] | None = None

    button = "Name the guilty House"
    refusal = "The guilty House is named by the roller after a 6, and otherwise by their partner."

    def decide(self, play: Play[Rivalry]) -> None:
        killers, bereaved = (
            play.state.heirs[seat].house for seat in (self.guilty, other_than(self.guilty))
        )
        play.emit(events.WarDeclared(self.guilty, killers, bereaved, self.text))
        flow.start_phase(play, Phase.BATTLEFIELD, chapter="Act 2: the duel")


class EnterBattle(Command[Rivalry], frozen=True):
    """Brings your heir to the front."""

    terrain: Annotated[Name, ask("Finish the line: the planet is…")]
    change: Annotated[Line, ask("What has the war done to you since the ball?")]
    encounter: Annotated[Line, ask("What brings the two of you face to face?")] | None = None

    button = "Enter the battle"
    refusal = "Each heir enters the battle once, after war is declared."

    def decide(self, play: Play[Rivalry]) -> None:
        play.emit(
            events.BattleEntered(play.seat, Arrival(self.terrain, self.change), self.encounter)
        )
        if len(play.state.arrivals) == play.state.seats:
            flow.start_phase(play, Phase.DUEL)


class Escalate(Command[Rivalry], frozen=True):
    """Raises the stakes. It adds a die, and hands over the Lead."""

    way: Annotated[Escalation, ask("How do you press them?")]
    text: Annotated[Passage, ask("What is at stake now that was not before?")] | None = None

    refusal = "The Lead escalates during the duel, while the pool holds fewer than five dice."

    def decide(self, play: Play[Rivalry]) -> None:
        _add_die(play, self.way, self.text)


class DecisiveStrike(Command[Rivalry], frozen=True):
    """Strikes and rolls the pool, which ends the duel. Any 6 lands the blow."""

    text: Annotated[Passage, ask("What is the blow that you mean to end it with?")] | None = None

    button = "Strike"
    refusal = "Only the Lead may strike, during the duel."

    def decide(self, play: Play[Rivalry]) -> None:
        roll = _roll_pool(play, "the strike")
        play.emit(events.StrikeMade(play.seat, roll, self.text))
        flow.start_phase(play, Phase.RECKONING)
        flow.pass_turn(play, roll.favoured)


class DecideFate(Command[Rivalry], frozen=True):
    """Says what your blow does, and what becomes of a rival who survives it."""

    blow: Annotated[Blow, ask("What does the blow do?")]
    aftermath: Annotated[Aftermath, ask("And then?")] | None = None
    text: Annotated[Passage, ask("What passes between you at the last?")] | None = None

    button = "Decide their fate"
    refusal = "The striker decides the rival’s fate, after rolling a 6."

    def decide(self, play: Play[Rivalry]) -> None:
        play.emit(events.FateDecided(play.seat, self.blow, self.aftermath, self.text))
        flow.start_phase(play, Phase.EPILOGUE)


class ExplainMiss(Command[Rivalry], frozen=True):
    """Says why the strike at you failed."""

    reason: Annotated[Miss, ask("What saved you?")]
    text: Annotated[Passage, ask("How do you come to have them helpless?")] | None = None

    button = "Turn the blow aside"
    refusal = "The opponent explains a strike that rolled no 6."

    def decide(self, play: Play[Rivalry]) -> None:
        play.emit(events.MissExplained(play.seat, self.reason, self.text))
        flow.start_phase(play, Phase.EPILOGUE)


class GiveEpilogue(Command[Rivalry], frozen=True):
    """Adds your detail to the epilogue."""

    text: Annotated[Passage, ask("What is remembered of the two of you?")] | None = None

    button = "Add to the epilogue"
    refusal = "Each seat adds one detail to the epilogue, once the duel is decided."

    def decide(self, play: Play[Rivalry]) -> None:
        story.answer(play, EPILOGUE, "", self.text, Beat.ENDING)
        if len(play.state.answers) == play.state.seats:
            assert play.state.verdict
            flow.end(play, play.state.verdict)
