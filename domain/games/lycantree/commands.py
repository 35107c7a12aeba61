from typing import Annotated

from domain.core import Command, Kind, Name, Passage, Play, Text, Value, ask
from domain.games.lycantree import events
from domain.games.lycantree.lists import TOPICS, Absence, MemberQuestion, PackQuestion, Section
from domain.games.lycantree.state import (
    MOST_RELATIVES,
    ROLLS,
    YOU,
    Age,
    Entry,
    Lycantree,
    Phase,
    Relative,
    Result,
    Wolf,
    answers_about,
)
from domain.mechanics import dice, flow


class CreatePack(Command[Lycantree], frozen=True):
    """Names the three to five wolves of your pack."""

    you: Annotated[Wolf, ask("You, the youngest")]
    parent: Annotated[Wolf, ask("Your maternal parent")]
    kin: Annotated[tuple[Wolf, ...], ask("The rest, with a sibling, aunt or uncle among them")]

    button = "Name your pack"
    refusal = "The pack is made once, and then stays as it is."

    def decide(self, play: Play[Lycantree]) -> None:
        play.emit(events.PackCreated(play.seat, (self.you, self.parent, *self.kin)))
        flow.start_phase(play, Phase.MEMBERS, chapter="What the tree remembers")


class AddRelative(Command[Lycantree], frozen=True):
    """Adds someone to the tree who is dead, or outside the pack."""

    name: Annotated[Name, ask("Who?")]
    kinship: Annotated[Name, ask("What are they to you?")]
    absence: Annotated[Absence, ask("Why do they not run with you?")]
    age: Annotated[Age, ask("How old are they, or were they?")] | None = None

    button = "Add a relative"
    refusal = f"Up to {MOST_RELATIVES} relatives are added, while the journal is open."
    action_kind = Kind.EXTRA
    bot_weight = 0.08

    def decide(self, play: Play[Lycantree]) -> None:
        play.emit(events.RelativeAdded(Relative(self.name, self.kinship, self.absence, self.age)))


class AnswerPrompt(Command[Lycantree], frozen=True):
    """Answers one or more of the four questions about a member."""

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
    """Answers one or more of the four questions about the whole pack."""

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


class WriteUp(Value, frozen=True):
    """The story of one rolled result."""

    entry: Annotated[int, ask("Which result?")]
    text: Annotated[Passage, ask("How does the story go? Bend it, and tie it to the others.")]


class TellEvent(Command[Lycantree], frozen=True):
    """Writes up one or more of three results that were rolled together."""

    write_ups: tuple[WriteUp, ...]

    refusal = "Only a result that has been rolled, and not yet told, is written up."
    bot_weight = 3

    def decide(self, play: Play[Lycantree]) -> None:
        for each in self.write_ups:
            play.emit(events.EventTold(each.entry, play.state.entries[each.entry].label, each.text))


class ReviseEntry(Command[Lycantree], frozen=True):
    """Rewrites an entry. Nothing is rolled again."""

    entry: Annotated[int, ask("Which entry?")]
    text: Annotated[Passage, ask("What should it say?")]

    button = "Rewrite an entry"
    refusal = "An entry is rewritten after it has been written."
    action_kind = Kind.EXTRA
    bot_weight = 0.04

    def decide(self, play: Play[Lycantree]) -> None:
        play.emit(events.EntryRevised(self.entry, play.state.entries[self.entry].label, self.text))


class CloseJournal(Command[Lycantree], frozen=True):
    """Ends the game. Before the third vision is written, that leaves the journal unfinished."""

    button = "Close the journal"
    refusal = "A journal is closed while it is open."

    def decide(self, play: Play[Lycantree]) -> None:
        flow.end(play, Result.FUTURE_TOLD if play.state.is_complete else Result.LEFT_UNFINISHED)


def roll(
    play: Play[Lycantree], section: Section, member: int | None, purpose: Text, lead: Text
) -> None:
    topics = list(TOPICS[section])
    faces = dice.pool(play, ROLLS, purpose, seat=play.seat, sides=len(topics))
    entries = tuple(Entry(section, member, topics[face - 1].value) for face in faces)
    play.emit(events.OccasionsRolled(lead, entries))


def _answer(
    play: Play[Lycantree], answers: AnswerPrompt | AnswerForPack, member: int | None
) -> None:
    """Each question's key is the name of the field that answers it."""
    for question in play.state.unanswered(member):
        if text := getattr(answers, question):
            entry = Entry(answers_about(member), member, question.value, text)
            play.emit(events.QuestionAnswered(play.state.subject(member), entry))
