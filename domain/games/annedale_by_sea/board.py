from collections.abc import Iterator

from domain.core import Text, everyone, known, listing, sentence, who
from domain.core.prose import excerpted
from domain.core.widgets import (
    CanvasWidget,
    Item,
    ListWidget,
    PromptWidget,
    Widget,
    plain_list,
    sheet,
)
from domain.games.annedale_by_sea.lists import LIVES, Topic, prompt_of
from domain.games.annedale_by_sea.state import Annedale, Letter, Phase
from domain.mechanics import cards


def board(state: Annedale, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if viewer is not None and viewer in state.writers and (drawn := state.prompts(viewer)):
        mine = state.writers[viewer]
        for card in drawn:
            lens = f"How does that sit with someone who is {mine.nature.label}?"
            yield PromptWidget(
                f"The {cards.name_of(card)}", f"{prompt_of(mine.friend, card)} {lens}"
            )
        yield cards.widget("Your cards for this letter", drawn, viewer)
    yield from (_letter(letter) for letter in reversed(state.letters))
    yield from _sketches(state)
    yield _forbidden(state)
    if state.welcome:
        yield plain_list("Welcome topics", state.welcome)
    for seat, writer in sorted(state.writers.items()):
        rows: dict[Text, object] = {"So far": LIVES[writer.friend]}
        if natures := known(state.natures):
            rows["All along"] = natures[seat]
        else:
            rows["Privately"] = known(writer.nature)
        asker = who(state.left_of(seat))
        rows.update(
            (f"{asker} asked “{each.question}”", each.text)
            for each in state.answers
            if each.seat == seat
        )
        yield sheet(who(seat), rows, seat=seat)


def bundle(state: Annedale) -> Iterator[Widget]:
    """What is kept with the letters, which are the recap's chapters."""
    yield from _sketches(state)
    yield plain_list("What the cards said", (prompt.label for prompt in state.revealed))
    # A player's own topic may be forbidden for their safety, and a recap can be published.
    yield plain_list("Left unwritten", (topic.label for topic in Topic if topic in state.forbidden))


def _prompt(state: Annedale) -> PromptWidget:
    if state.phase is Phase.CHARACTERS:
        return PromptWidget(
            "Two friends",
            "Marnie stayed in Annedale-by-Sea. Ridley has just left for the Big City, a day’s"
            " journey off. Claim one, and privately pick two words that always hold for them and"
            " one that never does.",
        )
    if state.phase is Phase.TOPICS:
        return PromptWidget(
            "What can be said",
            "Agree on one forbidden topic to lift, and on who writes first. At any time you may"
            " forbid another, or name one that you would welcome.",
        )
    if state.phase is Phase.QUESTIONS:
        waiting = everyone(state.yet_to_answer)
        return PromptWidget(
            "Before the first letter",
            f"Each friend has three questions for the other. Still to answer: {waiting}.",
        )
    due = everyone([] if state.turn is None else [state.turn])
    # A short view drops the list of topics once there are a few letters, but never the prompt.
    topics = listing((excerpted(topic.label) for topic in state.forbidden), "or")
    if state.phase is Phase.PARTING:
        return PromptWidget(
            "The last letters",
            f"{due} writes for the last time. Whatever the true reason for stopping, leave it out."
            f" Do not mention {topics}.",
        )
    return PromptWidget(
        f"Letter {len(state.letters) + 1}",
        f"It is for {due} to write, and there is no hurry. Lies are allowed, but do not"
        f" mention {topics}.",
    )


def _forbidden(state: Annedale) -> ListWidget:
    items = [Item(topic.label) for topic in state.forbidden]
    if state.lifted and state.lifted not in state.forbidden:
        items.append(Item(f"{state.lifted.label} (lifted)", "done"))
    return ListWidget("Forbidden topics", tuple(items))


def _title(letter: Letter) -> Text:
    return f"letter {letter.number}, from {who(letter.seat)}"


def _letter(letter: Letter) -> Widget:
    return sheet(sentence(_title(letter)), {"It reads": letter.text, "Enclosed": letter.enclosure})


def _sketches(state: Annedale) -> Iterator[CanvasWidget]:
    for letter in state.letters:
        if letter.sketch:
            yield CanvasWidget(
                f"The sketch in {_title(letter)}", f"letter_{letter.number}", letter.sketch
            )
