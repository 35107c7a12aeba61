"""The story of the journey: each task, and what a miss leaves behind."""

from typing import Any

from domain.core import Event, saying, who
from domain.core.telling import Telling
from domain.games.agony_of_elves.journey import CharacterCreated
from domain.games.agony_of_elves.state import Quest
from domain.games.agony_of_elves.trials import (
    ChangeCancelled,
    ChangeProposed,
    ElfBroken,
    GriefTested,
    StatTested,
)


def telling(event: Event[Any], state: Quest) -> Telling | None:
    match event:
        case CharacterCreated():
            elf = event.elf
            return (
                f"A {elf.role.label}, who has {elf.item.label}."
                f" Downfall: {elf.downfall.label}. Desire: {elf.desire.label}."
            )
        case StatTested():
            deed = "is equal to the task" if event.passed else "falters"
            return saying(f"{who(event.seat)} {deed}", event.task)
        case ChangeProposed():
            verdict = "It works all the same" if event.works else "It fails"
            return f"{verdict}, and would leave its mark on {who(event.seat)}: {event.description}."
        case ChangeCancelled():
            return f"{who(event.seat)} refuses, and grieves instead."
        case GriefTested():
            deed = "holds Grief off" if event.passed else "grieves"
            return saying(f"{who(event.seat)} {deed}", event.cause)
        case ElfBroken():
            return f"{who(event.seat)} is Broken by Grief: mortal now, and shut out of the Isles."
    return None
