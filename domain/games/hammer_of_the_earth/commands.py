from typing import Annotated

from domain.core import Command, Kind, Line, LineBySeat, Name, Passage, Play, ask, replace, who
from domain.games.hammer_of_the_earth import consequences, events
from domain.games.hammer_of_the_earth.lists import Faction, Opportunity, Trait
from domain.games.hammer_of_the_earth.state import (
    DELAY,
    REST,
    Cause,
    Expedition,
    Marks,
    Obstacle,
    Outrider,
    Price,
    Result,
    unmarked,
)
from domain.mechanics import ballot, dice, flow


class CreateOutrider(Command[Expedition], frozen=True):
    """Makes your Outrider."""

    name: Annotated[Name, ask("What is your Outrider called?")]
    faction: Annotated[Faction, ask("Which faction raised you? It gives your fourth trait.")]
    motive: Annotated[Line, ask("What makes you leave the safety of the train?")]
    ties: Annotated[LineBySeat, ask("What is each of the others to you?")]

    button = "Create your Outrider"
    refusal = "Each seat but the Navigator’s creates one Outrider."

    def decide(self, play: Play[Expedition]) -> None:
        outrider = Outrider(self.name, self.faction, self.motive, self.ties, unmarked(self.faction))
        play.emit(events.OutriderCreated(play.seat, outrider))
        if len(play.state.outriders) == len(play.state.players):
            consequences.divine(play)


class ChooseOpportunity(Command[Expedition], frozen=True):
    """Records which of the three opportunities the group will try."""

    opportunity: Annotated[Opportunity, ask("Where has the group agreed to go?")]
    reason: Annotated[Line, ask("What settled it?")] | None = None

    button = "Choose where to go"
    refusal = "The Navigator records one opportunity, once every Outrider is made."

    def decide(self, play: Play[Expedition]) -> None:
        play.emit(events.OpportunityChosen(self.opportunity, self.reason))


class Volunteer(Command[Expedition], frozen=True):
    """Takes 3 Responsibility for the plan, which starts the journey."""

    button = "Take Responsibility for the plan"
    refusal = "One Outrider takes Responsibility for the plan, once an opportunity is chosen."

    def decide(self, play: Play[Expedition]) -> None:
        consequences.set_out(play, play.seat, Cause.VOLUNTEERED)


class RollResponsibility(Command[Expedition], frozen=True):
    """Gives 3 Responsibility to an Outrider picked by lot, which starts the journey."""

    button = "Draw lots for Responsibility"
    refusal = "The Navigator draws lots once an opportunity is chosen, if nobody has volunteered."

    def decide(self, play: Play[Expedition]) -> None:
        consequences.set_out(play, play.pick(play.state.living), Cause.DRAWN)


class PoseObstacle(Command[Expedition], frozen=True):
    """Puts something in the Outriders' way."""

    text: Annotated[Line, ask("What threatens to slow them down?")]
    facing: Annotated[int, ask("Who must face it? Leave it open for anyone.")] | None = None

    button = "Pose an obstacle"
    refusal = "The Navigator poses obstacles on the journey, with no obstacle, vote or rest open."

    def decide(self, play: Play[Expedition]) -> None:
        play.emit(events.ObstaclePosed(Obstacle(self.text, self.facing)))


class FaceObstacle(Command[Expedition], frozen=True):
    """Rolls against the obstacle: one die, and another for each mark on the trait."""

    trait: Annotated[Trait, ask("Which trait do you rely on?")]
    approach: Annotated[Line, ask("How do you go about it?")] | None = None

    button = "Face the obstacle"
    refusal = "An obstacle is faced once, by the Outrider named or else by any living one."

    def decide(self, play: Play[Expedition]) -> None:
        pool = play.state.outriders[play.seat].pool(self.trait)
        faces = dice.pool(play, pool, self.trait.label, seat=play.seat)
        play.emit(events.ObstacleFaced(play.seat, self.trait, faces, self.approach))
        if DELAY not in faces:
            consequences.settle_roll(play)


class AcceptRoll(Command[Expedition], frozen=True):
    """Lets your 1s stand. Each loses the group an Hour, and gives you 1 Responsibility."""

    text: (
        Annotated[Passage, ask("Where does the time go, and what does it take out of you?")] | None
    ) = None

    refusal = "Only the roller accepts a roll, while it shows a 1."

    def decide(self, play: Play[Expedition]) -> None:
        consequences.settle_roll(play, self.text)


class Reroll(Command[Expedition], frozen=True):
    """Rerolls all your 1s, for an Option or, with none left, for your Life."""

    price: Annotated[Price, ask("What do you pay?")]

    refusal = "Only the roller rerolls, while the roll shows a 1."

    def decide(self, play: Play[Expedition]) -> None:
        seat, attempt = play.seat, play.state.attempt
        assert attempt
        fresh = iter(dice.pool(play, attempt.delay, "a reroll", seat=seat))
        faces = tuple(next(fresh) if face == DELAY else face for face in attempt.faces)
        attempt = replace(attempt, faces=faces, life_spent=self.price is Price.LIFE)
        if attempt.life_spent:
            play.emit(events.LifeSpent(seat, attempt))
        else:
            play.emit(events.OptionSpent(seat, attempt, play.state.outriders[seat].options - 1))
        if attempt.life_spent or not attempt.delay:
            consequences.settle_roll(play)


class ProposeRest(Command[Expedition], frozen=True):
    """Asks for a rest, and votes for it. More than half of the living Outriders must agree."""

    button = "Propose a rest"
    refusal = "The living may rest once after each obstacle, with no obstacle, vote or rest open."
    action_kind = Kind.EXTRA

    def decide(self, play: Play[Expedition]) -> None:
        living = play.state.living
        question = f"Shall the Outriders rest, as {who(play.seat)} asks?"
        ballot.seek_consent(
            play, REST, question, living, needs=len(living) // 2 + 1, proposer=play.seat
        )


class BidRest(Command[Expedition], frozen=True):
    """Seals the Hours that you want to rest, and the marks that you will clear."""

    hours: Annotated[int, ask("For how many Hours would you rest?")]
    marks: Annotated[Marks, ask("How many marks do you clear from each trait?")] = {}

    button = "Seal your bid"
    refusal = "Each living Outrider bids once in a rest."

    def decide(self, play: Play[Expedition]) -> None:
        play.emit(events.RestBid(play.seat, self.hours, self.marks))
        if not play.state.yet_to_bid:
            consequences.take_rest(play)


class DeliverFuel(Command[Expedition], frozen=True):
    """Declares that the Outriders are home with the fuel."""

    text: Annotated[Passage, ask("How does the city greet them?")] | None = None

    button = "Bring the fuel home"
    refusal = "The Navigator brings the fuel home after an obstacle, with nothing else left open."

    def decide(self, play: Play[Expedition]) -> None:
        consequences.end_expedition(play, Result.FUEL_DELIVERED, self.text)


class Reflect(Command[Expedition], frozen=True):
    """Has your say in the closing scene."""

    text: Annotated[Passage, ask("What do you make of the expedition, and of the city’s fate?")]

    button = "Look back"
    refusal = "Each seat may look back once, when the expedition is over."
    action_kind = Kind.EXTRA
    bot_weight = 3

    def decide(self, play: Play[Expedition]) -> None:
        play.emit(events.Reflected(play.seat, self.text))


class EndGame(Command[Expedition], frozen=True):
    """Closes the last scene."""

    button = "End the game"
    refusal = "The Navigator ends the game, once the expedition is over."

    def decide(self, play: Play[Expedition]) -> None:
        assert play.state.verdict
        flow.end(play, play.state.verdict)
