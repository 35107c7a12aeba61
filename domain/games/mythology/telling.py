"""The story as a myth is told, without the cards that prompted it."""

from typing import Any

from domain.core import Event, saying, sentence, who
from domain.core.telling import Telling, alone
from domain.games.mythology.beginning import CharacterCreated, ImpetusTold
from domain.games.mythology.drawing import ClosingBegan, EpilogueTold
from domain.games.mythology.state import Myth
from domain.games.mythology.tarot import MAJORS, figure
from domain.games.mythology.trials import FigureMet, TrialAnswered, TrialPosed


def telling(event: Event[Any], state: Myth) -> Telling | None:
    match event:
        case CharacterCreated():
            virtue, flaw = (
                MAJORS[event.hero.positive].positive,
                MAJORS[event.hero.negative].negative,
            )
            return f"{sentence(virtue)}, but {flaw}."
        case ImpetusTold():
            return alone(event.text, "All is well, until one day it is not.")
        case TrialPosed():
            trial = event.trial
            return saying(f"A {trial.kind} falls to {who(trial.hero)}", trial.text)
        case TrialAnswered():
            return saying(f"{who(event.seat)} {event.showing.label}", event.text)
        case FigureMet():
            return saying(f"{who(event.seat)} meets {figure(event.card)}", event.text)
        case ClosingBegan():
            return "The road bends homeward."
        case EpilogueTold():
            return alone(event.text, "The heroes come home.")
    return None
