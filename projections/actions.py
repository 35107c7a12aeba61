"""A seat's offers, as the actions in its view.

An action changes only when its offer does, or when its command has been sent. So from one move to
the next most are the very same objects, which cost nothing to make or to compare.
"""

from collections.abc import Callable, Collection, Hashable, Iterable
from random import Random
from typing import Any
from zlib import crc32

from domain.core import Kind, Offer, Text, Value, replace
from domain.core.command import tag_of
from domain.table.examples import example_of
from domain.table.session import Session

EVERY_KIND = frozenset(Kind)


class Action(Value, frozen=True):
    """A command that the caller may send now. `weight` is how readily a person would pick it."""

    type: str
    kind: Kind
    label: Text
    description: str
    weight: float
    schema: dict[str, Any]
    example: Any


def actions_of(session: Session, seat: int, now: int, kinds: Collection[Kind]) -> list[Action]:
    moment, actions = session.now, []
    if not moment.table.seats[seat].is_empty:
        actions = _described(session, session.game_offers_now(seat), seat)
    if Kind.TABLE in kinds or moment.status == "lobby":
        actions += _of_the_table(session, seat, now)
    return actions if len(kinds) == len(Kind) else [each for each in actions if each.kind in kinds]


def _of_the_table(session: Session, seat: int, now: int) -> list[Action]:
    moment = session.now
    table, status = moment.table, moment.status
    written = len(session.written.get(table.seats[seat].person, ()))

    def kept(key: Hashable, inputs: tuple[Any, ...], offers: Callable[[], Iterable[Offer]]) -> Any:
        """The same actions, for as long as their inputs are the same."""
        was = session.derived.get(key)
        if was is None or was[0] is not table or was[1] != inputs:
            was = session.derived[key] = (table, inputs, _described(session, offers(), None))
        return was[2]

    strikes = kept(("strike", seat), (status, *session.worded[-1:]), lambda: session.strikes(seat))
    return [
        *(_described(session, session.table_votes(seat), None) if table.ballots else ()),
        *kept(("steady", seat), (status,), lambda: session.steady_offers(seat)),
        *kept(("amend", seat), (written,), lambda: session.amendments(seat)),
        *kept("shared", (moment.version,), session.shared_offers),
        *(_up_to(each, moment.version) for each in strikes),
        *_described(session, session.passing_offers(seat, now), None),
    ]


def _up_to(action: Action, version: int) -> Action:
    properties = action.schema["properties"]
    properties = {**properties, "version": {**properties["version"], "maximum": version}}
    return replace(action, schema={**action.schema, "properties": properties})


def _described(session: Session, offers: Iterable[Offer], seat: int | None) -> list[Action]:
    """The examples of a seat's moves vary as they are sent. Those of the table's never do."""
    actions = []
    for offer in offers:
        sent = session.sent[offer.command]
        if offer.is_plain:
            inputs = (sent, offer.kind, offer.label, offer.description, offer.weight)
            was = session.derived.get(offer.command)
            if was is None or was[0] != inputs:
                was = (inputs, _action(session, offer, seat is not None and f"{sent}"))
                session.derived[offer.command] = was
            actions.append(was[1])
        elif not offer.is_empty:
            actions.append(_action(session, offer, seat is not None and f"{sent}:{seat}"))
    return actions


def _action(session: Session, offer: Offer, occasion: str | bool) -> Action:
    tag = tag_of(offer.command)
    random: Any = _SeededWhenUsed(f"{session.id}:{tag}:{occasion}") if occasion else _UNVARYING
    example = example_of(offer, session, random)
    return Action(
        tag, offer.kind, offer.label, offer.description, offer.weight, offer.schema(), example
    )


class _SeededWhenUsed:
    """Seeding takes longer than most examples do, and many need no choice."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._random: Random | None = None

    def __getattr__(self, name: str) -> Any:
        self._random = self._random or Random(crc32(self._seed.encode()))
        return getattr(self._random, name)


class _Unvarying(Random):
    def random(self) -> float:
        return 0.5


_UNVARYING = _Unvarying()
