"""The built-in games keep their `OPTIONS` and `SCRIPTED` in their own test modules."""

from importlib import import_module

import pytest

from domain import games
from services.conformance.trial import Trial

every_game = pytest.mark.parametrize("slug", games.slugs())


def trial_of(slug, thorough=False):
    own_tests = import_module(f"tests.domain.games.test_{slug.replace('-', '_')}")
    return Trial(games.load(slug), own_tests, thorough=thorough)


def setups(slug):
    return trial_of(slug).setups
