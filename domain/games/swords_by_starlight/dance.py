"""The heirs, the Lead and its pool of dice, and the dance that ends in war."""

from typing import Annotated

from domain.core import Beat, Command, Event, Listed, Play, count, player, put, replace, saying, who
from domain.core.prose import Line, Name, Passage, Prose, Text, ask
from domain.games.swords_by_starlight.lists import Gesture, Probing, Reception
from domain.games.swords_by_starlight.state import (
    Heir,
    Impression,
    Phase,
    Rivalry,
    Roll,
    other_than,
)
from domain.mechanics import dice, flow


class CharacterCreated(Event[Rivalry], frozen=True):
    """A seat made its House and its heir."""

    seat: int
    heir: Heir

    beat = Beat.CAST

    def apply(self, state: Rivalry) -> Rivalry:
        return replace(state, heirs=put(state.heirs, self.seat, self.heir)).named(
            self.seat, self.heir.name
        )

    def tell(self) -> Text:
        heir = self.heir
        return (
            f"{player(self.seat)} plays {heir.name} ({heir.pronouns}), heir to House {heir.house}"
            f" of {heir.planet}. {heir.house_detail}. What turns heads: {heir.allure}. Dressed for"
            f" the ball: {heir.finery}."
        )


class CreateCharacter(Command[Rivalry], frozen=True):
    """Make a noble House among the stars, and the heir whom you play.

    None of it affects the dice.
    """

    house: Annotated[Name, ask("What is your House called?")]
    house_detail: Annotated[Line, ask("What does everyone know about your House?")]
    planet: Annotated[Name, ask("Which planet is home?")]
    name: Annotated[Name, ask("What is your heir called?")]
    pronouns: Annotated[Name, ask("What are their pronouns?")]
    allure: Annotated[Line, ask("What about your heir turns heads?")]
    finery: Annotated[Line, ask("What do they wear to the ball, and how does it show their House?")]

    button = "Create your heir"
    refusal = "Each of you creates one heir."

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
        play.emit(CharacterCreated(play.seat, heir))
        if len(play.state.heirs) == play.state.seats:
            flow.start_phase(play, Phase.MEETING, chapter="Act 1: the dance")


class PartnerMet(Event[Rivalry], frozen=True):
    """An heir said what they have heard of the other, and what draws them."""

    seat: int
    impression: Impression

    def apply(self, state: Rivalry) -> Rivalry:
        return replace(state, impressions=put(state.impressions, self.seat, self.impression))

    def tell(self) -> Text:
        return (
            f"{who(self.seat)} has heard talk of {who(other_than(self.seat))}:"
            f" {self.impression.rumour}. {who(self.seat)} is drawn in, all the same:"
            f" {self.impression.attraction}."
        )


class MeetPartner(Command[Rivalry], frozen=True):
    """The dance brings you face to face. Say what you have heard of them, and what draws you."""

    rumour: Annotated[Line, ask("What is whispered about the other heir?")]
    attraction: Annotated[Line, ask("Why can you not look away?")]

    button = "Meet your partner"
    refusal = "Each heir meets their partner once, when both have been created."

    def decide(self, play: Play[Rivalry]) -> None:
        play.emit(PartnerMet(play.seat, Impression(self.rumour, self.attraction)))
        if len(play.state.impressions) == play.state.seats:
            flow.start_phase(play, Phase.DANCE)


class LeadChosen(Event[Rivalry], frozen=True):
    """An heir took the first Lead of an act."""

    seat: int
    in_duel: bool

    def apply(self, state: Rivalry) -> Rivalry:
        return replace(state, turn=self.seat)

    def tell(self) -> Text:
        return (
            f"{who(self.seat)}, {'keener to fight' if self.in_duel else 'more at ease'}, takes the"
            " Lead."
        )


class ChooseLead(Command[Rivalry], frozen=True):
    """Agree who moves first. The Lead then changes hands with every move."""

    lead: Annotated[int, ask("Who leads first?")]

    button = "Choose the Lead"
    refusal = "The first Lead is chosen once an act, when both heirs have arrived."

    def decide(self, play: Play[Rivalry]) -> None:
        play.emit(LeadChosen(self.lead, play.state.phase is Phase.DUEL))


class DieAdded(Event[Rivalry], frozen=True):
    """The Lead probed or escalated, and the pool grew to `pool`."""

    seat: int
    way: Text
    pool: int
    text: Passage | None

    tension = 1

    def apply(self, state: Rivalry) -> Rivalry:
        return replace(state, pool=self.pool)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} {self.way} ({count(self.pool, 'die', 'dice')})", self.text)


def add_die(play: Play[Rivalry], way: Listed, text: Prose | None) -> None:
    play.emit(DieAdded(play.seat, way.label, play.state.pool + 1, text))
    flow.pass_turn(play, other_than(play.seat))


def roll_pool(play: Play[Rivalry], purpose: Text) -> Roll:
    return Roll(play.seat, dice.pool(play, play.state.pool, purpose, seat=play.seat))


class Probe(Command[Rivalry], frozen=True):
    """Angle for news of their House. It adds a die to the pool, and your partner takes the Lead."""

    way: Annotated[Probing, ask("What does your heir do to draw them out?")]
    text: Annotated[Passage, ask("What do you say or do?")] | None = None

    refusal = "The Lead probes during the dance, while the pool holds fewer than five dice."

    def decide(self, play: Play[Rivalry]) -> None:
        add_die(play, self.way, self.text)


class TrustSought(Event[Rivalry], frozen=True):
    """The Lead made a gesture and rolled the pool, which ends the dance."""

    seat: int
    gesture: Gesture
    roll: Roll
    text: Passage | None

    beat = Beat.TURNING_POINT

    @property
    def tension(self) -> int:
        return -len(self.roll.faces) if self.roll.succeeded else 0

    def apply(self, state: Rivalry) -> Rivalry:
        return state.rolled(self.roll)

    def tell(self) -> Text:
        gesture = saying(f"{who(self.seat)} {self.gesture.label}", self.text)
        upshot = "it works" if self.roll.succeeded else "it misfires"
        return f"{gesture} {self.roll.reading}, so {upshot}."


class GainTrust(Command[Rivalry], frozen=True):
    """Make a bold gesture and roll the pool, which ends the dance.

    Any 6 wins their trust and a true secret, and you say how the truce breaks. With none, you
    blunder, and they say how it breaks.
    """

    gesture: Annotated[Gesture, ask("What gesture does your heir make?")]
    text: Annotated[Passage, ask("What do you put at risk?")] | None = None

    button = "Bid for their trust"
    refusal = "Only the Lead may bid for trust, during the dance."

    def decide(self, play: Play[Rivalry]) -> None:
        play.emit(TrustSought(play.seat, self.gesture, roll_pool(play, "trust"), self.text))
        flow.start_phase(play, Phase.TRUST)
        flow.pass_turn(play, other_than(play.seat))


class TrustGiven(Event[Rivalry], frozen=True):
    """The partner believed the roller, and disclosed something true."""

    seat: int
    sign: Line | None
    disclosure: Line | None

    def tell(self) -> Text:
        believes = saying(f"{who(self.seat)} believes it", self.sign)
        return f"{believes} {saying(f'{who(self.seat)} confides in return', self.disclosure)}"


class BlunderSeen(Event[Rivalry], frozen=True):
    """The partner told how the roller slipped, and met it with laughter or grace."""

    seat: int
    blunder: Line | None
    reception: Reception

    def tell(self) -> Text:
        slip = saying(f"{who(self.seat)} sees {who(other_than(self.seat))} slip", self.blunder)
        return f"{slip} {who(self.seat)} {self.reception.label}."


class AnswerTrust(Command[Rivalry], frozen=True):
    """Answer your partner’s gesture, as the dice have decided."""

    sign: Annotated[Line, ask("What tells you that they mean it?")] | None = None
    disclosure: (
        Annotated[Line, ask("Which confidence do you give in return? It must be true.")] | None
    ) = None
    blunder: Annotated[Line, ask("Where does their gesture go wrong?")] | None = None
    reception: Annotated[Reception, ask("How does your heir take it?")] | None = None

    button = "Answer the gesture"
    refusal = "The roller’s partner answers, once trust has been rolled for."

    def decide(self, play: Play[Rivalry]) -> None:
        if self.reception:
            play.emit(BlunderSeen(play.seat, self.blunder, self.reception))
        else:
            play.emit(TrustGiven(play.seat, self.sign, self.disclosure))
        flow.start_phase(play, Phase.ASSASSINATION)
        flow.pass_turn(play, play.state.rolls[-1].favoured)


class WarDeclared(Event[Rivalry], frozen=True):
    """The House of seat `guilty` killed the head of the other."""

    guilty: int
    guilty_house: Name
    bereaved_house: Name
    text: Passage | None

    beat = Beat.TURNING_POINT
    tension = 3

    def apply(self, state: Rivalry) -> Rivalry:
        return replace(state, guilty=self.guilty, turn=None)

    def tell(self) -> Text:
        murder = (
            f"The orchestra falters. House {self.guilty_house} has killed the head of House"
            f" {self.bereaved_house}, and it is war"
        )
        return saying(murder, self.text)


class NameAssassin(Command[Rivalry], frozen=True):
    """Shouts drown the music: one House has killed the head of the other. You say which.

    It may be your own.
    """

    guilty: Annotated[int, ask("Which House is behind the murder?")]
    text: Annotated[Passage, ask("How does the news reach the dance floor?")] | None = None

    button = "Name the guilty House"
    refusal = "The guilty House is named by the roller after a 6, and otherwise by their partner."

    def decide(self, play: Play[Rivalry]) -> None:
        killers, bereaved = (
            play.state.heirs[seat].house for seat in (self.guilty, other_than(self.guilty))
        )
        play.emit(WarDeclared(self.guilty, killers, bereaved, self.text))
        flow.start_phase(play, Phase.BATTLEFIELD, chapter="Act 2: the duel")
