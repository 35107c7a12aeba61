"""The story of the journey: each task, and what a miss leaves behind."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import LEFT_OUT, Telling
from domain.games.agony_of_elves.journey import CharacterCreated, ElfIntroduced
from domain.games.agony_of_elves.lists import UNDOINGS
from domain.games.agony_of_elves.state import Death, NewStat, Quest
from domain.games.agony_of_elves.trials import (
    ChangeCancelled,
    ChangeProposed,
    ElfBroken,
    GriefTested,
    SheetChanged,
    StatTested,
)


def telling(event: Event[Any], state: Quest) -> Telling | None:
    match event:
        case CharacterCreated():
            elf = event.elf
            return (
                f"{who(event.seat)} is a {elf.role.label}, who has {elf.item.label} and one great"
                f" desire: {elf.desire.label}. If Grief wins, {who(event.seat)} is doomed"
                f" {UNDOINGS[elf.downfall]}."
            )
        case ElfIntroduced():
            return saying(f"{who(event.seat)} opens their heart by the fire", event.text)
        case StatTested():
            deed = "is equal to the task" if event.passed else "falters at the task"
            return saying(f"{who(event.seat)} {deed}", event.task)
        case ChangeProposed():
            verdict = "It works all the same" if event.works else "It fails"
            if isinstance(event.change, Death):
                return f"{verdict}, and the price would be {who(event.seat)}’s life."
            if isinstance(event.change, NewStat):
                return f"{verdict}, and would tell on {who(event.seat)}’s {event.change.stat}."
            return f"{verdict}, and would leave its mark on {who(event.seat)}: {event.description}."
        case SheetChanged():
            return LEFT_OUT if isinstance(event.change, Death) else f"{who(event.seat)} bears it."
        case ChangeCancelled():
            return f"{who(event.seat)} refuses, and grieves instead."
        case GriefTested():
            deed = "holds Grief off" if event.passed else "grieves"
            return saying(f"{who(event.seat)} {deed}", event.cause)
        case ElfBroken():
            return f"{who(event.seat)} is Broken by Grief: mortal now, and shut out of the Isles."
    return None
