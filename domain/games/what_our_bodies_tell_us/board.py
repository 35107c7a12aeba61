from collections.abc import Iterator

from domain.core import Text, listing, saying, sentence, who
from domain.core.widgets import ClockWidget, PromptWidget, Widget, plain_list, sheet
from domain.games.what_our_bodies_tell_us.state import SEASONS, Phase, Tattoo, Year
from domain.games.what_our_bodies_tell_us.stories import THE_MESKARR


def board(state: Year, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if state.phase not in SEASONS:
        yield PromptWidget("The Meskarr", THE_MESKARR)
    elif not state.open_tattoo and state.tattoos:
        last = state.tattoos[-1]
        yield PromptWidget(
            "Stop and admire",
            saying(f"There is a new tattoo on {last.region.of(last.seat)}", last.meaning),
        )
    if state.phase in SEASONS:
        yield ClockWidget(
            "Stories told", sum(each.finished for each in state.tattoos), len(SEASONS) * state.seats
        )
    for seat, each in sorted(state.boundaries.items()):
        yield sheet(
            f"{who(seat)}’s boundaries",
            {"Off limits": listing(each.off_limits), "To feel at ease": each.needs},
            seat=seat,
        )
    if state.answers:
        yield plain_list(
            "What we know of the Meskarr", (fact.text for fact in state.answers if fact.text)
        )


def keepsake(state: Year) -> Iterator[Widget]:
    for seat in state.everyone:
        tattoos = (each for each in state.tattoos if each.seat == seat)
        yield plain_list(
            f"The year as {who(seat)} wears it",
            (
                saying(f"{sentence(each.season.label)} ({each.region.label})", each.meaning)
                for each in tattoos
            ),
            seat,
        )


def _prompt(state: Year) -> PromptWidget:
    title = sentence(state.phase.label)
    if state.result:
        return PromptWidget(title, "The stories are told. Wash up together, or wear them home.")
    if state.turn is None:
        return PromptWidget(
            title,
            "You draw tattoos for one another: on the screen, on paper, or on skin if you are"
            " together. Show only what you are happy to show, and say where nobody may draw.",
        )
    teller = who(state.turn)
    if state.phase is Phase.FACTS:
        return PromptWidget(
            title,
            f"{teller} gives two facts about the Meskarr. Keep them small and solid: a meal, a"
            " dread, a delight, a thing that only they would do.",
        )
    tattoo = state.open_tattoo
    if tattoo is None:
        return PromptWidget(
            title,
            f"{teller} tells the next story. It may be about one person, a few or all the Meskarr,"
            " and need not follow from the last.",
        )
    return PromptWidget(
        title,
        f"{teller} is telling, and anyone may draw on {tattoo.region.of(tattoo.seat)}."
        f" {_lacking(state, tattoo)}",
    )


def _lacking(state: Year, tattoo: Tattoo) -> Text:
    if awaited := state.hands_awaited(tattoo):
        return f"The tattoo needs a second hand: {listing(map(who, awaited), 'or')}."
    if state.may_finish(tattoo):
        return "The teller finishes when the story is done."
    return "The tattoo needs a stroke from its teller."
