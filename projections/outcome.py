"""How a session ended."""

from typing import Any

from domain.core import Text, Value, sentence
from domain.table.history import ABANDONED, History, Moment


class Outcome(Value, frozen=True):
    """An abandoned game has no fates and no measures."""

    result: str
    text: Text
    fates: dict[int, str]
    measures: Any


def ending_of(history: History, moment: Moment) -> Text:
    result = moment.game.result if moment.game else None
    return sentence(history.rules.results(result).label) if result else ABANDONED


def outcome_of(history: History, moment: Moment) -> Outcome | None:
    if moment.status != "ended":
        return None
    game, text = moment.game, ending_of(history, moment)
    if game is None or game.result is None:
        return Outcome("abandoned", text, {}, None)
    return Outcome(game.result, text, dict(history.rules.fates(game)), history.rules.measures(game))
