from collections.abc import Iterable, Iterator
from itertools import pairwise

from domain.core import Text, player, sentence, who
from domain.core.widgets import Item, Link, ListWidget, Node, PromptWidget, WebWidget, Widget, sheet
from domain.games.van_goghs_ear.state import ROUNDS, Exchange, Phase


def board(state: Exchange, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if state.backdrop:
        yield PromptWidget("The setting", f"This is {state.backdrop.description}.")
    for seat in state.everyone:
        if seat in state.characters:
            yield _sheet(state, seat)
        elif ideas := state.ideas.get(seat):
            yield sheet(
                f"Ideas for {player(seat)}",
                {sentence(column.label): idea for column, idea in ideas.items()},
                seat=seat,
            )
    if state.gifts:
        yield _ledger(state)
    if state.connections:
        ties = (Link(str(each.seat), str(each.neighbour), each.text) for each in state.connections)
        yield _web(state, "Connections", ties)


def keepsake(state: Exchange) -> Iterator[Widget]:
    givings = (
        Link(str(giver), str(receiver), gift.what, "negative" if gift.ruined else "positive")
        for gift in state.gifts
        for giver, receiver in pairwise(gift.hands)
    )
    yield _web(state, "Who gave what to whom", givings)
    if state.gifts:
        yield sheet(
            "What they have to show for it",
            {who(seat): _haul(state, seat) for seat in state.everyone},
        )


def _prompt(state: Exchange) -> PromptWidget:
    match state.phase:
        case Phase.SETTING if state.ballots and state.proposal:
            return PromptWidget("Time and place", f"The proposal is {state.proposal.description}.")
        case Phase.SETTING:
            idea = f" The cards suggest {state.setting_idea}." if state.setting_idea else ""
            return PromptWidget(
                "Time and place",
                f"Anyone may propose a setting. It decides what there is to give.{idea}",
            )
        case Phase.CHARACTERS:
            return PromptWidget(
                "Characters",
                "Make someone with a great deal to lose. Draw cards if you want ideas.",
            )
        case Phase.CONNECTIONS:
            return PromptWidget(
                "Connections",
                "Settle with each neighbour what you are to each other. One of you records it.",
            )
        case Phase.GIVING:
            assert state.turn is not None
            receiver = state.characters[state.receiver_from(state.turn)]
            return PromptWidget(
                f"Gift {state.givings + 1} of {ROUNDS * state.seats}",
                f"{who(state.turn)} gives to {receiver.name}, who loves {receiver.love.label} and"
                f" prizes {receiver.possession.label}. Make it perfect, and make it hurt to give.",
            )
        case Phase.REFLECTION:
            return PromptWidget(
                "Taking stock",
                "The wrapping is off. Each player says who did well, and who paid most.",
            )


def _sheet(state: Exchange, seat: int) -> Widget:
    each = state.characters[seat]
    prized = "Prized, and ruined" if seat in state.bereft else "Prizes"
    return sheet(
        who(seat),
        {
            "Role": each.role,
            "Defining trait": each.trait,
            "Loves": each.love,
            prized: each.possession,
        },
        seat=seat,
    )


def _ledger(state: Exchange) -> ListWidget:
    items = (
        Item(f"{' to '.join(map(who, gift.hands))}: {gift.what}", "done" if gift.ruined else "none")
        for gift in state.gifts
    )
    return ListWidget("Presents, with the ruined ones ticked", tuple(items))


def _web(state: Exchange, title: Text, links: Iterable[Link]) -> WebWidget:
    return WebWidget(
        title, tuple(Node(str(seat), who(seat)) for seat in state.everyone), tuple(links)
    )


def _haul(state: Exchange, seat: int) -> Text:
    held = [
        f"{gift.what} (ruined)" if gift.ruined else gift.what
        for gift in state.gifts
        if gift.holder == seat
    ]
    return "; ".join(held) or "nothing at all"
