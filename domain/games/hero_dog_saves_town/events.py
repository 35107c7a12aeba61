from domain.core import Beat, Event, Line, Passage, Text, player, put, replace, saying, who, without
from domain.games.hero_dog_saves_town.state import HeroDog, Pitch


class DogChosen(Event[HeroDog], frozen=True):
    """A seat became the dog."""

    seat: int

    beat = Beat.CAST

    def apply(self, state: HeroDog) -> HeroDog:
        return state.named(self.seat, "Hero Dog")

    def tell(self) -> Text:
        return f"{player(self.seat)} is the star, the director and the head writer, and is a dog."


class AnswerPitched(Event[HeroDog], frozen=True):
    """A writer put an answer before the dog."""

    pitch: Pitch

    beat = Beat.BOOKKEEPING

    def apply(self, state: HeroDog) -> HeroDog:
        return replace(state, pitches=self.pitch.number, pending=(*state.pending, self.pitch))

    def tell(self) -> Text:
        return f"{who(self.pitch.seat)} pitches {self.pitch.question.label}: {self.pitch.label}."


class PitchAccepted(Event[HeroDog], frozen=True):
    """The dog approved an answer, which closed its question. Other pitches for it lapsed."""

    pitch: Pitch
    reaction: Line | None

    tension = -1

    def apply(self, state: HeroDog) -> HeroDog:
        question = self.pitch.question
        pending = tuple(each for each in state.pending if each.question is not question)
        return replace(state, pending=pending, approved=put(state.approved, question, self.pitch))

    def tell(self) -> Text:
        return f"{_hearing(self.pitch, self.reaction)} It goes on the board."


class PitchRejected(Event[HeroDog], frozen=True):
    """The dog turned an answer down."""

    pitch: Pitch
    reaction: Line | None

    tension = 1

    def apply(self, state: HeroDog) -> HeroDog:
        question = self.pitch.question
        rejections = put(state.rejections, question, state.rejections.get(question, 0) + 1)
        return replace(state, pending=without(state.pending, self.pitch), rejections=rejections)

    def tell(self) -> Text:
        return f"{_hearing(self.pitch, self.reaction)} That is a no."


def _hearing(pitch: Pitch, reaction: Text | None) -> Text:
    deed = "holds up a drawing" if pitch.drawing else "suggests"
    idea = saying(f"For {pitch.question.label}, {who(pitch.seat)} {deed}", pitch.text)
    return f"{idea} {reaction}." if reaction else idea


class EpisodePitched(Event[HeroDog], frozen=True):
    """A writer presented the whole episode to the dog."""

    seat: int
    text: Passage | None

    tension = 2

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} stands up, and takes it from the top", self.text)


class WriterFired(Event[HeroDog], frozen=True):
    """The dog fired the writer in `seat`, who is to be the dog next time."""

    seat: int
    reaction: Line | None

    beat = Beat.TURNING_POINT
    tension = 2

    def apply(self, state: HeroDog) -> HeroDog:
        return replace(state, fired=self.seat)

    def tell(self) -> Text:
        manner = f"{self.reaction}. " if self.reaction else ""
        return f"{manner}{who(self.seat)} is fired. No reason is given."
