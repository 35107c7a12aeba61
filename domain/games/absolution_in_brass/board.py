from collections.abc import Iterator

from domain.core import Text, everyone, who
from domain.core.widgets import (
    Item,
    Link,
    ListWidget,
    Node,
    PromptWidget,
    WebWidget,
    Widget,
    plain_list,
    sheet,
)
from domain.games.absolution_in_brass.lists import ECHOES, LANDSCAPES
from domain.games.absolution_in_brass.state import Absolution, Crossing, Phase


def board(state: Absolution, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if state.phase is Phase.SETUP:
        yield sheet(
            "What other soldiers run on", {fuel.label: echo for fuel, echo in ECHOES.items()}
        )
    if state.phase is Phase.FIRST_SHARD or (
        state.phase is Phase.CAMP and not state.is_bound_for_battle
    ):
        ahead = (f"{shard.label}. {LANDSCAPES[shard]}" for shard in state.next_shards)
        yield plain_list("The Shards ahead", ahead)
    if state.crossings:
        yield march(state)
        turns = (
            Item(who(seat), "none" if seat in state.never_wronged else "done")
            for seat in state.everyone
        )
        yield ListWidget("Who has been Wronged", tuple(turns))
    if state.forgiven_by:
        yield pardons(state)
    yield from (_sheet(state, seat) for seat in sorted(state.band))


def march(state: Absolution) -> ListWidget:
    steps = (
        Item(_step(each), "done" if each.capability else "current") for each in state.crossings
    )
    return ListWidget("The march", tuple(steps))


def pardons(state: Absolution) -> WebWidget:
    nodes = tuple(Node(str(seat), who(seat)) for seat in state.everyone)
    links = tuple(
        Link(str(judge), str(seat), "forgave", "positive")
        if judge in forgivers
        else Link(str(judge), str(seat), "did not forgive", "negative")
        for seat, forgivers in sorted(state.forgiven_by.items())
        for judge in state.others(seat)
    )
    return WebWidget("Who forgave whom", nodes, links)


def _step(crossing: Crossing) -> Text:
    lead = f"{crossing.shard.label}: {who(crossing.wronged)}"
    if crossing.censured is None:
        return f"{lead} is the Wronged."
    price = f", who gave up {crossing.capability}" if crossing.capability else ""
    return f"{lead} censured {who(crossing.censured)}{price}."


def _prompt(state: Absolution) -> PromptWidget:
    match state.phase:
        case Phase.SETUP:
            return PromptWidget(
                "The Fused",
                "The Wicked Choir screamed, and Heaven came down in pieces. You were killed, and"
                " rebuilt in brass to fight against your own kind. Little is left of who you were,"
                " except that you knew each other. Each of you makes one of the Fused.",
            )
        case Phase.FIRST_SHARD:
            return PromptWidget(
                "Setting out",
                "Shards of Heaven lie between you and the Final Battle. Anyone may propose which"
                " to cross first, and who is Wronged there.",
            )
        case Phase.CAMP:
            return PromptWidget("Camp", _in_camp(state))
        case Phase.BATTLE:
            pleader = who(state.pleader)
            return PromptWidget(
                "The Final Battle",
                f"Each of the others answers {pleader}. Two yeses mean freedom."
                if state.ballots
                else f"{pleader} gives one detail of the battle, and asks to be forgiven.",
            )
        case Phase.FATES:
            return PromptWidget(
                "The last moment",
                "Those who are free each recall one joy. Those who are not tell the last thing"
                " that they feel as themselves. Leave the battle itself untold.",
            )
        case _:
            return PromptWidget(state.here.shard.label, _at_shard(state))


def _at_shard(state: Absolution) -> Text:
    here, wronged = state.here, who(state.here.wronged)
    if here.censured is not None:
        return f"{who(here.censured)} is censured, and must pay in body for the band’s crossing."
    if state.phase is Phase.ARRIVAL:
        return f"{LANDSCAPES[here.shard]} {wronged} is the Wronged, and describes its dangers."
    if state.phase is Phase.MEMORIES:
        return (
            f"Something here brings back what you did to {wronged}. Still to confess:"
            f" {everyone(state.yet_to_confess)}."
        )
    return f"{wronged} has seen every memory, and now censures the worst offender."


def _in_camp(state: Absolution) -> Text:
    assert state.here.censured is not None
    rest = "Oil the joints and rest the flesh. Anyone may help another."
    leader = who(state.here.censured)
    if state.yet_to_camp:
        return f"{rest} Still to tell a hardship: {everyone(state.yet_to_camp)}."
    if state.is_bound_for_battle:
        return f"{rest} All have been Wronged, so {leader} may lead the band to the Final Battle."
    return f"{rest} {leader} is Wronged next, and picks the Shard."


def _sheet(state: Absolution, seat: int) -> Widget:
    fused = state.band[seat]
    rows: dict[Text, object] = {
        "Driven in life by": fused.fuel,
        "Runs on": fused.substance,
        "Carries": fused.possession,
        "Limitation": fused.limitation,
    }
    rows.update((f"Lost at {each.shard.label}", each.capability) for each in state.sacrifices(seat))
    if state.phase is Phase.FATES:
        rows["Fate"] = "free" if state.is_freed(seat) else "enslaved"
    return sheet(who(seat), rows, seat=seat)
