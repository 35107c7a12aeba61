from collections.abc import Iterator
from functools import partial

from domain.core import Text, everyone, listing, player, who
from domain.core.widgets import ClockWidget, PromptWidget, Widget, plain_list, sheet
from domain.games.fall.characters import toward
from domain.games.fall.state import ROCK_BOTTOM, Fall, Phase
from domain.mechanics import cards
from domain.mechanics.playing_cards import Suit

_HOW_TO_ACT = {
    1: "Take every opening to pursue one of your wants.",
    2: "Pursue your desire in each scene you appear in.",
}


def board(state: Fall, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    mine = None if viewer is None else state.characters.get(viewer)
    if mine and mine.desperation in _HOW_TO_ACT:
        reminders = [text for level, text in _HOW_TO_ACT.items() if level <= mine.desperation]
        yield PromptWidget(f"Your desperation is {mine.desperation}", " ".join(reminders))
    if state.decks:
        for seat in state.clockwise_from(viewer or 0):
            if hand := state.deck.hand(seat):
                notes = partial(state.worth_of, seat)
                yield cards.widget(f"{who(seat)}’s hand", hand, seat, notes=notes)
            if courts := state.deck.face_up(seat):
                yield cards.widget(f"{who(seat)}’s court cards", courts, seat)
        yield from cards.pile_widgets(state.deck)
    yield from (_sheet(state, seat) for seat in sorted(state.characters))
    if state.answers:
        yield plain_list("The setting", (fact.text for fact in state.answers if fact.text))


def _prompt(state: Fall) -> PromptWidget:
    if state.phase is Phase.SETUP:
        asked = state.options.sheet_questions
        return PromptWidget(
            "Setting and characters",
            "Everyone adds a fact or two about the setting, creates a character, and says what"
            " they want from each of the others. Then the cards are dealt."
            + (f" The table also asks: {listing(asked)}." if asked else ""),
        )
    if state.scene:
        return PromptWidget(
            f"{state.scene.title}, with {everyone(state.scene.cast)}", _in_scene(state)
        )
    if state.turn is not None:
        return PromptWidget("Between scenes", f"{player(state.turn)} frames the scene.")
    return PromptWidget("Between scenes", "Anyone may propose the next scene.")


def _in_scene(state: Fall) -> Text:
    if state.owing_fate is not None:
        return f"{who(state.owing_fate)} has hit rock bottom. What becomes of them?"
    if state.choosing is not None:
        return f"{who(state.choosing)} keeps one of the two cards just drawn."
    if state.called is not None:
        return (
            f"{who(state.called)} is called: a favourable card gets their way, a discard does not."
        )
    return "Play it out. What a character does comes true, unless someone calls it."


def _rank(number: int) -> str:
    return "ace" if number == 1 else str(number)


def _sheet(state: Fall, seat: int) -> Widget:
    character = state.characters[seat]
    rows: dict[Text, object] = {"Desire": character.desire}
    for suit in Suit:
        trait = character.trait(suit)
        low, high = (trait, 10) if suit.is_red else (1, trait)
        favourable = f"{_rank(low)} only" if low == high else f"{_rank(low)} to {high}"
        rows[f"Wins by {state.options.approach(suit)} with"] = f"{suit}, {favourable}"
    rows.update(zip(state.options.sheet_questions, character.answers, strict=True))
    rows.update((f"Wants from {toward(want)}", want.text) for want in character.wants)
    desperation = ClockWidget("Desperation", character.desperation, ROCK_BOTTOM, seat)
    return sheet(who(seat), rows, seat=seat, clocks=(desperation,))
