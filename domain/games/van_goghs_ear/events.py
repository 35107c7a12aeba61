from domain.core import Beat, Event, Line, Passage, Text, player, put, replace, saying, who
from domain.games.van_goghs_ear.lists import Column
from domain.games.van_goghs_ear.state import (
    Backdrop,
    Character,
    Connection,
    Exchange,
    Gift,
    Verdict,
)
from domain.mechanics import cards


class SettingSuggested(Event[Exchange], frozen=True):
    """A card suggested a time and place."""

    card: str
    idea: Text

    beat = Beat.BOOKKEEPING

    def apply(self, state: Exchange) -> Exchange:
        return replace(state, setting_idea=self.idea)

    def tell(self) -> Text:
        return f"The {cards.name_of(self.card)} suggests {self.idea}."


class SettingProposed(Event[Exchange], frozen=True):
    """A seat put a time, place and occasion to the table."""

    seat: int
    backdrop: Backdrop

    beat = Beat.BOOKKEEPING

    def apply(self, state: Exchange) -> Exchange:
        return replace(state, proposal=self.backdrop)

    def tell(self) -> Text:
        return f"{player(self.seat)} proposes {self.backdrop.description}."


class SettingAgreed(Event[Exchange], frozen=True):
    """The table settled where and when the gifts are given."""

    backdrop: Backdrop

    beat = Beat.SETTING

    def apply(self, state: Exchange) -> Exchange:
        return replace(state, backdrop=self.backdrop, proposal=None)

    def tell(self) -> Text:
        return f"The setting is {self.backdrop.description}."


class InspirationDrawn(Event[Exchange], frozen=True):
    """A card suggested one part of a character."""

    seat: int
    column: Column
    card: str
    idea: Text

    beat = Beat.BOOKKEEPING

    def apply(self, state: Exchange) -> Exchange:
        ideas = put(state.ideas.get(self.seat, {}), self.column, self.idea)
        return replace(state, ideas=put(state.ideas, self.seat, ideas))

    def tell(self) -> Text:
        part = f"{player(self.seat)}’s {self.column.label}"
        return f"For {part}, the {cards.name_of(self.card)} suggests: {self.idea}."


class CharacterCreated(Event[Exchange], frozen=True):
    """A seat introduced its character."""

    seat: int
    character: Character
    introduction: Passage | None

    beat = Beat.CAST

    def apply(self, state: Exchange) -> Exchange:
        characters = put(state.characters, self.seat, self.character)
        return replace(state, characters=characters).named(self.seat, self.character.name)

    def tell(self) -> Text:
        each = self.character
        outline = (
            f"{player(self.seat)} plays {who(self.seat)} ({each.role.label}, {each.trait.label}),"
            f" who loves {each.love.label} and prizes {each.possession.label}."
        )
        return f"{outline} {self.introduction}." if self.introduction else outline


class ConnectionSet(Event[Exchange], frozen=True):
    """Two neighbours learned what they are to each other."""

    connection: Connection

    beat = Beat.CAST

    @property
    def concerns(self) -> int:
        return self.connection.seat

    def apply(self, state: Exchange) -> Exchange:
        return replace(state, connections=(*state.connections, self.connection))

    def tell(self) -> Text:
        tie = self.connection
        return f"{who(tie.seat)} and {who(tie.neighbour)}: {tie.text}."


class GiftGiven(Event[Exchange], frozen=True):
    """A present changed hands, at a price. `gift` is its index."""

    seat: int
    receiver: int
    gift: int
    what: Line
    is_regift: bool
    cost: Passage | None

    tension = 1

    def apply(self, state: Exchange) -> Exchange:
        hands = state.gifts[self.gift].hands if self.is_regift else (self.seat,)
        return state.with_gift(self.gift, Gift(self.what, (*hands, self.receiver)))

    def tell(self) -> Text:
        kind = "a second-hand present" if self.is_regift else "a present"
        giving = f"{who(self.seat)} gives {who(self.receiver)} {kind}: {self.what}."
        return f"{giving} The price: {self.cost}." if self.cost else giving


class PossessionRuined(Event[Exchange], frozen=True):
    """A giver's prized possession did not survive their generosity."""

    seat: int
    possession: Text

    beat = Beat.TURNING_POINT
    tension = 2

    def apply(self, state: Exchange) -> Exchange:
        return replace(state, bereft=(*state.bereft, self.seat))

    def tell(self) -> Text:
        return f"That is the end of what {who(self.seat)} prized most: {self.possession}."


class GiftRuined(Event[Exchange], frozen=True):
    """A giver spoiled a present that they had been given."""

    seat: int
    gift: int
    what: Line
    given_by: int

    beat = Beat.TURNING_POINT
    tension = 1

    def apply(self, state: Exchange) -> Exchange:
        return state.with_gift(self.gift, replace(state.gifts[self.gift], ruined=True))

    def tell(self) -> Text:
        return f"In doing so, {who(self.seat)} ruins {who(self.given_by)}’s gift: {self.what}."


class Reflected(Event[Exchange], frozen=True):
    """A seat took stock of the damage."""

    seat: int
    verdict: Verdict
    text: Passage | None

    beat = Beat.ENDING

    def apply(self, state: Exchange) -> Exchange:
        return replace(state, verdicts=put(state.verdicts, self.seat, self.verdict))

    def tell(self) -> Text:
        ahead = "nobody" if self.verdict.ahead is None else who(self.verdict.ahead)
        view = f"{ahead} came out ahead, and {who(self.verdict.greatest_sacrifice)} gave up most"
        return saying(f"As {player(self.seat)} sees it, {view}", self.text)
