from domain.core import (
    Beat,
    Event,
    Line,
    Passage,
    Text,
    count,
    listing,
    player,
    put,
    replace,
    saying,
)
from domain.games.truth_in_the_mirage.lists import JourneyPrompt, MiragePrompt
from domain.games.truth_in_the_mirage.state import Crossing, Edit, Heart, Part


class PassageTold(Event[Crossing], frozen=True):
    """The seat in turn added a passage to the Journey."""

    seat: int
    prompt: JourneyPrompt | None
    text: Passage

    @property
    def tension(self) -> int:
        return -2 if self.prompt is JourneyPrompt.END else 1

    def apply(self, state: Crossing) -> Crossing:
        return state.retold(self.seat, (*state.story, Part(self.text, original=True)))

    def tell(self) -> Text:
        return f"{self.prompt.label} {self.text}." if self.prompt else f"{self.text}."


class TurnDeclined(Event[Crossing], frozen=True):
    """The seat in turn passed."""

    seat: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Crossing) -> Crossing:
        return replace(state, turns=state.turns + 1)

    def tell(self) -> Text:
        return f"{player(self.seat)} passes."


class IdeaOffered(Event[Crossing], frozen=True):
    """A seat chipped in, out of turn."""

    seat: int
    text: Line

    beat = Beat.BOOKKEEPING

    def apply(self, state: Crossing) -> Crossing:
        return state.crediting(self.seat)

    def tell(self) -> Text:
        return f"{player(self.seat)} suggests: {self.text}."


class VersionFinished(Event[Crossing], frozen=True):
    """The table closed a telling, and the story as it stands was kept as a version."""

    number: int
    passages: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Crossing) -> Crossing:
        return replace(state, versions=(*state.versions, state.story), turns=0, changes=0)

    def tell(self) -> Text:
        return (
            f"Version {self.number} of the story is finished, in {count(self.passages, 'passage')}."
        )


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
