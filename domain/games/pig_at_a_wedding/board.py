from collections.abc import Iterator

from domain.core import GAME_MASTER, Text, listing, saying, who
from domain.core.widgets import ClockWidget, Item, ListWidget, PromptWidget, Widget, sheet
from domain.games.pig_at_a_wedding.actions import gains_of
from domain.games.pig_at_a_wedding.lists import STAGES, Track
from domain.games.pig_at_a_wedding.state import STAGE_LENGTH, Action, Conspirator, Phase, Wedding

_BANDS: dict[Text, object] = {
    "1 to 5": "Disaster. Suspicion gains the gambit die.",
    "6 to 10": "Failure. Suspicion gains half of it.",
    "11 to 15": "Success, with a snag. Both tracks gain half of it.",
    "16 to 19": "Success. The Scheme gains it.",
    "20 or more": "Great success. The Scheme gains two gambit dice.",
}


def board(state: Wedding, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    yield PromptWidget("The pig", f"It is {listing(state.pig)}.")
    if state.clocks:
        for track in Track:
            yield state.clocks[track].widget()
            yield _stages(state, track)
        if viewer == GAME_MASTER and (stage := state.stage(Track.SUSPICION)):
            yield PromptWidget(
                "How Suspicion shows",
                f"{STAGES[Track.SUSPICION][stage - 1]}. Let a conspirator overhear them say so, or"
                " see it in how the guests behave.",
            )
    for seat, each in sorted(state.conspirators.items()):
        rows = {
            "First impression": each.first_impression,
            "Expertise (+3)": each.expertise,
            "Flaw": each.flaw,
            **_grudge(state, each),
        }
        yield sheet(
            who(seat), rows, seat=seat, clocks=(ClockWidget("Drama", int(each.drama), 1, seat),)
        )
    if state.phase is Phase.WEDDING:
        yield sheet("The d20, with bonuses", _BANDS)


def book_of_grudges(state: Wedding) -> Iterator[Widget]:
    entries: dict[Text, object] = {}
    for seat, each in sorted(state.conspirators.items()):
        if each.target:
            cause = f", over {each.betrayal.label}" if each.betrayal else ""
            aired = "said to their face" if each.has_confronted else "still unsaid"
            entries[who(seat)] = f"against {state.options.title_of(each.target)}{cause}; {aired}"
    yield sheet("The book of grudges", entries)


def _grudge(state: Wedding, conspirator: Conspirator) -> dict[Text, object]:
    return {
        "Dream": conspirator.dream,
        "Target": state.options.title_of(conspirator.target) if conspirator.target else None,
        "Hatred (+2 when they show it)": conspirator.hated_trait,
        "Betrayal": conspirator.betrayal,
        "Confronted": "at last" if conspirator.has_confronted else None,
    }


def _stages(state: Wedding, track: Track) -> Widget:
    reached = state.stage(track)
    items = (
        Item(
            f"From {STAGE_LENGTH * (stage - 1) + 1}: {text}",
            "current" if stage == reached else "done" if stage < reached else "none",
        )
        for stage, text in enumerate(STAGES[track], start=1)
    )
    return ListWidget(f"{track.label}, by stages", tuple(items))


def _prompt(state: Wedding) -> PromptWidget:
    if state.phase is Phase.GATHERING:
        return PromptWidget(
            "The conspirators",
            "You have a grudge, a wedding to attend and a pig. Each player creates a conspirator.",
        )
    if state.phase is Phase.FINALE:
        return PromptWidget(
            "The pig is loose",
            "To win, confront the one who wronged you. Then the game master says whether they were"
            " embarrassed.",
        )
    if state.action:
        return PromptWidget(f"{who(state.action.seat)}’s action", _awaited(state, state.action))
    last = f"The last roll was {state.rolls[-1].band.label}. " if state.rolls else ""
    return PromptWidget(
        "The wedding",
        f"{last}Any conspirator may try something. Fill the Scheme before Suspicion fills.",
    )


def _awaited(state: Wedding, action: Action) -> Text:
    actor, roll = who(action.seat), action.roll
    if roll is None:
        return f"{saying(f'{actor} has a go', action.text)} The game master rates the risk."
    outcome = f"{roll.total} is {roll.band.label}."
    if not action.is_final:
        return (
            f"{outcome} If it stands: {gains_of(roll)} {actor} accepts that, or spends Drama to"
            " reroll."
        )
    cutaway = state.conspirators[action.seat].next_cutaway
    assert cutaway
    return (
        f"{outcome} Before the damage is done, {actor} cuts away to their {cutaway.label}. Build"
        " on the cutaways so far."
    )
