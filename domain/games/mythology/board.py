from collections.abc import Iterator

from domain.core import (
    Item,
    ListWidget,
    PromptWidget,
    Text,
    Widget,
    plain_list,
    player,
    replace,
    who,
)
from domain.games.mythology.pictures import picture
from domain.games.mythology.state import FIRST_SEAT, MINOR_DECK, Myth, Phase, Trial
from domain.games.mythology.tarot import (
    ACE,
    MAJORS,
    TEN,
    figure,
    is_court,
    rank_of,
    suit_of,
    with_tags,
)
from domain.mechanics import cards

_LATEST = 3
_HOW_TO_READ = {
    ACE: "An ace: they come upon a gift or a resource that they never knew they had.",
    TEN: "A ten: this trial is beyond them. Tell how they fail.",
}
_BY_THE_PICTURE = "Its picture says how they fare."


def board(state: Myth, viewer: int | None) -> Iterator[Widget]:
    yield PromptWidget(state.title or "A myth with no name yet", _prompt(state))
    if state.closing and state.phase is not Phase.EPILOGUE:
        yield PromptWidget(
            "The road bends homeward", f"The next trial that {who(FIRST_SEAT)} answers is the last."
        )
    if state.phase is Phase.ANSWER and (text := state.trials[-1].text):
        yield PromptWidget(f"The {state.trials[-1].kind}", text)
    if minors := state.decks.get(MINOR_DECK):
        if minors.held:
            yield cards.widget("Just drawn", (held.card for held in minors.held), notes=picture)
        draw_pile, _ = cards.pile_widgets(minors, "Minor Arcana")
        yield draw_pile
    for name, tally in state.clocks.items():
        yield replace(tally.widget(), title=f"Drawn {name} (the third starts the last round)")
    for seat, hero in sorted(state.heroes.items()):
        nature = f"{MAJORS[hero.positive].positive} but {MAJORS[hero.negative].negative}"
        is_pictured = seat in (viewer, state.turn)
        notes = picture if is_pictured else lambda _: None
        yield cards.widget(f"{who(seat)}, {nature}", hero.arcana, seat, notes=notes)
    if state.phase in (Phase.IMPETUS, Phase.DETAILS, Phase.EPILOGUE):
        part = "homecoming" if state.phase is Phase.EPILOGUE else "beginning"
        yield cards.widget(f"The card for the {part}", state.majors_drawn[-1:], notes=picture)
    if beginning := [
        text for text in (state.impetus, *(each.text for each in state.answers)) if text
    ]:
        yield plain_list("How it began", beginning)
    if state.trials:
        yield ListWidget("The latest trials", tuple(map(_in_brief, state.trials[-_LATEST:])))


def _in_brief(trial: Trial) -> Item:
    tested = suit_of(trial.card).label
    if trial.showing is None:
        return Item(f"{who(trial.hero)} is tried in {tested}", "current")
    return Item(f"{who(trial.hero)} {trial.showing.label} ({tested})", "done")


def verse(trial: Trial) -> Text:
    return (
        f"In a {trial.kind}, {who(trial.hero)}"
        f" {trial.showing.label if trial.showing else 'has yet to answer'}."
    )


def _prompt(state: Myth) -> Text:
    if state.turn is None:
        return (
            "You tell a new myth together, and nobody wins. Someone gives it a title, everyone"
            " makes a hero, and tarot cards suggest the trials on their road."
        )
    teller = player(state.turn)
    if state.phase is Phase.IMPETUS:
        return f"{teller} tells what breaks the peace, led by {with_tags(state.majors_drawn[0])}."
    if state.phase is Phase.DETAILS:
        return (
            f"{teller} adds detail {len(state.answers) + 1} of {state.details_wanted} to how it"
            " began."
        )
    if state.phase is Phase.EPILOGUE:
        return f"{teller} tells the homecoming, led by {with_tags(state.majors_drawn[-1])}."
    drawn = f"draws the {cards.name_of(state.card)}"
    if is_court(state.card):
        return f"A detour. {teller} {drawn}, and tells of {figure(state.card)}."
    if state.phase is Phase.TRIAL:
        hero = who(state.left_of(state.turn))
        return (
            f"{teller} {drawn}, and finds in it a trial of {suit_of(state.card).label} for {hero}."
        )
    return (
        f"{who(state.turn)} {drawn} in answer."
        f" {_HOW_TO_READ.get(rank_of(state.card), _BY_THE_PICTURE)}"
    )
