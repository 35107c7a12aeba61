"""What one session adds to the tallies as it opens, starts and ends."""

from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime

from domain.table.history import GameStarted, History, Moment
from projections.analytics.distributions import tally_values
from projections.analytics.fairness import tally_chance
from projections.analytics.tally import Cohort, Figure, Players, Section, Tallies, Tally
from projections.outcome import outcome_of

_MILLISECONDS_A_MINUTE = 60_000


def change_at_milestone(history: History, revision_at: Callable[[int], int]) -> Tallies:
    """The history's last event opened, started or ended it. This is what that changes.

    Seats are settled only at the start, and a bot may stand in at any time. So each milestone takes
    the session out of the cohort that the one before left it in, and counts it afresh.
    """
    start = _start_of(history)
    day = datetime.fromtimestamp(history.entries[0].at // 1000, UTC).date()

    def cohort(moment: Moment) -> Cohort:
        seats = 0 if moment.status == "lobby" else len(moment.table.seats)
        revision = revision_at(start if start and moment.game else 1)
        return Cohort(history.rules.about.slug, seats, _players(moment), revision, day)

    change: Tallies = defaultdict(Tally)
    now = history.now
    change[cohort(now)].update(tally_ended(history) if now.status == "ended" else _stages(now))
    if now.version > 1:
        before = history.at(start if start and start < now.version else 1)
        change[cohort(before)].subtract(_stages(before))
    return change


def tally_ended(history: History, *, is_simulated: bool = False) -> Tally:
    """Everything that is counted of a session whose last event ended it."""
    now = history.now
    outcome = outcome_of(history, now)
    assert outcome
    tally = _stages(now)
    tally[Figure(Section.OUTCOMES, "", outcome.result)] += 1
    tally[Figure(Section.TABLES, "seats", str(len(now.table.seats)))] += 1
    tally[Figure(Section.TABLES, "players", "bots" if is_simulated else _players(now))] += 1
    if now.table.abandoned:
        tally[Figure(Section.GAVE_UP, "", now.game.phase.value if now.game else "lobby")] += 1
    else:
        tally.update(tally_values(Section.LENGTH, _length(history, is_timed=not is_simulated)))
        tally.update(tally_values(Section.MEASURES, outcome.measures))
    # In a small cohort, the counts would give away rolls and cards that are still secret.
    if now.log_is_open:
        tally.update(tally_chance(entry.step for entry in history.entries if entry.step.draws))
    return tally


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
    return "bots" if moment.table.had_bots or moment.table.had_agents else "people"
