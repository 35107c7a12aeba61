"""The journal's entries: answers, rolled tales and rewrites."""

from typing import Annotated

from domain.core import Beat, Command, Event, Kind, Passage, Play, Text, Value, ask, replace
from domain.games.lycantree.lists import TOPICS, MemberQuestion, PackQuestion, Section
from domain.games.lycantree.state import ROLLS, YOU, Entry, Lycantree, Result, answers_about
from domain.mechanics import dice, flow


class QuestionAnswered(Event[Lycantree], frozen=True):
    """A question about a member, or about the pack, was answered."""

    subject: Text
    entry: Entry

    beat = Beat.KEEPSAKE

    def apply(self, state: Lycantree) -> Lycantree:
        return state.adding(self.entry)

    def tell(self) -> Text:
        return f"Of {self.subject}: {self.entry.label} {self.entry.text}."


class AnswerPrompt(Command[Lycantree], frozen=True):
    """Answer any of the questions about this wolf. You can come back for the rest."""

    member: Annotated[int, ask("Which wolf?")]
    duty: Annotated[Passage, ask(MemberQuestion.DUTY.label)] | None = None
    character: Annotated[Passage, ask(MemberQuestion.CHARACTER.label)] | None = None
    trust: Annotated[Passage, ask(MemberQuestion.TRUST.label)] | None = None
    bond: Annotated[Passage, ask(MemberQuestion.BOND.label)] | None = None

    refusal = "Each member has four questions, answered once the pack is named."

    def decide(self, play: Play[Lycantree]) -> None:
        _answer(play, self, self.member)
        if self.member != YOU and not play.state.unanswered(self.member):
            name = play.state.subject(self.member)
            roll(
                play,
                Section.DEEDS,
                self.member,
                f"the deeds of {name}",
                f"Three tales are told of {name}",
            )


class AnswerForPack(Command[Lycantree], frozen=True):
    """Answer any of the questions about the pack. The last answer rolls three tales."""

    renown: Annotated[Passage, ask(PackQuestion.RENOWN.label)] | None = None
    mark: Annotated[Passage, ask(PackQuestion.MARK.label)] | None = None
    laws: Annotated[Passage, ask(PackQuestion.LAWS.label)] | None = None
    ambition: Annotated[Passage, ask(PackQuestion.AMBITION.label)] | None = None

    button = "Write about the pack"
    refusal = "The pack’s four questions come after every member’s answers and deeds."

    def decide(self, play: Play[Lycantree]) -> None:
        _answer(play, self, None)
        if not play.state.unanswered(None):
            roll(
                play,
                Section.PACK_EVENTS,
                None,
                "the pack’s past",
                "Three tales are told of them all",
            )


def _answer(
    play: Play[Lycantree], answers: AnswerPrompt | AnswerForPack, member: int | None
) -> None:
    """Each question's key is the name of the field that answers it."""
    for question in play.state.unanswered(member):
        if text := getattr(answers, question):
            entry = Entry(answers_about(member), member, question.value, text)
            play.emit(QuestionAnswered(play.state.subject(member), entry))


class OccasionsRolled(Event[Lycantree], frozen=True):
    """Three results were rolled on one list, and wait to be written up."""

    lead: Text
    entries: tuple[Entry, ...]

    def apply(self, state: Lycantree) -> Lycantree:
        return state.adding(*self.entries)

    def tell(self) -> Text:
        results = (entry.label[0].lower() + entry.label[1:] for entry in self.entries)
        return f"{self.lead}: {'; '.join(results)}."


def roll(
    play: Play[Lycantree], section: Section, member: int | None, purpose: Text, lead: Text
) -> None:
    topics = list(TOPICS[section])
    faces = dice.pool(play, ROLLS, purpose, seat=play.seat, sides=len(topics))
    entries = tuple(Entry(section, member, topics[face - 1].value) for face in faces)
    play.emit(OccasionsRolled(lead, entries))


class EventTold(Event[Lycantree], frozen=True):
    """A rolled result was written up."""

    entry: int
    label: Text
    text: Passage

    beat = Beat.KEEPSAKE

    def apply(self, state: Lycantree) -> Lycantree:
        return state.writing(self.entry, self.text)

    def tell(self) -> Text:
        return f"{self.label}: {self.text}."


class WriteUp(Value, frozen=True):
    """The story of one rolled result."""

    entry: Annotated[int, ask("Which tale?")]
    text: Annotated[Passage, ask("How does the story go? Bend it, and tie it to the others.")]


class TellEvent(Command[Lycantree], frozen=True):
    """Write the story behind one or more of the tales that were rolled."""

    write_ups: Annotated[tuple[WriteUp, ...], ask("Which tales do you tell now?")]

    refusal = "Only a result that has been rolled, and not yet told, is written up."
    bot_weight = 3

    def decide(self, play: Play[Lycantree]) -> None:
        for each in self.write_ups:
            play.emit(EventTold(each.entry, play.state.entries[each.entry].label, each.text))


class EntryRevised(Event[Lycantree], frozen=True):
    """An entry was rewritten."""

    entry: int
    label: Text
    text: Passage

    beat = Beat.KEEPSAKE

    def apply(self, state: Lycantree) -> Lycantree:
        return replace(state.writing(self.entry, self.text), revisions=state.revisions + 1)

    def tell(self) -> Text:
        return f"The entry “{self.label}” now reads: {self.text}."


class ReviseEntry(Command[Lycantree], frozen=True):
    """Rewrite an entry. Nothing is rolled again."""

    entry: Annotated[int, ask("Which entry?")]
    text: Annotated[Passage, ask("What should it say?")]

    button = "Rewrite an entry"
    refusal = "An entry is rewritten after it has been written."
    action_kind = Kind.EXTRA
    bot_weight = 0.04

    def decide(self, play: Play[Lycantree]) -> None:
        play.emit(EntryRevised(self.entry, play.state.entries[self.entry].label, self.text))


class CloseJournal(Command[Lycantree], frozen=True):
    """End the game. Until all three visions are written, that leaves the journal unfinished."""

    button = "Close the journal"
    refusal = "A journal is closed while it is open."

    def decide(self, play: Play[Lycantree]) -> None:
        flow.end(play, Result.FUTURE_TOLD if play.state.is_complete else Result.LEFT_UNFINISHED)
