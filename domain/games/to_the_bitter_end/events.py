from domain.core import (
    Beat,
    Event,
    Line,
    Name,
    Passage,
    Text,
    count,
    listing,
    player,
    put,
    replace,
    saying,
    sentence,
    who,
)
from domain.games.to_the_bitter_end.lists import Ability, Core, Harm, Move
from domain.games.to_the_bitter_end.state import (
    RIVAL_BATTLES,
    SETTING,
    TONE,
    WITHDRAWN,
    Battle,
    Feud,
    Note,
    note_key,
    rival_of,
)
from domain.mechanics.lists import Own


class ProposalMade(Event[Feud], frozen=True):
    """A seat put forward words that stand only if the other agrees."""

    seat: int
    notes: dict[str, Note]

    beat = Beat.BOOKKEEPING

    def apply(self, state: Feud) -> Feud:
        return replace(state, proposed=self.notes)

    def tell(self) -> Text:
        parts = " ".join(f"{note.label}: {note.text}." for note in self.notes.values())
        return f"{player(self.seat)} makes a proposal. {parts}"


class SettingAgreed(Event[Feud], frozen=True):
    """Both seats agreed on the setting and the tone."""

    setting: Text
    tone: Text

    beat = Beat.SETTING

    def apply(self, state: Feud) -> Feud:
        return state.noting(SETTING, "The setting", self.setting).noting(
            TONE, "The tone", self.tone
        )

    def tell(self) -> Text:
        return f"The rivalry: {self.setting}. The tone: {self.tone}."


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
        return f"Each rival has {count(len(Core) + 1 - self.number, 'Core')} to lose."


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


class CheckedIn(Event[Feud], frozen=True):
    """A player is ready to go on."""

    seat: int
    text: Line | None

    beat = Beat.BOOKKEEPING

    def apply(self, state: Feud) -> Feud:
        return state.with_battle(
            replace(state.battle, checked_in=(*state.battle.checked_in, self.seat))
        )

    def tell(self) -> Text:
        return saying(f"{player(self.seat)} is ready to go on", self.text)


class TextRevised(Event[Feud], frozen=True):
    """Both seats agreed to reword or withdraw something written earlier."""

    key: str
    note: Note

    def apply(self, state: Feud) -> Feud:
        return state.noting(self.key, self.note.label, self.note.text)

    def tell(self) -> Text:
        if self.note.text == WITHDRAWN:
            return f"{self.note.label} is withdrawn by agreement."
        return f"{self.note.label} is revised by agreement: {self.note.text}."
