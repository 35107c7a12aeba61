"""Gathers the checks, and runs them on a game."""

from collections.abc import Iterable
from importlib import import_module
from pkgutil import iter_modules

from services.conformance import checks
from services.conformance.check import Check, Finding
from services.conformance.trial import Trial


def every_check() -> list[Check]:
    modules = (
        import_module(f"{checks.__name__}.{each.name}") for each in iter_modules(checks.__path__)
    )
    return [each for module in modules for each in vars(module).values() if isinstance(each, Check)]


def run(trial: Trial, chosen: Iterable[Check]) -> list[Finding]:
    return [finding for check in chosen for finding in check.run(trial)]
