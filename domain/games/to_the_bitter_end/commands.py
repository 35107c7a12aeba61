from typing import Annotated

from msgspec import Meta

from domain.core import Command, Kind, Line, Name, Passage, Play, Text, ask, replace
from domain.games.to_the_bitter_end import events, final_events
from domain.games.to_the_bitter_end.lists import Ability, Core, Hand, Harm, Move, Setting, Verdict
from domain.games.to_the_bitter_end.state import (
    BATTLEFIELD,
    MOST_ACTIONS,
    RESULTS,
    REVISION,
    SETTING,
    THROW,
    TONE,
    WITHDRAWN,
    Feud,
    Note,
    Phase,
    rival_of,
)
from domain.mechanics import ballot, dice, flow
from domain.mechanics.lists import Own


def _propose(play: Play[Feud], purpose: str, notes: dict[str, Note]) -> None:
    play.emit(events.ProposalMade(play.seat, notes))
    ballot.propose(play, purpose, f"Is that {purpose} agreed?")


def _cited(play: Play[Feud], places: tuple[int, ...]) -> tuple[Text, ...]:
    names = play.state.ability_names(play.seat)
    return tuple(names[place] for place in places)


class ProposeSetting(Command[Feud], frozen=True):
    """Proposes a setting and a tone. The other seat must agree."""

    setting: Annotated[Setting | Own, ask("Who are these two, and where do they clash?")]
    tone: Annotated[Line, ask("How light or dark do you both want this to be?")]

    refusal = "A setting is proposed at the start, while no other proposal is open."

    def decide(self, play: Play[Feud]) -> None:
        _propose(
            play,
            SETTING,
            {SETTING: Note("The setting", self.setting.label), TONE: Note("The tone", self.tone)},
        )


class CreateCharacter(Command[Feud], frozen=True):
    """Makes your rival, with four Cores and two abilities."""

    name: Annotated[Name, ask("What is your rival called?")]
    look: Annotated[Line, ask("How would we know them across a room?")]
    place: Annotated[Line, ask("Where do they feel most at home?")]
    possession: Annotated[Line, ask("What would they save first from a fire?")]
    respect: Annotated[Line, ask("Whose good opinion are they working for?")]
    trust: Annotated[Line, ask("On whom do they lean?")]
    abilities: Annotated[
        tuple[Ability | Own, ...],
        Meta(min_length=2, max_length=2),
        ask("Which two things are they good at?"),
    ]

    button = "Create your rival"
    refusal = "Each seat creates one rival, once the setting is agreed."

    def decide(self, play: Play[Feud]) -> None:
        cores = dict(
            zip(Core, (self.place, self.possession, self.respect, self.trust), strict=True)
        )
        play.emit(events.CharacterCreated(play.seat, self.name, self.look, cores, self.abilities))


class StrikeCore(Command[Feud], frozen=True):
    """Crosses out one of your rival's Cores, and rolls for what you did to it."""

    core: Annotated[Core, ask("What do you go after?")]

    button = "Strike a Core"
    refusal = "Each seat strikes one Core, at the start of a Rival Battle."

    def decide(self, play: Play[Feud]) -> None:
        victim, face = rival_of(play.seat), dice.roll(play, "the strike", seat=play.seat)
        harm = list(Harm)[(face - 1) // 2]
        play.emit(
            events.CoreLost(victim, self.core, play.state.written(victim, self.core), face, harm)
        )


class Arrive(Command[Feud], frozen=True):
    """Names the abilities behind your strike, and comes to the field."""

    abilities: Annotated[tuple[int, ...], ask("What did it take to do that?")]
    text: Annotated[Passage, ask("What brings you to this battlefield?")] | None = None

    refusal = "Each seat arrives once in a Rival Battle, after both have struck."

    def decide(self, play: Play[Feud]) -> None:
        play.emit(events.RivalArrived(play.seat, _cited(play, self.abilities), self.text))


class TakeAction(Command[Feud], frozen=True):
    """Takes one of the listed actions, or one of your own."""

    move: (
        Annotated[Move, ask("Is it one of these? Pick none for an action of your own.")] | None
    ) = None
    abilities: Annotated[tuple[int, ...], ask("Which abilities do you use?")] = ()
    text: Annotated[Passage, ask("What do you do to them?")] | None = None

    button = "Take an action"
    refusal = "Actions alternate, until someone parts or the first throws are shown."

    def decide(self, play: Play[Feud]) -> None:
        play.emit(events.ActionTaken(play.seat, self.move, _cited(play, self.abilities), self.text))
        if play.state.phase is Phase.ACTIONS and play.state.battle.actions == MOST_ACTIONS:
            _close_actions(play)
        else:
            flow.pass_turn(play, rival_of(play.seat))


def _close_actions(play: Play[Feud]) -> None:
    flow.pass_turn(play, None)
    flow.start_phase(play, Phase.PARTING)


class PartWays(Command[Feud], frozen=True):
    """Leaves the battle with a mark, and the ability that grows from it."""

    mark: Annotated[Line, ask("What from this fight will always bring them to mind?")]
    ability: Annotated[Ability | Own, ask("What does it teach you?")]

    refusal = "Each seat parts once from a Rival Battle, after two actions each."

    def decide(self, play: Play[Feud]) -> None:
        if play.state.phase is Phase.ACTIONS:
            _close_actions(play)
        play.emit(events.AbilityGained(play.seat, self.mark, self.ability))


class CheckIn(Command[Feud], frozen=True):
    """Says, as yourself, that you are ready to go on."""

    text: Annotated[Line, ask("What would you like more of, or less?")] | None = None

    button = "Ready to go on"
    refusal = "Each seat checks in once after a Rival Battle, while no revision is being voted on."

    def decide(self, play: Play[Feud]) -> None:
        play.emit(events.CheckedIn(play.seat, self.text))


class ProposeRevision(Command[Feud], frozen=True):
    """Proposes new words for something written earlier, or its withdrawal if none are given."""

    note: Annotated[str, ask("What would you like to change?")]
    text: Annotated[Line, ask("How should it read? Leave this out to withdraw it.")] | None = None

    refusal = "A revision is proposed in the talk after a Rival Battle, one at a time."
    action_kind = Kind.EXTRA
    bot_weight = 0.1

    def decide(self, play: Play[Feud]) -> None:
        _propose(
            play,
            REVISION,
            {self.note: replace(play.state.notes[self.note], text=self.text or WITHDRAWN)},
        )


class ProposeBattlefield(Command[Feud], frozen=True):
    """Proposes the place of the Final Battle. The other seat must agree."""

    text: Annotated[Passage, ask("Where does it end, and what happened to you both there?")]

    refusal = "The last battlefield is proposed after three battles, while no proposal is open."

    def decide(self, play: Play[Feud]) -> None:
        _propose(play, BATTLEFIELD, {BATTLEFIELD: Note("The last battlefield", self.text)})


class Throw(Command[Feud], frozen=True):
    """Seals rock, paper or scissors. The second throw shows both."""

    hand: Annotated[Hand, ask("What do you throw?")]

    refusal = "Each seat throws once a round, after two actions each in the Final Battle."

    def decide(self, play: Play[Feud]) -> None:
        if not play.state.ballots:
            ballot.hold(
                play, THROW, "Rock, paper or scissors?", play.state.everyone, {}, secrecy="sealed"
            )
        ballot.cast(play, play.state.ballots[0].id, play.seat, self.hand.value)


class DecideFate(Command[Feud], frozen=True):
    """Tells how you won and what you do with the victory, and ends the game."""

    abilities: Annotated[tuple[int, ...], ask("Which abilities made the difference?")]
    fate: Annotated[Verdict, ask("What do you do with your rival?")]
    worth_it: Annotated[bool, ask("Counting all that you lost, would you pay it again?")]
    victory: Annotated[Passage, ask("How do you bring them down?")] | None = None
    text: Annotated[Passage, ask("What becomes of them?")] | None = None
    last_core: Annotated[Line, ask("What becomes of the one Core that you have kept?")] | None = (
        None
    )

    button = "Decide their fate"
    refusal = "The winner of the Final Battle decides the rival’s fate."

    def decide(self, play: Play[Feud]) -> None:
        play.emit(
            final_events.VictoryTold(play.seat, _cited(play, self.abilities), self.victory),
            final_events.FateDecided(
                play.seat, self.fate, self.text, self.last_core, self.worth_it
            ),
        )
        flow.end(play, RESULTS[self.fate])
