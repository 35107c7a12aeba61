"""The myth's title, its heroes, and what sends them out."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, player, put, replace, saying, who
from domain.core.prose import Line, Name, Passage, Text, ask
from domain.games.mythology.drawing import set_out
from domain.games.mythology.state import Hero, Myth, Phase
from domain.mechanics import cards, flow, story


class TitleSet(Event[Myth], frozen=True):
    """The myth was given its title."""

    title: Name

    beat = Beat.SETTING

    def apply(self, state: Myth) -> Myth:
        return replace(state, title=self.title)

    def tell(self) -> Text:
        return f"Gather round, and hear the tale: {self.title}."


class SetTitle(Command[Myth], frozen=True):
    """Name the tale for the whole table. The first title given stands."""

    title: Annotated[
        Name, ask("What is the myth called? Promise a why or a how, as in “Why Owls Stay Up Late”.")
    ]

    button = "Name the myth"
    refusal = "The myth is named once, before it begins."

    def decide(self, play: Play[Myth]) -> None:
        play.emit(TitleSet(self.title))


class CharacterCreated(Event[Myth], frozen=True):
    """A seat made its hero from two Major Arcana."""

    seat: int
    hero: Hero

    beat = Beat.CAST

    def apply(self, state: Myth) -> Myth:
        return replace(state, heroes=put(state.heroes, self.seat, self.hero)).named(
            self.seat, self.hero.title
        )

    def tell(self) -> Text:
        return f"{player(self.seat)} plays {who(self.seat)}, {self.hero.nature}."


class CreateCharacter(Command[Myth], frozen=True):
    """Make a hero of legend from two different tarot cards.

    Each is listed with what it pictures: a later card that shows the same wins you a trial.
    """

    title: Annotated[
        Name, ask("By what title is your hero known, such as “Keeper of the Last Ember”?")
    ]
    positive: Annotated[str, ask("Which card gives their virtue?")]
    negative: Annotated[str, ask("Which card gives their flaw?")]

    button = "Create your hero"
    refusal = "Each seat creates one hero."

    def decide(self, play: Play[Myth]) -> None:
        play.emit(CharacterCreated(play.seat, Hero(self.title, self.positive, self.negative)))


class ImpetusTold(Event[Myth], frozen=True):
    """The first seat told what sends the heroes out."""

    card: str
    text: Passage | None

    tension = 2

    def apply(self, state: Myth) -> Myth:
        return replace(state, impetus=self.text)

    def tell(self) -> Text:
        return saying(f"All is well, until the {cards.name_of(self.card)} turns up", self.text)


class TellImpetus(Command[Myth], frozen=True):
    """Tell what spoils a happy world. Take your idea from the title and the card just drawn."""

    text: Annotated[Passage, ask("What happens that the heroes cannot live with?")] | None = None

    button = "Tell how it begins"
    refusal = "The first seat tells the impetus, once the title and every hero are in."

    def decide(self, play: Play[Myth]) -> None:
        play.emit(ImpetusTold(play.state.majors_drawn[0], self.text))
        flow.start_phase(play, Phase.DETAILS)


class AddDetail(Command[Myth], frozen=True):
    """Add one thing to the story of how the trouble began."""

    text: Annotated[Line, ask("What else do the old tellers say of that day?")] | None = None

    button = "Add a detail"
    refusal = "Details are added in turn, after the impetus."

    def decide(self, play: Play[Myth]) -> None:
        story.answer(play, Phase.DETAILS, "", self.text)
        if len(play.state.answers) < play.state.details_wanted:
            flow.pass_turn(play, play.state.left_of(play.seat))
        else:
            set_out(play)
