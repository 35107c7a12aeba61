from collections.abc import Iterable, Iterator
from itertools import chain

from domain.core import Text, count, everyone, listing, sentence, who
from domain.core.widgets import (
    ClockWidget,
    DiceWidget,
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
        yield ClockWidget("Hours to spare", max(state.hours, 0), state.clocks[HOURS].size)
    if state.phase is Phase.OUTRIDERS:
        yield _factions()
        yield plain_list("Why the Ruin spares the tracks, some say", THEORIES)
    if state.divined:
        yield _opportunities(state)
    yield from (_sheet(state, seat) for seat in sorted(state.outriders))
    yield from _log(state, (leg.obstacle for leg in state.legs))
    yield from _ties(state)


def keepsake(state: Expedition) -> Iterator[Widget]:
    yield from _log(state, (f"Obstacle {index + 1}" for index in range(len(state.legs))))
    yield from _ties(state)


def _log(state: Expedition, obstacles: Iterable[Text]) -> Iterator[Widget]:
    if state.chosen and state.legs:
        entries = chain.from_iterable(map(_log_entries, obstacles, state.legs))
        yield plain_list(f"The Navigator’s log: to {state.chosen.label}", entries)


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
        return "Talk over the three opportunities. The Navigator records the one that you choose."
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
    items = (
        Item(
            sentence(each.label),
            "current" if each is state.chosen else "done" if state.chosen else "none",
        )
        for each in state.divined
    )
    return ListWidget("Opportunities", tuple(items))


def _sheet(state: Expedition, seat: int) -> Widget:
    outrider = state.outriders[seat]
    rows: dict[Text, object] = {"Faction": outrider.faction, "Motive": outrider.motive}
    for trait, marks in outrider.marks.items():
        rows[f"{trait.label} ({USES[trait]})"] = count(marks, "mark")
    clocks = (
        ClockWidget("Responsibility", outrider.responsibility, None, seat),
        ClockWidget("Options", outrider.options, OPTIONS_EACH, seat),
        ClockWidget("Life", int(outrider.alive), 1, seat),
    )
    return sheet(who(seat), rows, seat=seat, clocks=clocks)


def _log_entries(obstacle: Text, leg: Leg) -> Iterator[Text]:
    attempt = leg.attempt
    costs = [count(attempt.delay, "Hour")] if attempt.delay else []
    costs += ["their Life"] if attempt.life_spent else []
    yield f"{obstacle} ({who(attempt.seat)}, by {attempt.trait.label}; cost: {listing(costs)})"
    if leg.rested:
        yield f"Rested for {count(leg.rested, 'Hour')}."
