from collections.abc import Iterator

from domain.core import Text, everyone, listing, saying, sentence, who
from domain.core.widgets import (
    ClockWidget,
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
from domain.games.break_room.rounds import speaking
from domain.games.break_room.state import PITCH, REBUTTAL, SECONDS, Angle, BreakRoom, Phase, Speech


def board(state: BreakRoom, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if state.standings:
        yield plain_list("The count", (f"{who(s.seat)}: {s.working}" for s in state.standings))
    if state.parting_line:
        yield plain_list("The parting shot", [state.parting_line])
    if heard := [
        _minute(each)
        for each in state.speeches
        if each.round == state.round and (each.text or each.timed_out)
    ]:
        yield plain_list(f"Heard in round {state.round}", heard)
    if state.round and not state.standings:
        yield ClockWidget("Round", state.round, len(SECONDS))
        yield ListWidget("Speaking order", tuple(_speaking_order(state)))
        yield sheet("Four ways to spin it", {sentence(angle): angle.hint for angle in Angle})
        yield ClockWidget("Slips in the hat", len(state.hat))
        if mine := [slip for slip in state.hat if slip.seat == viewer]:
            yield sheet("Your slips", {f"Round {slip.round}": who(slip.choice) for slip in mine})
    yield from _workplace(state)


def incident_report(state: BreakRoom) -> Iterator[Widget]:
    conduct: dict[Text, object] = {
        who(seat): listing(actions)
        for seat in state.everyone
        if (actions := [speech.action for speech in state.speeches if speech.seat == seat])
    }
    yield sheet("Conduct noted, round by round", conduct)
    if state.released is not None:
        yield sheet("Early release", {"Issued to": who(state.released), "Signed": "Manager Greg"})


def _prompt(state: BreakRoom) -> PromptWidget:
    title = f"Round {state.round}" if state.phase is Phase.PITCHING else sentence(state.phase.label)
    return PromptWidget(
        title, _of_everyone(state) if state.turn is None else _of(state, state.turn)
    )


def _of_everyone(state: BreakRoom) -> Text:
    if state.phase is Phase.WORKPLACE:
        return (
            "Manager Greg will let one of you off early today, and you must settle who. First,"
            " where do you work? Anyone may roll, pick or invent a place, and all must agree."
        )
    if state.phase is Phase.INTRODUCTIONS:
        return (
            "Everyone names an employee and adds one fact: about this room, the firm, its name, or"
            " what makes the job a joy or a misery."
        )
    barred = (
        f" A lost throwdown rules out {everyone(state.ineligible)}." if state.ineligible else ""
    )
    return f"Vote in secret for a colleague to go home. The hat is opened after round 4.{barred}"


def _of(state: BreakRoom, seat: int) -> Text:
    match state.phase:
        case Phase.CONNECTIONS if state.connections:
            before = who(state.connections[-1].seat)
            return f"{who(seat)} adds to what {before} said, then recognises someone in turn."
        case Phase.CONNECTIONS:
            return f"{who(seat)} opens, by saying how they know one of the others."
        case Phase.INCIDENT if state.must_invent:
            return f"{who(seat)} rolled a 6, and so makes up today’s incident."
        case Phase.INCIDENT:
            return f"{who(seat)} rolls, picks or invents the incident that has everyone talking."
        case Phase.COIN:
            return f"{who(seat)} flips the coin. Heads is home time, and tails passes it down."
        case Phase.CLOCKING_OUT:
            return f"{who(seat)} is free to go, and gets one smug remark on the way out."
    return _in_round(state, seat)


def _in_round(state: BreakRoom, seat: int) -> Text:
    if state.ballots:
        return f"The onlookers choose between {everyone(state.rivals)}."
    if state.timing == REBUTTAL:
        return f"{who(state.rivals[1])} has just as long to answer {who(seat)}’s accusation."
    if state.timing == PITCH:
        return f"{speaking(state.speech)}, against the timer. Win the room without trampling it."
    seconds = SECONDS[state.round] * state.options.time_scale
    is_last = state.round == len(SECONDS)
    task = "one last excuse, however far-fetched" if is_last else "their side of the incident"
    # The rules cannot see the table's pace here, and a slow one lengthens every timer.
    return (
        f"{who(seat)} takes the floor for {task}. That starts a timer of {seconds:g} seconds, or"
        " of a whole turn if the table’s pace is slower."
    )


def _speaking_order(state: BreakRoom) -> Iterator[Item]:
    actions = {each.seat: each.action for each in state.speeches if each.round == state.round}
    for seat in state.clockwise_from(state.opener):
        text = f"{who(seat)}: {actions[seat]}" if seat in actions else who(seat)
        if seat in state.ineligible:
            text += " (lost a throwdown: no votes this round)"
        yield Item(text, "current" if seat == state.turn else "done" if seat in actions else "none")


def _minute(speech: Speech) -> Text:
    return saying(speaking(speech) + (", and is cut off" if speech.timed_out else ""), speech.text)


def _workplace(state: BreakRoom) -> Iterator[Widget]:
    seats = sorted(state.employees)
    if state.workplace:
        yield sheet("Today at work", {"Workplace": state.workplace, "Incident": state.incident})
    if seats:
        remarks = (f"{who(seat)}: {state.employees[seat].statement}" for seat in seats)
        yield plain_list("What the staff say", remarks)
    if state.connections:
        nodes = tuple(Node(str(seat), who(seat)) for seat in seats)
        links = tuple(Link(str(tie.seat), str(tie.toward), tie.text) for tie in state.connections)
        yield WebWidget("Who knows whom", nodes, links)
