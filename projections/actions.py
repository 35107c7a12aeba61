"""A seat's offers, as the actions in its view.

An action changes only when its offer does, or when its command has been sent. So from one move to
the next most are the very same objects, which cost nothing to make or to compare.
"""

from collections.abc import Callable, Collection, Hashable, Iterable
from random import Random
from typing import Any
from zlib import crc32

from domain.core import Kind, Offer, Text, Value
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

    return [
        *(_described(session, session.table_votes(seat), None) if table.ballots else ()),
        *_described(session, session.passing_offers(seat, now), None),
        *kept(("steady", seat), (status,), lambda: session.steady_offers(seat)),
        *kept(("amend", seat), (written,), lambda: session.amendments(seat)),
        *_naming_a_version(session, seat),
    ]


def _naming_a_version(session: Session, seat: int) -> list[Action]:
    """These change with every event, so seats share them unless a secret has the latest words."""
    was = session.derived.get("naming a version")
    if was is None or was[0] is not session.now:
        shared = _described(session, session.shared_offers(), None)
        struck = session.shared_strike()
        was = (session.now, shared, struck and [*shared, *_described(session, [struck], None)])
        session.derived["naming a version"] = was
    return was[2] or [*was[1], *_described(session, session.strikes(seat), None)]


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
