"""What one session adds to the tallies as it opens, starts and ends, and its row."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime
from typing import NamedTuple

from domain.table.history import GameStarted, History, Moment
from projections.analytics.columns import Cell, measure_cells, option_cells
from projections.analytics.distributions import tally_values
from projections.analytics.fairness import tally_chance
from projections.analytics.groups import tally_groups
from projections.analytics.tally import (
    Cohort,
    Figure,
    Players,
    Section,
    Tallies,
    Tally,
    option_token,
)
from projections.outcome import outcome_of

_MILLISECONDS_A_MINUTE = 60_000

RevisionAt = Callable[[int], int]
"""Gives the revision of the rules under which the event at a version was decided."""


class Change(NamedTuple):
    """What to add to the tallies, the session's cohort from now on, and its row if it has ended."""

    tallies: Tallies
    cohort: Cohort
    row: dict[str, Cell] | None


def change_at_milestone(history: History, revision: RevisionAt, app: str = "") -> Change:
    """The history's last event opened, started or ended it. This is what that changes.

    Seats are settled only at the start, and a bot may stand in at any time. So each milestone takes
    the session out of the cohort that the one before left it in, and counts it afresh.
    """
    start, now = _start_of(history), history.now

    def cohort(moment: Moment) -> Cohort:
        options = option_cells(history.rules, moment.table.options).items()
        return Cohort(
            history.rules.about.slug,
            0 if moment.status == "lobby" else len(moment.table.seats),
            _players(moment),
            _revision(history, moment, revision),
            _day(history),
            "".join(option_token(*option) for option in options),
            app,
        )

    row = row_of(history, revision) if now.status == "ended" else None
    tallies: Tallies = defaultdict(Tally)
    tallies[cohort(now)].update(tally_ended(history, row) if row else _stages(now))
    if now.version > 1:
        before = history.at(start if start and start < now.version else 1)
        tallies[cohort(before)].subtract(_stages(before))
    return Change(tallies, cohort(now), row)


def row_of(
    history: History, revision: RevisionAt | None = None, *, is_simulated: bool = False
) -> dict[str, Cell]:
    """Every cell but `session`, for a history whose last event ended it."""
    rules, now = history.rules, history.now
    outcome = outcome_of(history, now)
    assert outcome
    return {
        "result": str(outcome.result),
        "seats": len(now.table.seats),
        "players": "bots" if is_simulated else _players(now),
        "rules_revision": _revision(history, now, revision),
        "day": None if is_simulated else _day(history).isoformat(),
        **({} if now.table.abandoned else _length(history, is_timed=not is_simulated)),
        **option_cells(rules, now.table.options),
        **measure_cells(rules, outcome.measures),
    }


def tally_ended(history: History, row: Mapping[str, Cell] | None = None) -> Tally:
    """Everything that is counted of a session whose last event ended it, from its row."""
    now, row = history.now, row or row_of(history)
    tally = _stages(now) + tally_groups(history.rules, row)
    tally[Figure(Section.OUTCOMES, "", str(row["result"]))] += 1
    for column in ("seats", "players"):
        tally[Figure(Section.TABLES, column, str(row[column]))] += 1
    if now.table.abandoned:
        tally[Figure(Section.GAVE_UP, "", now.game.phase.value if now.game else "lobby")] += 1
    else:
        length = {name: row[name] for name in ("events", "commands", "minutes") if name in row}
        tally.update(tally_values(Section.LENGTH, length))
        tally.update(tally_values(Section.MEASURES, history.rules.measures(now.game)))
    # In a small cohort, the counts would give away rolls and cards that are still secret.
    if now.log_is_open:
        tally.update(tally_chance(entry.step for entry in history.entries if entry.step.draws))
    return tally


def _revision(history: History, moment: Moment, revision_at: RevisionAt | None) -> int:
    if revision_at is None:
        return history.rules.about.rules_revision
    return revision_at((_start_of(history) if moment.game else None) or 1)


def _day(history: History) -> date:
    return datetime.fromtimestamp(history.entries[0].at // 1000, UTC).date()


def _stages(moment: Moment) -> Tally:
    reached = {
        "opened": True,
        "started": moment.game is not None,
        "in_play": moment.game is not None and moment.status != "ended",
        "finished": moment.status == "ended" and not moment.table.abandoned,
        "abandoned": moment.table.abandoned,
    }
    return Tally(Figure(Section.STAGES, "", stage) for stage, has in reached.items() if has)


def _length(history: History, *, is_timed: bool) -> dict[str, float]:
    played = history.entries[(_start_of(history) or 1) - 1 :]
    length: dict[str, float] = {
        "events": len(played),
        "commands": sum(entry.command is not None for entry in played),
    }
    if is_timed:
        length["minutes"] = round((played[-1].at - played[0].at) / _MILLISECONDS_A_MINUTE)
    return length


def _start_of(history: History) -> int | None:
    return next((e.version for e in history.entries if isinstance(e.event, GameStarted)), None)


def _players(moment: Moment) -> Players:
    table = moment.table
    return "bots" if table.had_bots else "agents" if table.had_agents else "people"
