from collections.abc import Iterable, Iterator

from domain.core import Text, count
from domain.core.widgets import (
    ClockWidget,
    Item,
    Link,
    ListWidget,
    Node,
    PromptWidget,
    Row,
    SheetWidget,
    WebWidget,
    Widget,
)
from domain.games.lycantree.lists import MemberQuestion, PackQuestion, Section
from domain.games.lycantree.state import ROLLS, YOU, Entry, Lycantree, Phase

_PROMPTS = {
    Phase.PACK: PromptWidget(
        "Your pack",
        "You are the youngest of a long-lived family of werewolves, and you mean to learn how it"
        " came to be. Name its members: yourself, your maternal parent, and one to three more, with"
        " a sibling, aunt or uncle among them. Draw the tree as oak or as diagram, as you please.",
    ),
    Phase.MEMBERS: PromptWidget(
        "The wolves, one by one",
        "Ask around, and read their old diaries. Answer four questions about each member, yourself"
        " too. The fourth answer about anyone else turns up three deeds for you to tell.",
    ),
    Phase.PACK_STORY: PromptWidget(
        "The pack as one",
        "Answer four questions about the whole family. Then tell the three things that the dice"
        " say you all lived through.",
    ),
    Phase.FUTURE: PromptWidget(
        "Your future",
        "The tree shows you three visions. Make of them what you will, drawing on all that you have"
        " learned. When they are written, close the journal.",
    ),
}
_LIMITS = PromptWidget(
    "The limits",
    "Incest, child abuse and sexual abuse have no place among these wolves. Keep a safety tool to"
    " hand: you can pause, or rewrite any entry, whenever you need to.",
)


def board(state: Lycantree, viewer: int | None) -> Iterator[Widget]:
    yield _PROMPTS[state.phase]
    if state.phase is Phase.PACK:
        yield _LIMITS
    else:
        members = len(state.pack)
        whole = members * len(MemberQuestion) + len(PackQuestion) + ROLLS * (members + 1)
        yield ClockWidget("Entries written", len(state.entries) - len(state.untold), whole)
        if owed := tuple(_owed(state)):
            yield ListWidget("Still to write", owed)
    yield from journal(state)


def journal(state: Lycantree) -> Iterator[Widget]:
    past = [entry for entry in state.entries if entry.section is not Section.VISIONS]
    pages = [
        _page(wolf.label, (entry for entry in past if entry.member == member))
        for member, wolf in enumerate(state.pack)
    ]
    pages.append(_page("The pack", (entry for entry in past if entry.member is None)))
    pages.append(
        _page("The future", (each for each in state.entries if each.section is Section.VISIONS))
    )
    yield from (page for page in pages if page.rows)
    if state.pack or state.relatives:
        yield _family(state)


def _page(title: Text, entries: Iterable[Entry]) -> SheetWidget:
    """The questions as they are listed, whichever was answered first, and then what was rolled."""
    places = {each.value: place for place, each in enumerate((*MemberQuestion, *PackQuestion))}
    ordered = sorted(entries, key=lambda entry: places.get(entry.topic, len(places)))
    return SheetWidget(title, tuple(Row(each.label, each.text) for each in ordered if each.text))


def _owed(state: Lycantree) -> Iterator[Item]:
    for entry in state.untold.values():
        yield Item(f"Of {state.subject(entry.member)}: {entry.label}", "current")
    for member in range(len(state.pack)) if state.phase is Phase.MEMBERS else [None]:
        if questions := state.unanswered(member):
            yield Item(f"Of {state.subject(member)}: {count(len(questions), 'question')}")


def _family(state: Lycantree) -> WebWidget:
    kin: list[tuple[Text, Text]]
    kin = [(wolf.name, wolf.kinship.label) for wolf in state.pack[YOU + 1 :]]
    kin += [(relative.label, relative.kinship) for relative in state.relatives]
    you = Node("you", state.pack[YOU].name if state.pack else "You")
    nodes = (Node(str(number), name) for number, (name, _) in enumerate(kin))
    links = (Link(you.id, str(number), kinship) for number, (_, kinship) in enumerate(kin))
    return WebWidget("The family", (you, *nodes), tuple(links))
