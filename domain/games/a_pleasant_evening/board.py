from collections.abc import Iterator

from domain.core import Item, ListWidget, PromptWidget, Text, Widget, count, everyone, sheet, who
from domain.games.a_pleasant_evening.state import (
    BALANCED,
    CLOCK,
    CLOSE_BONUS,
    HOURS,
    SUCCESS_FROM,
    Evening,
    Hour,
    Mark,
    Phase,
    time_of,
)


def board(state: Evening, viewer: int | None) -> Iterator[Widget]:
    yield PromptWidget(f"{time_of(len(state.hours) - 1)}: {state.phase.label}", _asked(state))
    yield state.clocks[CLOCK].widget()
    yield ListWidget(_balance(state), tuple(_segment(state, hour) for hour in range(HOURS)))
    if state.hour.upset:
        yield _this_hour(state.hour)


def minutes(state: Evening) -> Iterator[Widget]:
    rows: dict[Text, object] = {
        time_of(number): f"{who(hour.host)} in the chair; risk of {hour.upset.leaning.label};"
        f" {hour.successes} of {state.seats} did their part; marked {hour.mark.label}"
        for number, hour in enumerate(state.hours)
        if hour.upset and hour.mark
    }
    yield sheet("Minutes of the evening", rows)


def _asked(state: Evening) -> Text:
    host = who(state.hour.host)
    if state.phase is Phase.EVENT:
        return (
            f"{host} is Host, and tells of some small thing that could tip the evening into"
            " revelry or into sleep."
        )
    if state.phase is Phase.PLAN:
        return (
            f"Agree on what to do, how it might go well or badly, and a job for everyone. {host}"
            f" writes it down. Then {state.majority} of you must roll {SUCCESS_FROM} or more,"
            f" adding {CLOSE_BONUS} if close."
        )
    verdict = "worked" if state.hour.mark is Mark.PLUS else "went astray"
    return (
        f"The plan {verdict}. Narrate together what that looks like, then {host} closes the hour."
    )


def _balance(state: Evening) -> Text:
    pluses, minuses = (
        count(state.pluses, "plus", "pluses"),
        count(state.minuses, "minus", "minuses"),
    )
    return f"{pluses} and {minuses}, aiming for {BALANCED} of each"


def _segment(state: Evening, hour: int) -> Item:
    if hour < len(state.marks):
        return Item(f"{time_of(hour)}: {state.marks[hour].label}", "done")
    return Item(time_of(hour), "current" if hour < len(state.hours) else "none")


def _this_hour(hour: Hour) -> Widget:
    rows: dict[Text, object] = {"Host": who(hour.host)}
    if hour.upset:
        rows[f"Risk of {hour.upset.leaning.label}"] = hour.upset.text
        rows["Close by"] = everyone(hour.close)
    if plan := hour.plan:
        rows |= {"Plan": plan.text, "At best": plan.at_best, "At worst": plan.at_worst}
        for effort in hour.efforts:
            rows[who(effort.seat)] = f"{plan.roles[effort.seat]} ({effort.reading})"
    return sheet("This hour", rows | {"Mark": hour.mark, "Aftermath": hour.aftermath})
