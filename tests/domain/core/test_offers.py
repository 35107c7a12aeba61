import json
from random import Random

import jsonschema_rs
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.core import Between, Budget, Command, ForEach, ListOf, Offer, OneOf, SomeOf, optional
from domain.core.examples import ExampleSource
from domain.core.offer import find_offer
from domain.core.refusal import Illegal


class Pack(Command[None], frozen=True):
    bag: str
    tools: tuple[str, ...] = ()
    rolls: tuple[int, ...] = ()
    points: dict[str, int] = {}
    marks: dict[int, int] = {}
    days: int | None = None

    refusal = "Nobody packs now."


def offer(bag="sack", most_days=3):
    return Offer(
        Pack,
        bag=bag,
        tools=SomeOf(OneOf("abc"), 1, 2),
        rolls=ListOf(Between(1, 2), 0, 2),
        points=Budget({"a": 2, "b": 1}, 2),
        marks=ForEach(OneOf([0]), Between(0, 1)),
        days=optional(Between(1, most_days, f"A {bag} holds food for {most_days} days.")),
    )


def fits(offers, command):
    try:
        return bool(find_offer(offers, command))
    except Illegal:
        return False


def example(seed=0):
    return offer().example(ExampleSource(Random(seed), {}, "pack", 0), "")


small = st.integers(0, 3)
one_change = st.one_of(
    st.tuples(st.just("bag"), st.sampled_from(["sack", "box"])),
    st.tuples(st.just("tools"), st.lists(st.sampled_from("abcd"), max_size=3).map(tuple)),
    st.tuples(st.just("rolls"), st.lists(small, max_size=3).map(tuple)),
    st.tuples(st.just("points"), st.dictionaries(st.sampled_from("abc"), small)),
    st.tuples(st.just("marks"), st.dictionaries(st.integers(0, 1), small)),
    st.tuples(st.just("days"), st.none() | st.integers(0, 5)),
)


@settings(max_examples=300)
@given(st.integers(0, 50), one_change)
def test_a_command_is_accepted_exactly_when_it_fits_the_schema_and_its_total(seed, change):
    assert fits([offer()], example(seed))
    command = msgspec.structs.replace(example(seed), **dict([change]))
    schema, sent = (json.loads(msgspec.json.encode(each)) for each in (offer().schema(), command))
    adds_up = sum(command.points.values()) == schema["properties"]["points"]["x-total"]
    assert fits([offer()], command) == (jsonschema_rs.is_valid(schema, sent) and adds_up)


def test_the_offer_that_was_meant_says_why_not():
    command = msgspec.structs.replace(example(), bag="box", days=4)
    with pytest.raises(Illegal, match="A box holds food for 2 days"):
        find_offer([offer("sack", 9), offer("box", 2)], command)


def test_an_offer_with_an_empty_hole_is_not_made():
    with pytest.raises(Illegal, match="Nobody packs now"):
        find_offer([Offer(Pack, bag=OneOf([]))], example())


def test_a_bare_string_cannot_be_left_open():
    with pytest.raises(TypeError, match="must be narrowed"):
        Offer(Pack).schema()
