"""The rivals, and their battles from the first strike to the parting."""

from typing import Annotated

from msgspec import Meta

from domain.core import Beat, Command, Event, Line, Name, Passage, Play, Text, ask, put, replace
from domain.core.sentences import count, listing, player, saying, sentence, who
from domain.games.to_the_bitter_end.lists import Ability, Core, Harm, Move
from domain.games.to_the_bitter_end.state import (
    MOST_ACTIONS,
    RIVAL_BATTLES,
    Battle,
    Feud,
    Phase,
    note_key,
    rival_of,
)
from domain.mechanics import dice, flow
from domain.mechanics.lists import Own


class CharacterCreated(Event[Feud], frozen=True):
    """A seat made its rival."""

    seat: int
    name: Name
    look: Line
    cores: dict[Core, Line]
    abilities: tuple[Ability | Own, ...]

    beat = Beat.CAST

    def apply(self, state: Feud) -> Feud:
        state = state.noting(note_key(self.seat, "look"), f"{who(self.seat)}’s look", self.look)
        for core in Core:
            state = state.noting(
                note_key(self.seat, core), f"{who(self.seat)}’s {core.label}", self.cores[core]
            )
        for ability in self.abilities:
            state = state.gaining(self.seat, ability)
        return replace(state, losses=put(state.losses, self.seat, {})).named(self.seat, self.name)

    def tell(self) -> Text:
        cores = " ".join(f"{sentence(core.label)}: {self.cores[core]}." for core in Core)
        return (
            f"{player(self.seat)} plays {self.name}: {self.look}. {cores} Abilities:"
            f" {listing(each.label for each in self.abilities)}."
        )


class CreateCharacter(Command[Feud], frozen=True):
    """Say who you play.

    The four things that they hold dear are their Cores, which the other player will attack.
    """

    name: Annotated[Name, ask("What is your character called?")]
    look: Annotated[Line, ask("How would we know them across a room?")]
    place: Annotated[Line, ask("Their cherished place: where do they feel most at home?")]
    possession: Annotated[Line, ask("Their treasure: what would they save first from a fire?")]
    respect: Annotated[Line, ask("Their idol: whose respect are they trying to earn?")]
    trust: Annotated[Line, ask("Their confidant: whom do they trust?")]
    abilities: Annotated[
        tuple[Ability | Own, ...],
        Meta(min_length=2, max_length=2),
        ask("Which two different things are they good at?"),
    ]

    button = "Create your character"
    refusal = "Each player creates one rival, once the setting is agreed."

    def decide(self, play: Play[Feud]) -> None:
        cores = dict(
            zip(Core, (self.place, self.possession, self.respect, self.trust), strict=True)
        )
        play.emit(CharacterCreated(play.seat, self.name, self.look, cores, self.abilities))


class BattleBegan(Event[Feud], frozen=True):
    """A battle began. The fourth is the Final Battle."""

    number: int

    beat = Beat.CHAPTER

    @property
    def heading(self) -> Text:
        return battle_title(self.number)

    def apply(self, state: Feud) -> Feud:
        return replace(state, battles=(*state.battles, Battle()))

    def tell(self) -> Text:
        return f"Each rival has {count(len(Core) + 1 - self.number, 'Core')} left."


def battle_title(number: int) -> Text:
    return "The Final Battle" if number > RIVAL_BATTLES else f"Rival Battle {number}"


class CoreLost(Event[Feud], frozen=True):
    """One of this seat's Cores was crossed out by its rival."""

    seat: int
    core: Core
    text: Text
    face: int
    harm: Harm

    beat = Beat.TURNING_POINT
    tension = 2

    def apply(self, state: Feud) -> Feud:
        losses = put(state.losses, self.seat, put(state.losses[self.seat], self.core, self.harm))
        battle = replace(state.battle, struck=(*state.battle.struck, rival_of(self.seat)))
        return replace(state.with_battle(battle), losses=losses)

    def tell(self) -> Text:
        return (
            f"On a {self.face}, {who(rival_of(self.seat))} {self.harm.label} {who(self.seat)}’s"
            f" {self.core.label}: {self.text}."
        )


class StrikeCore(Command[Feud], frozen=True):
    """Take one of your rival’s Cores for good.

    On 1 or 2 you damage it, on 3 or 4 you steal it, and on 5 or 6 you destroy it.
    """

    core: Annotated[Core, ask("Which of the things that they hold dear do you go after?")]

    button = "Strike a Core"
    refusal = "Each player strikes one Core, at the start of a Rival Battle."

    def decide(self, play: Play[Feud]) -> None:
        victim, face = rival_of(play.seat), dice.roll(play, "the strike", seat=play.seat)
        harm = list(Harm)[(face - 1) // 2]
        play.emit(CoreLost(victim, self.core, play.state.written(victim, self.core), face, harm))


def cited(play: Play[Feud], places: tuple[int, ...]) -> tuple[Text, ...]:
    names = play.state.ability_names(play.seat)
    return tuple(names[place] for place in places)


class RivalArrived(Event[Feud], frozen=True):
    """A rival named the abilities behind their strike, and came to the battlefield."""

    seat: int
    abilities: tuple[Text, ...]
    text: Passage | None

    def apply(self, state: Feud) -> Feud:
        number = len(state.battles)
        state = state.noting(
            note_key(self.seat, "arrival", number),
            f"{who(self.seat)}’s arrival at battle {number}",
            self.text,
        )
        return state.with_battle(replace(state.battle, arrived=(*state.battle.arrived, self.seat)))

    def tell(self) -> Text:
        return saying(
            f"{who(self.seat)} did the deed with {listing(self.abilities)}, and comes to the field",
            self.text,
        )


class Arrive(Command[Feud], frozen=True):
    """Say how you struck at their Core, and come to face them."""

    abilities: Annotated[
        tuple[int, ...],
        ask("Which of your abilities did you use on their Core? Choose at least one."),
    ]
    text: Annotated[Passage, ask("What brings you to this battlefield?")] | None = None

    button = "Come to the battle"
    refusal = "Each player arrives once in a Rival Battle, after both have struck."

    def decide(self, play: Play[Feud]) -> None:
        play.emit(RivalArrived(play.seat, cited(play, self.abilities), self.text))


class ActionTaken(Event[Feud], frozen=True):
    """A rival acted in a battle. `move` is null for an action of their own."""

    seat: int
    move: Move | None
    abilities: tuple[Text, ...]
    text: Passage | None

    def apply(self, state: Feud) -> Feud:
        number, actions = len(state.battles), state.battle.actions + 1
        # The Final Battle may run to any length, and no revision follows it.
        if number <= RIVAL_BATTLES:
            key = note_key(self.seat, f"battle{number}_action", actions)
            state = state.noting(key, f"Action {actions} of battle {number}", self.text)
        return state.with_battle(replace(state.battle, actions=actions))

    def tell(self) -> Text:
        using = f", using {listing(self.abilities)}" if self.abilities else ""
        return saying(
            f"{who(self.seat)} {self.move.label if self.move else 'acts'}{using}", self.text
        )


class TakeAction(Command[Feud], frozen=True):
    """Describe one move in the fight. Nothing is rolled, and nobody is beaten yet."""

    move: (
        Annotated[
            Move, ask("Does your character do one of these? Pick none for a move of your own.")
        ]
        | None
    ) = None
    abilities: Annotated[tuple[int, ...], ask("Which abilities do you use, if any?")] = ()
    text: Annotated[Passage, ask("What do you do to them?")] | None = None

    button = "Take an action"
    refusal = "Actions alternate, until someone parts or the first throws are shown."

    def decide(self, play: Play[Feud]) -> None:
        play.emit(ActionTaken(play.seat, self.move, cited(play, self.abilities), self.text))
        if play.state.phase is Phase.ACTIONS and play.state.battle.actions == MOST_ACTIONS:
            _close_actions(play)
        else:
            flow.pass_turn(play, rival_of(play.seat))


def _close_actions(play: Play[Feud]) -> None:
    flow.pass_turn(play, None)
    flow.start_phase(play, Phase.PARTING)


class AbilityGained(Event[Feud], frozen=True):
    """A rival left the battle with a mark, and an ability that grows from it."""

    seat: int
    mark: Line
    ability: Ability | Own

    tension = -1

    def apply(self, state: Feud) -> Feud:
        number = len(state.battles)
        state = state.noting(
            note_key(self.seat, "mark", number),
            f"{who(self.seat)}’s mark from battle {number}",
            self.mark,
        )
        battle = replace(state.battle, parted=(*state.battle.parted, self.seat))
        return state.gaining(self.seat, self.ability).with_battle(battle)

    def tell(self) -> Text:
        return f"{who(self.seat)} leaves marked: {self.mark}. Out of it grows {self.ability.label}."


class PartWays(Command[Feud], frozen=True):
    """End this battle. You leave with a mark, and a new ability that grows from it."""

    mark: Annotated[
        Line,
        ask("What from this fight will always bring your rival to mind: a scar, a word, a look?"),
    ]
    ability: Annotated[Ability | Own, ask("Which new ability do you gain from it?")]

    refusal = "Each player parts once from a Rival Battle, after two actions each."

    def decide(self, play: Play[Feud]) -> None:
        if play.state.phase is Phase.ACTIONS:
            _close_actions(play)
        play.emit(AbilityGained(play.seat, self.mark, self.ability))
