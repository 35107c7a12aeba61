"""What a player is told so that they can play without the rulebook."""

from collections.abc import Iterable
from typing import Any

from domain.core import Game, Guide, PromptWidget, Text, Widget, player
from domain.table.history import History, Moment


def guide_of(rules: Game[Any]) -> Guide:
    """A game that has no guide gets one from its catalogue entry."""
    return rules.guide or Guide(rules.about.summary, rules.about.how_to_play, ())


def advice_for(history: History, masked: Moment, seat: int | None, board: Iterable[Widget]) -> Text:
    prompt = next((each.text for each in board if isinstance(each, PromptWidget)), "")
    if seat is None:
        return f"You are watching. {prompt}"
    match masked.status:
        case "lobby" if seat == masked.table.host:
            return "Invite your friends or add bots, then start the game."
        case "lobby":
            host = player(masked.table.host)
            return f"You have a seat. Read the guide while {host} gathers the table."
        case "paused":
            return "Play is paused, and nobody owes a reason. Anyone may resume when all are ready."
        case "ended":
            return f"{prompt} The game is over, and its story is yours to read and keep."
    if masked.game is None:
        return prompt
    if masked.table.seats[seat].is_empty:
        return "You have left the table. Take your seat back to play on."
    return history.rules.advice(masked.game, seat) or prompt
