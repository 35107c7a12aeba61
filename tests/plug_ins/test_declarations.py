"""A game's vocabulary is what it declares, and its offers cannot be changed."""

from importlib import import_module
from uuid import uuid4

import pytest

from domain.core import Kind, Offer
from domain.table.narration import Narrate
from domain.table.vocabulary import NameClash, vocabulary_of
from services.conformance.table import Table
from tests.support.packages import RELEASE_1_GAME, edited, lay_out

ANOTHER = '''
from domain.core import Command, Event

class {}({}, frozen=True):
    """Another."""
'''


def declaring(mechanics):
    return "    results = Result", f"    results = Result\n    mechanics = {mechanics}"


@pytest.fixture
def load(tmp_path, monkeypatch):
    def load(*changes, **modules):
        package = f"tales_{uuid4().hex}"
        lay_out(tmp_path, package, "tall-tales", edited(RELEASE_1_GAME, *changes), **modules)
        # Only while it is imported, so that no catalogue finds its entry point.
        with monkeypatch.context() as patch:
            patch.syspath_prepend(tmp_path)
            return import_module(f"{package}.game").GAME

    return load


@pytest.mark.parametrize(("name", "base"), [("Boasted", "Event"), ("Boast", "Command")])
def test_two_of_a_games_own_with_one_name_are_both_named(name, base, load):
    rules = load(more=ANOTHER.format(name, base))
    with pytest.raises(NameClash, match=rf"\.game\.{name} and \w+\.more\.{name} "):
        vocabulary_of(rules)


def test_a_clash_with_a_mechanic_names_both(load):
    rules = load(declaring("(dice, flow)"), ("Boasted", "DiceRolled"))
    with pytest.raises(NameClash, match=r"mechanics\.dice\.DiceRolled and \w+\.game\.DiceRolled"):
        vocabulary_of(rules)


def test_a_clash_with_the_table_names_both(load):
    rules = load(more=ANOTHER.format("Pause", "Command"))
    with pytest.raises(NameClash, match=r"table\.safety\.Pause and \w+\.more\.Pause"):
        vocabulary_of(rules)


def test_a_game_may_use_the_name_of_an_event_of_a_mechanic_that_it_ignores(load):
    assert Table(load(("Boasted", "CardDrawn")), 2).play_out().state.result


def test_an_undeclared_event_is_stopped_before_it_is_stored(load):
    table = Table(load(declaring("(flow,)")), 2)
    version = table.session.version
    with pytest.raises(TypeError, match=r"DiceRolled is not declared: add domain\.mechanics\.dice"):
        table.send(0, "boast")
    assert table.session.version == version


@pytest.mark.parametrize(
    "change",
    [
        lambda offer: offer.labelled("Other"),
        lambda offer: offer.described("Other."),
        lambda offer: offer.asking(text="Other?"),
        lambda offer: offer.of_kind(Kind.GAME),
        lambda offer: offer.weighing(9),
        lambda offer: offer.where(bool, "Other."),
    ],
)
def test_changing_an_offer_gives_a_copy(change):
    def all_of(offer):
        return offer.label, offer.description, offer.kind, offer.weight, offer.schema()

    offer = Offer(Narrate)
    before = all_of(offer)
    assert all_of(change(offer)) != before
    assert all_of(offer) == before


@pytest.mark.parametrize("name", ["command", "label", "description", "kind", "weight"])
def test_an_offer_cannot_be_assigned_to(name):
    with pytest.raises(AttributeError):
        setattr(Offer(Narrate), name, None)
