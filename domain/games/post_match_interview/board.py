from collections.abc import Iterator

from domain.core import Text, known, listing, who
from domain.core.widgets import ClockWidget, Item, ListWidget, PromptWidget, Widget, sheet
from domain.games.post_match_interview.state import QUESTIONS, Interview, Phase, Reporter


def board(state: Interview, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if athlete := state.athlete:
        rows: dict[Text, object] = {
            "Sport": athlete.sport,
            "Known as": athlete.detail,
            "The match": athlete.outline,
        }
        yield sheet(athlete.name, rows, seat=state.athlete_seat)
    for idea in state.ideas.values():
        if oddity := known(idea.oddity):
            yield sheet(f"{who(idea.seat)}’s angle", {"Oddity": oddity}, seat=idea.seat)
    for seat, reporter in sorted(state.reporters.items()):
        left = ClockWidget("Questions left", reporter.left, QUESTIONS, seat)
        yield sheet(reporter.name, {"Outlet": reporter.outlet}, seat=seat, clocks=(left,))
        if known(reporter.questions):
            yield ListWidget(f"{reporter.name}’s notebook", tuple(_notebook(reporter)), seat)


def _notebook(reporter: Reporter) -> Iterator[Item]:
    for place, question in enumerate(reporter.questions):
        if place < reporter.asked:
            yield Item(question, "done")
        else:
            yield Item(question, "current" if place == reporter.asked else "none")


def _prompt(state: Interview) -> PromptWidget:
    athlete = who(state.athlete_seat)
    if state.phase is Phase.SIGN_OFF:
        return PromptWidget(
            "The sign-off",
            "One reporter makes a bold prediction for the next match, and thanks the viewers.",
        )
    if state.phase is Phase.SETUP:
        if state.is_ready:
            return PromptWidget(
                "The press room", f"The cameras are waiting for {athlete} to start."
            )
        return PromptWidget(
            "The press room",
            f"Agree on a sport. {athlete} is the athlete, and fills in a name card. Everyone else"
            " is a reporter, and prepares four questions that go from dull to bizarre.",
        )
    if asked := state.open_question:
        question = f"{asked.question}. " if asked.question else ""
        return PromptWidget(
            f"{who(asked.reporter)} asks", f"{question}{athlete} answers, wearily, or passes."
        )
    if state.turn is None:
        return PromptWidget(
            "Hands up",
            f"The reporters clamour. {athlete} calls on"
            f" {listing(map(who, state.callable_reporters), 'or')}.",
        )
    what = "improvises a follow-up" if state.follow_up_granted else "asks their next question"
    return PromptWidget("The floor", f"{who(state.turn)} {what}.")
