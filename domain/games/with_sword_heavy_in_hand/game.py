from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from domain.core import Game, Offer, OneOf, SomeOf, Text, Value, flag, labelled, optional
from domain.core.widgets import (
    ClockWidget,
    Item,
    ListWidget,
    PromptWidget,
    Widget,
    plain_list,
    sheet,
)
from domain.games.with_sword_heavy_in_hand import meeting, pair, road
from domain.games.with_sword_heavy_in_hand.about import ABOUT
from domain.games.with_sword_heavy_in_hand.guide import GUIDE, advice
from domain.games.with_sword_heavy_in_hand.road import RerollMemory, Travel, WriteLetter
from domain.games.with_sword_heavy_in_hand.samples import SAMPLES
from domain.games.with_sword_heavy_in_hand.state import (
    LETTERS,
    QUESTIONS_A_LETTER,
    Journey,
    Location,
    Memory,
    Phase,
    Question,
    Result,
    Stop,
)
from domain.games.with_sword_heavy_in_hand.telling import telling
from domain.mechanics import dice, flow, lists


class Measures(Value, frozen=True):
    """The figures of one journey, in which an entry is a location or a memory."""

    letters: int
    locations: Annotated[
        tuple[Location, ...], labelled("Location visited", length="Locations visited")
    ]
    distinct_memories: int
    question_uses: Annotated[dict[Question, int], labelled("Times answered: {key}")]
    entries_rolled: Annotated[int, labelled("Locations and memories rolled")]
    entries_picked: Annotated[int, labelled("Locations and memories picked")]


class Rules(Game[Journey]):
    about = ABOUT
    mechanics = (dice, flow)
    rule_modules = (meeting, pair, road)
    results = Result
    samples = SAMPLES
    guide = GUIDE
    advice = staticmethod(advice)
    telling = staticmethod(telling)

    def offers(self, state: Journey, seat: int) -> Iterator[Offer]:
        match state.phase:
            case Phase.WARRIOR:
                yield Offer(pair.CreateCharacter)
            case Phase.COMPANION:
                yield Offer(pair.CreateCompanion)
            case Phase.ROAD:
                new = lists.choice(Location, taken=state.visited, why="You have been there.")
                yield Offer(Travel, location=new, memory=lists.choice(Memory))
            case Phase.LETTER:
                why = "A letter answers exactly two different questions."
                two = SomeOf(OneOf(Question), QUESTIONS_A_LETTER, QUESTIONS_A_LETTER, why)
                yield Offer(WriteLetter, questions=two)
                if state.may_reroll:
                    yield Offer(RerollMemory)
            case Phase.MEETING:
                letters = {n: _title(stop) for n, stop in enumerate(state.stops, start=1)}
                yield Offer(meeting.MeetCompanion, letter=optional(OneOf(letters)))
            case Phase.CHOICE:
                blade = flag(0.5, labels={True: "I raise it", False: "I let it hang"})
                yield Offer(meeting.Decide, raise_blade=blade)

    def board(self, state: Journey, viewer: int | None) -> Iterator[Widget]:
        if state.phase is Phase.LETTER:
            yield PromptWidget(_title(state.stops[-1]), state.phase.label)
            yield plain_list("Questions", (question.label for question in Question))
        else:
            yield PromptWidget(f"The {state.phase}", state.phase.label)
        yield ClockWidget("Letters", len(state.letters), LETTERS)
        road = (Item(each.label, "done" if each in state.visited else "none") for each in Location)
        yield ListWidget("Places", tuple(road))
        if me := state.warrior:
            rows: dict[Text, object] = {
                "Sword": me.sword,
                "At stake": me.stake,
                "Why you still care": me.care,
            }
            yield sheet(me.name, rows, seat=0)
        if them := state.companion:
            yield sheet(them.name, {"Bond": them.bond, "Rift": them.rift, "Threat": them.threat})
        for stop, letter in zip(state.stops, state.letters, strict=False):
            yield sheet(_title(stop), {"It reads": letter.text})

    def measures(self, state: Journey) -> Measures:
        uses = Counter(question for letter in state.letters for question in letter.questions)
        rolled = [by for stop in state.stops for by in (stop.location_rolled, stop.memory_rolled)]
        return Measures(
            letters=len(state.letters),
            locations=state.visited,
            distinct_memories=len({stop.memory for stop in state.stops}),
            question_uses={question: uses[question] for question in Question},
            entries_rolled=rolled.count(True),
            entries_picked=rolled.count(False),
        )


GAME = Rules()


def _title(stop: Stop) -> Text:
    assert stop.memory
    return f"From {stop.location.label}, remembering {stop.memory.label}"
