from collections.abc import Iterator

from domain.core import Text, count, known, listing, sentence, who
from domain.core.widgets import (
    ClockWidget,
    Item,
    ListWidget,
    PromptWidget,
    Widget,
    plain_list,
    sheet,
)
from domain.games.it_wants_souls.state import Build, Episode, Household, Phase, Terror, pools_told


def board(state: Household, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if viewer is not None and state.outsider is None:
        is_outsider = state.allegiances[viewer].is_outsider
        yield PromptWidget("Your secret", _YOU_HAUNT if is_outsider else _YOU_ARE_HAUNTED)
    if state.cards and state.showdown is None:
        family, outsider = state.pools
        yield ClockWidget("The Family’s dice for the confrontation", family.dice)
        yield ClockWidget("The Outsider’s dice for the confrontation", outsider.dice)
    if state.house:
        yield plain_list("The house", [state.house])
    if state.episodes:
        yield ListWidget("Life in the house", tuple(map(_scene_card, state.episodes)))
    yield from _outsider_cards(state)
    yield from (_sheet(state, seat) for seat in state.family if seat in state.characters)
    if state.answers:
        shown = (f"{who(each.seat)}: {each.text}" for each in state.answers)
        yield plain_list("The Family at home", shown)


_YOU_HAUNT = (
    "You are the Outsider. Pass for one of them, say little and listen. Once everyone has shown"
    " their home life and you know whose soul you want, make Terror: show yourself in something"
    " dreadful."
)
_YOU_ARE_HAUNTED = (
    "You are one of the Family, who must all get away. Somebody else at this table is the"
    " Outsider. You need not guess who: it will show itself."
)


def index_cards(state: Household) -> Iterator[Widget]:
    """How each of the Family's scenes went, and the Outsider's answers."""
    settled = (each for each in state.episodes if each.stood is not None)
    yield sheet("Life in the house", {who(each.seat): _upshot(each) for each in settled})
    yield from _outsider_cards(state)


def _upshot(episode: Episode) -> Text:
    plan = episode.plan
    if isinstance(plan, Build):
        return f"tried {plan.aim.label}, {'and it held' if episode.stood else 'in vain'}"
    return f"{'learned' if episode.stood else 'failed to learn'} {plan.seeks.label}"


def _outsider_cards(state: Household) -> Iterator[Widget]:
    if state.cards:
        rows: dict[Text, object] = {}
        for question, card in state.cards.items():
            hidden = f"{card.answer} (face down)" if known(card.answer) else "face down"
            rows[sentence(question.label)] = card.answer if card.face_up else hidden
        yield sheet("The Outsider’s cards", rows, seat=state.outsider)


def _scene_card(episode: Episode) -> Item:
    plan = episode.plan
    deed = plan.statement if isinstance(plan, Build) else f"a search of {plan.place}"
    text = f"{who(episode.seat)}, some {episode.gap} later: {deed}"
    if episode.stood is None:
        return Item(text, "current")
    return Item(text, "none" if episode.stood else "done")


def _prompt(state: Household) -> PromptWidget:
    if state.phase is Phase.CHARACTERS:
        return PromptWidget(
            "The Family",
            "A family is moving into a haunted house, and everyone makes one member of it. One"
            " player is secretly the Outsider: the thing in the house, which wants a soul.",
        )
    if state.terror:
        return PromptWidget(f"Terror: {state.terror.kind.label}", _in_terror(state, state.terror))
    if state.phase is Phase.ARRIVAL:
        return PromptWidget(
            "The first night",
            "Play out the evening: your habits, what you love in each other and what is going"
            " wrong. It lasts until the Outsider breaks in."
            if state.house
            else "The boxes are in. Anyone may describe the house.",
        )
    if state.phase is Phase.LIVING:
        return PromptWidget("Living in the house", _in_scene(state))
    if state.showdown is None:
        asked = "When the Family is ready, one of them begins it."
        return PromptWidget("The confrontation", f"{pools_told(*state.pools)} {asked}")
    if state.showdown.family_won:
        return PromptWidget("The ending", "The Family has won, and one of them tells how.")
    return PromptWidget("The ending", "The Outsider has won, and tells how it takes its soul.")


def _in_terror(state: Household, terror: Terror) -> Text:
    if not terror.is_described:
        return "The die has chosen. The Outsider describes what happens."
    resister = "Any of the Family" if terror.target is None else who(terror.target)
    if state.episode is None:
        return f"{resister} faces it, and on the first night cannot fail."
    plan = state.episode.plan
    stakes = (
        "The winning side gains a die for the confrontation."
        if isinstance(plan, Build)
        else f"If the Family wins, it learns {plan.seeks.label}, and takes that card’s die."
    )
    return (
        f"{resister} faces it, and rolls 1 die against its {count(terror.dice, 'die', 'dice')}. A"
        f" strength adds 1. {stakes}"
    )


def _in_scene(state: Household) -> Text:
    if state.episode is None:
        assert state.turn is not None
        return (
            f"Some {state.gap} have gone by, and the next scene is {who(state.turn)}’s. Each of the"
            " Family has one, to win a die for the confrontation: the last roll, which decides"
            " whether you all get free or the Outsider takes a soul."
        )
    plan = state.episode.plan
    doing = plan.aim.label if isinstance(plan, Build) else f"searching {plan.place}"
    return f"{who(state.episode.seat)} is {doing}. Play it out until the Outsider makes Terror."


def _sheet(state: Household, seat: int) -> Widget:
    character = state.characters[seat]
    rows: dict[Text, object] = {
        "Role": character.role,
        "Age": character.age,
        "Strengths": listing(character.strengths),
        "Weakness": character.weakness,
        "Fear": character.fear,
    }
    return sheet(who(seat), rows, seat=seat)
