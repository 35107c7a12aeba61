"""Change a secret, and nothing changes for those who may not know it."""

from functools import lru_cache

from services.conformance.check import Problems, once, warning_if
from services.conformance.secrecy.search import LeakSearch
from services.conformance.trial import Trial

_search = lru_cache(maxsize=1)(LeakSearch)


@once
def no_secret_leaks(trial: Trial) -> Problems:
    yield from _search(trial).leaks.values()


@warning_if(lambda trial: trial.lacks_extras)
@once
def every_secret_is_reached(trial: Trial) -> Problems:
    if len(trial.finished) == len(trial.playthroughs):
        for name in sorted(_search(trial).unreached):
            yield (
                f"The secret {name} was never hidden with two values to compare."
                " Add to the game's SCRIPTED."
            )
