from collections.abc import Iterator
from itertools import chain

from domain.core import Text, count, everyone, listing, sentence, who
from domain.core.widgets import (
    ClockWidget,
    DiceWidget,
    Link,
    Node,
    PromptWidget,
    WebWidget,
    Widget,
    plain_list,
    sheet,
)
from domain.games.hammer_of_the_earth.lists import (
    THEORIES,
    USES,
    Faction,
    about_faction,
)
from domain.games.hammer_of_the_earth.resting import tally
from domain.games.hammer_of_the_earth.state import (
    HOURS,
    OPTIONS_EACH,
    PLANNING_RESPONSIBILITY,
    Expedition,
    Leg,
    Phase,
    Price,
)


def board(state: Expedition, viewer: int | None) -> Iterator[Widget]:
    yield PromptWidget(sentence(state.phase.label), _asked(state))
    if state.obstacle:
        yield PromptWidget("The obstacle", state.obstacle.text)
    if attempt := state.attempt:
        yield DiceWidget(f"{attempt.trait.label}, as it stands", 6, attempt.faces, attempt.seat)
    if viewer is not None and (bid := state.bids.get(viewer)):
        yield sheet("Your sealed bid", {"Hours": bid.hours, "Clears": tally(bid.marks)})
    if HOURS in state.clocks:
        yield ClockWidget(
            "Hours to spare (below 0, the city dies)", max(state.hours, 0), state.clocks[HOURS].size
        )
    if state.phase is Phase.OUTRIDERS:
        yield _factions()
        yield plain_list("Why the Ruin spares the tracks, some say", THEORIES)
    if state.divined:
        yield _opportunities(state)
    yield from (_sheet(state, seat, seat == viewer) for seat in sorted(state.outriders))
    if state.legs:
        yield plain_list("The Navigator’s log", chain.from_iterable(map(_log_entries, state.legs)))
    yield from _ties(state)


def keepsake(state: Expedition) -> Iterator[Widget]:
    if state.chosen and state.legs:
        yield plain_list(f"The Navigator’s log: to {state.chosen.label}", _account(state))
    yield from _ties(state)


def _account(state: Expedition) -> Iterator[Text]:
    """Where the Hours went."""
    for seat in sorted(state.outriders):
        if attempts := [leg.attempt for leg in state.legs if leg.attempt.seat == seat]:
            delay = sum(each.delay for each in attempts)
            lost = count(delay, "Hour") if delay else "no time"
            died = " The last cost their Life." if attempts[-1].life_spent else ""
            yield f"{who(seat)} met {count(len(attempts), 'obstacle')}, and lost {lost}.{died}"
    if rested := sum(leg.rested or 0 for leg in state.legs):
        yield f"The group rested for {count(rested, 'Hour')}."


def _ties(state: Expedition) -> Iterator[Widget]:
    if state.outriders:
        nodes = tuple(Node(str(seat), who(seat)) for seat in state.players)
        links = tuple(
            Link(str(seat), str(other), tie)
            for seat in sorted(state.outriders)
            for other, tie in state.outriders[seat].ties.items()
        )
        yield WebWidget("What they are to each other", nodes, links)


def _asked(state: Expedition) -> Text:
    if state.phase is Phase.OUTRIDERS:
        return (
            "A vine called the Creeping Ruin has pulled down all that people built, except for one"
            " city on rails, which lives only while it moves. Its fuel is nearly gone. Everyone but"
            " the Navigator makes an Outrider to fetch more."
        )
    if state.phase is Phase.PLANNING and not state.chosen:
        return (
            "The city’s fuel is nearly gone, and the stars show three places where more may lie."
            " Talk them over. The Navigator records the one that you choose."
        )
    if state.phase is Phase.PLANNING:
        return (
            f"Someone must take {PLANNING_RESPONSIBILITY} Responsibility for this plan. An Outrider"
            " may volunteer, or the Navigator draws lots."
        )
    if state.phase is Phase.RESTING:
        return (
            "Bid Hours in secret, clearing a mark for each. The group loses the top bid, and its"
            " bidder takes their lead over the next as Responsibility. Still to bid:"
            f" {everyone(state.yet_to_bid)}."
        )
    if state.verdict:
        return (
            f"{sentence(state.verdict.label)} The city holds {everyone(state.accountable)} to"
            " account. Look back if you wish, and then the Navigator ends the game."
        )
    return _on_the_journey(state)


def _on_the_journey(state: Expedition) -> Text:
    if attempt := state.attempt:
        price = "an Option" if state.outriders[attempt.seat].price is Price.OPTION else "their Life"
        return (
            f"{who(attempt.seat)} may lose {count(attempt.delay, 'Hour')} and take as much"
            f" Responsibility, or spend {price} to reroll every 1."
        )
    if state.obstacle:
        facing = state.obstacle.facing
        roller = "Any living Outrider" if facing is None else who(facing)
        return f"{roller} picks a trait and rolls. Each mark adds a die; each 1 costs an Hour."
    if state.ballots:
        return "The living Outriders vote on whether to rest."
    if not state.legs:
        return "The Outriders leave the train. The Navigator poses the first obstacle."
    rest = " An Outrider may propose a rest first." if state.may_rest else ""
    return f"The Navigator poses the next obstacle, or brings the fuel home.{rest}"


def _factions() -> Widget:
    return sheet("Factions", {faction.label: about_faction(faction) for faction in Faction})


def _opportunities(state: Expedition) -> Widget:
    if state.chosen:
        return plain_list("Where you seek fuel", [sentence(state.chosen.label)])
    return plain_list("Where fuel may lie", (sentence(each.label) for each in state.divined))


def _sheet(state: Expedition, seat: int, is_own: bool) -> Widget:
    """Only one's own sheet says what each thing on it is for."""

    def noted(label: Text, use: Text) -> Text:
        return f"{label} ({use})" if is_own else label

    outrider = state.outriders[seat]
    rows: dict[Text, object] = {"Faction": outrider.faction, "Motive": outrider.motive}
    for trait, marks in outrider.marks.items():
        rows[noted(trait.label, USES[trait])] = count(marks, "mark")
    clocks = (
        ClockWidget(
            noted("Responsibility", "most is held to account"), outrider.responsibility, None, seat
        ),
        ClockWidget(noted("Options", "rerolls"), outrider.options, OPTIONS_EACH, seat),
        ClockWidget(noted("Life", "a last, fatal reroll"), int(outrider.alive), 1, seat),
    )
    return sheet(who(seat), rows, seat=seat, clocks=clocks)


def _log_entries(leg: Leg) -> Iterator[Text]:
    attempt = leg.attempt
    costs = [count(attempt.delay, "Hour")] if attempt.delay else []
    costs += ["their Life"] if attempt.life_spent else []
    yield f"{leg.obstacle} ({who(attempt.seat)}, by {attempt.trait.label}; cost: {listing(costs)})"
    if leg.rested:
        yield f"Rested for {count(leg.rested, 'Hour')}."
