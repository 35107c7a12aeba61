from collections.abc import Iterator

from domain.core import Text, listing, player, who
from domain.core.widgets import ClockWidget, PromptWidget, Widget, plain_list, sheet
from domain.games.unkindness.lists import Stat
from domain.games.unkindness.state import AT_RISK_FROM, DEATH, Gang, Phase
from domain.mechanics import ballot


def board(state: Gang, viewer: int | None) -> Iterator[Widget]:
    if not state.result:
        yield _prompt(state)
    if state.obstacles:
        obstacles = sorted(state.obstacles.items())
        yield plain_list(
            "Obstacles", (f"{text} (played by {player(seat)})" for seat, text in obstacles)
        )
    yield from (_sheet(state, seat) for seat in sorted(state.ravens))
    yield from rap_sheet(state)


def rap_sheet(state: Gang) -> Iterator[Widget]:
    lines = [
        f"Plan {number}, {caper.goal.label}:"
        f" {caper.verdict.label if caper.verdict else 'under way'}"
        + (f". In memory of {listing(caper.lost)}" if caper.lost else "")
        for number, caper in enumerate(state.capers, 1)
    ]
    if lines:
        yield plain_list("The gang’s rap sheet", lines)


def _prompt(state: Gang) -> PromptWidget:
    match state.phase:
        case Phase.RAVENS:
            return PromptWidget("The gang", "Everyone makes a teenage raven.")
        case Phase.GOAL:
            return PromptWidget("A new round", f"{who(state.actor)} leads, and picks the goal.")
        case Phase.OBSTACLES:
            owing = (seat for seat in state.others(state.leader) if seat not in state.obstacles)
            text = f"Waiting for an obstacle from {listing(map(player, owing))}."
        case Phase.MISCHIEF:
            text = _in_mischief(state)
        case Phase.ROOSTING:
            dead = [player(seat) for seat in state.everyone if seat not in state.living]
            first = f"First, a new raven from {listing(dead)}. " if dead else ""
            return PromptWidget(
                "Emotion",
                f"{first}Agree where you go to unwind. {player(state.leader)} records it.",
            )
        case Phase.EMOTION:
            return PromptWidget("Emotion", _in_emotion(state))
    return PromptWidget(f"Mischief: {state.capers[-1].goal.label}", text)


def _in_mischief(state: Gang) -> Text:
    if ballot.find(state, DEATH):
        return "A raven’s life hangs on this vote. It dies only if everyone says so."
    if state.turn is None:
        return f"There are no ravens left. {player(state.leader)} had better call it off."
    raven = who(state.turn)
    if trial := state.trial:
        if not trial.is_kept:
            return f"{raven} rolled {trial.reading}, and may keep that or reroll it."
        result = f"{raven} pulls it off" if trial.succeeds else f"things get worse for {raven}"
        return f"{player(state.teller_of(trial))} tells how {result}."
    if state.ravens[state.turn].owes_condition:
        return f"{raven} has failed twice, and picks an Emotional Condition."
    return f"{raven} takes on an obstacle, or passes. {who(state.leader)} may call it a day."


def _in_emotion(state: Gang) -> Text:
    raven, moment = who(state.actor), state.moment
    if moment is None:
        rant = "rants, " if state.ravens[state.actor].condition else ""
        return f"{raven} {rant}raves or romances."
    other = "" if moment.partner is None else who(moment.partner)
    return {
        "rant_ending": f"{raven} and {other} talk it out, until {raven} learns or gives up.",
        "chorus": (
            f"Caw for {raven}, or say nothing. More than half make a chorus, which earns them a"
            " Power. Silence gives them 1 Maturity."
        ),
        "power": f"{raven} is validated, and borrows a Power for the next Mischief.",
        "caw": f"{other} has been courted, and must caw.",
        "judgement": f"{raven} decides whether {other}’s caw was affirming or mocking.",
    }[moment.awaits]


def _sheet(state: Gang, seat: int) -> Widget:
    raven = state.ravens[seat]
    standing = {"dead": raven.is_dead, "at risk": raven.is_at_risk, "grown up": seat in state.grown}
    rows: dict[Text, object] = {
        "Now": ", ".join(name for name, holds in standing.items() if holds) or None,
        **{stat.label: raven.rating(stat) for stat in Stat},
        "Condition": raven.condition,
        "Power": raven.power.explained,
        "Borrowed Power": raven.borrowed.explained if raven.borrowed else None,
        "Hates": raven.hate,
        "Insecurity": raven.insecurity,
    }
    clocks = (
        ClockWidget("Maturity", raven.maturity, max(raven.maturity, raven.grows_up_at), seat),
        ClockWidget("Failures this round", raven.failures, max(raven.failures, AT_RISK_FROM), seat),
    )
    return sheet(who(seat), rows, seat=seat, clocks=clocks)
