"""The story as a commentary: each play, and the score when it changes."""

from typing import Any

from domain.core import Event, player
from domain.core.telling import LEFT_OUT, Piece, Telling, cue
from domain.games.super_overtime.checks import ActionResolved
from domain.games.super_overtime.declaring import ActionDeclared
from domain.games.super_overtime.line_up import CharacterCreated, TipOffWon
from domain.games.super_overtime.lists import Limitation
from domain.games.super_overtime.scoring import BasketScored, FoulCalled, HeroAmped
from domain.games.super_overtime.state import Final

_CATCHES = {
    Limitation.EXHAUSTION: "it is exhausting",
    Limitation.PURE_FOCUS: "it needs a cool head",
    Limitation.OVERCHARGE: "it can run wild",
    Limitation.SPORADIC: "it comes and goes as it likes",
    Limitation.EMOTION_LINK: "it only comes when feelings run high",
    Limitation.PAINFUL: "it hurts",
}


def telling(event: Event[Any], state: Final) -> Telling | None:
    match event:
        case CharacterCreated():
            hero = event.hero
            return (
                f"{player(hero.seat)} plays {hero.name}, who is on {hero.team.label} and out"
                f" {hero.motivation.label}. {hero.name}’s gift is {hero.power.short}, but"
                f" {_CATCHES[hero.limitation]}."
            )
        case ActionDeclared() if not event.power:
            return Piece("prose", event.hero.name, event.text) if event.text else LEFT_OUT
        case HeroAmped():
            return f"{event.hero.name} came {event.hero.motivation.label}, and is fired up now."
        case ActionResolved() if event.opponent:
            return (
                f"{event.hero.name} beats {event.opponent.name}." if event.succeeded else LEFT_OUT
            )
        case ActionResolved():
            return f"{event.hero.name} {'pulls it off' if event.succeeded else 'comes up short'}."
        case TipOffWon():
            return f"The final goes to overtime, and {event.hero.name} takes the tip-off."
        case BasketScored() | FoulCalled():
            return cue(event.tell())
    return None
