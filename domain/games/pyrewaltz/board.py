from collections.abc import Iterator

from domain.core import ClockWidget, PromptWidget, Text, Widget, everyone, known, sheet, who
from domain.games.pyrewaltz.state import MEMORIES, Duel, Phase
from domain.games.pyrewaltz.zones import Form, Opening, Zone


def board(state: Duel, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    yield from (_sheet(state, seat) for seat in sorted(state.notecards))
    yield from dance_card(state)


def dance_card(state: Duel) -> Iterator[Widget]:
    """Each encounter, with the move that ended it."""
    rows: dict[Text, object] = {}
    for number, encounter in enumerate(state.encounters, start=1):
        winner, forms = encounter.winner, encounter.forms
        title = f"{number}. {forms[0].label} against {forms[1].label}"
        if winner is None:
            rows[title] = "Both went down"
        else:
            move = state.notecards[winner].pilot.finishing_move(forms[winner])
            rows[title] = f"{who(winner)}, with “{move}”"
    if rows:
        yield sheet(f"The dance card: {who(0)} and {who(1)}", rows)


def _prompt(state: Duel) -> PromptWidget:
    if state.phase is Phase.PILOTS:
        if state.ballots:
            return PromptWidget("Pilots", "Read both sets of answers. Are you happy with them?")
        if len(state.notecards) == state.seats:
            return PromptWidget(
                "Pilots", "Talk over what jarred. Either of you may change an answer."
            )
        return PromptWidget(
            "Pilots",
            "You are rival pilots with a history. Each answers alone, and both sets are shown"
            " together.",
        )
    if state.phase is Phase.EPILOGUE:
        return PromptWidget(
            "Epilogue", f"The last word is owed by {everyone(state.owing_epilogue)}."
        )
    if state.scene:
        return PromptWidget(state.scene.title, _in_encounter(state))
    assert state.turn is not None
    return PromptWidget("Between encounters", f"{who(state.turn)} says where and when they meet.")


def _in_encounter(state: Duel) -> Text:
    if exchange := state.exchange:
        quip = " They may answer with a quip." if exchange.opening is Opening.EXPLOIT else ""
        return f"{who(exchange.seat)}: {exchange.opening.label}{quip}"
    memories = [f"{who(seat)}: {MEMORIES[state.dice[seat].form]}" for seat in state.remembering]
    return " ".join(memories) or (
        "Either of you rolls. Once Hesitation is gone, Success and Failure eat into each other."
        " Lose all your Failure faces to win the encounter, or all your Success faces to lose it."
    )


def _sheet(state: Duel, seat: int) -> Widget:
    pilot, die = known(state.notecards[seat].pilot), state.dice[seat]
    if pilot is None:
        return sheet(who(seat), {"Answers": "written, and face down"}, seat=seat)
    rows: dict[Text, object] = {
        "Phase": "fallen" if seat in state.dead else f"{die.form.label} (d{die.form.sides})",
        **{f"{zone.label} on": die.span(zone) for zone in Zone},
        "Finishing move": pilot.finishing_move(die.form if state.names else Form.HUMAN),
        "Their faction would burn": pilot.faction,
        "Kindler": pilot.kindler,
        "Threat to their fire": pilot.threat,
    }
    zones = (
        ClockWidget("Failure faces", die.failures, die.form.sides, seat),
        ClockWidget("Success faces", die.successes, die.form.sides, seat),
    )
    return sheet(pilot.mech, rows, seat=seat, clocks=zones)
