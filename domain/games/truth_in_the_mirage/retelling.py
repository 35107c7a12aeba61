"""Each seat's Heart, the edits that bring it out, and the Mirage that is left."""

from typing import Annotated

from domain.core import Beat, Command, Event, Play, listing, player, put, replace, saying
from domain.core.prose import Line, Passage, Text, ask
from domain.games.truth_in_the_mirage.journey import pass_on
from domain.games.truth_in_the_mirage.lists import MiragePrompt
from domain.games.truth_in_the_mirage.state import Crossing, Edit, Heart, Part, Phase, Result
from domain.mechanics import flow


class HeartDeclared(Event[Crossing], frozen=True):
    """A seat said what the story means to it, and gave its moral."""

    seat: int
    meaning: Passage | None
    moral: Line

    beat = Beat.TURNING_POINT

    def apply(self, state: Crossing) -> Crossing:
        return replace(state, hearts=(*state.hearts, Heart(self.seat, self.moral)))

    def tell(self) -> Text:
        return (
            f"{saying(f'{player(self.seat)} weighs the story', self.meaning)} Its Heart:"
            f" {self.moral}."
        )


class DeclareHeart(Command[Crossing], frozen=True):
    """Say what the story means to you, and boil that down to a moral: your Heart.

    You will then retell the story to bring it out.
    """

    moral: Annotated[
        Line, ask("What is the story’s moral, in one sentence? Make it differ from the others’.")
    ]
    meaning: Annotated[Passage, ask("Why does this story matter to you?")] | None = None

    button = "Declare your Heart"
    refusal = "Hearts are declared by turns, one each, before every retelling."

    def decide(self, play: Play[Crossing]) -> None:
        play.emit(HeartDeclared(play.seat, self.meaning, self.moral))
        if len(play.state.hearts) % play.state.seats == 0:
            flow.start_phase(play, Phase.RETELLING)
        pass_on(play)


class StoryRevised(Event[Crossing], frozen=True):
    """A retelling took out the passage at `passage`, put one in at `position`, or did both.

    Places count from 1. `text` is null if a passage was only moved or removed.
    """

    seat: int
    edit: Edit
    passage: int | None
    position: int | None
    text: Passage | None

    def apply(self, state: Crossing) -> Crossing:
        parts = list(state.story)
        taken_out = parts.pop(self.passage - 1).text if self.passage else None
        if self.position and (text := self.text or taken_out):
            parts.insert(self.position - 1, Part(text, original=False))
        edits = put(state.edits, self.edit, state.edits.get(self.edit, 0) + 1)
        return replace(state.retold(self.seat, parts), edits=edits)

    def tell(self) -> Text:
        teller = f"As {player(self.seat)} tells it,"
        if self.edit is Edit.REMOVE:
            return f"{teller} passage {self.passage} never happened."
        if self.edit is Edit.ADD:
            return f"{teller} there is a new passage {self.position}: {self.text}."
        changes = []
        if self.position != self.passage:
            changes.append(f"moves to place {self.position}")
        if self.text:
            changes.append("runs otherwise")
        return saying(f"{teller} passage {self.passage} {listing(changes)}", self.text)


class Retell(Command[Crossing], frozen=True):
    """Change the story so that your Heart shows more clearly. Keep its core the same."""

    edit: Annotated[Edit, ask("What kind of change is it?")]
    passage: (
        Annotated[int, ask("Which passage? Give its number in the story as it stands.")] | None
    ) = None
    text: Annotated[Passage, ask("How does the passage go, as you tell it?")] | None = None
    position: Annotated[int, ask("Which number should it have in the story?")] | None = None

    refusal = "The player whose turn it is makes one edit in a retelling, while no vote is open."

    def decide(self, play: Play[Crossing]) -> None:
        position = None if self.edit is Edit.REMOVE else self.position or self.passage
        play.emit(StoryRevised(play.seat, self.edit, self.passage, position, self.text))
        pass_on(play)


class MiragePainted(Event[Crossing], frozen=True):
    """A seat added to the closing image."""

    seat: int
    prompt: MiragePrompt | None
    text: Passage

    tension = -1

    def apply(self, state: Crossing) -> Crossing:
        return replace(state.crediting(self.seat), mirage=(*state.mirage, self.text))

    def tell(self) -> Text:
        return f"{self.prompt.label} {self.text}." if self.prompt else f"{self.text}."


class PaintMirage(Command[Crossing], frozen=True):
    """Add to the one image that the Desert keeps of this story. It may be a moment or a symbol."""

    text: Annotated[Passage, ask("What do you see on the horizon? Broad shapes come first.")]
    prompt: (
        Annotated[MiragePrompt, ask("Does it answer one of these prompts? It need not.")] | None
    ) = None

    button = "Add to the Mirage"
    refusal = "The Mirage is described after the retellings, while it has room and no vote is open."

    def decide(self, play: Play[Crossing]) -> None:
        play.emit(MiragePainted(play.seat, self.prompt, self.text))


class FinalDetailAdded(Event[Crossing], frozen=True):
    """A seat added its last detail to the Mirage, from its latest Heart."""

    seat: int
    moral: Line
    text: Passage

    beat = Beat.ENDING

    def apply(self, state: Crossing) -> Crossing:
        return replace(
            state, mirage=(*state.mirage, self.text), final_details=state.final_details + 1
        )

    def tell(self) -> Text:
        return f"{player(self.seat)} holds to their Heart: {self.moral}. It shows: {self.text}."


class AddFinalDetail(Command[Crossing], frozen=True):
    """Add one last detail to the image, drawn from your Heart. The game ends when all have."""

    text: Annotated[Passage, ask("What does your Heart leave in the picture, large or small?")]

    refusal = "Final details are added by turns, one each, once the Mirage is complete."
    button = "Add your last detail"

    def decide(self, play: Play[Crossing]) -> None:
        play.emit(FinalDetailAdded(play.seat, play.state.latest_hearts[play.seat], self.text))
        if play.state.final_details == play.state.seats:
            flow.end(play, Result.MIRAGE_SEEN)
        else:
            pass_on(play)
