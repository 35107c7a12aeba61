"""A seat's offers, as the actions in its view."""

from collections.abc import Collection, Iterable
from random import Random
from typing import Any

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
    actions = []
    if not session.now.table.seats[seat].is_empty:
        offers = session.game_offers_now(seat)
        actions += _described(offers, session, seat)
    if Kind.TABLE in kinds:
        actions += _described(session.table_votes(seat), session, seat)
        actions += _steady(session, seat)
        actions += _about_the_log(session, seat, now)
    elif session.now.status == "lobby":
        actions += _steady(session, seat)
    return actions if len(kinds) == len(Kind) else [a for a in actions if a.kind in kinds]


def _steady(session: Session, seat: int) -> list[Action]:
    """Most table actions change only with the table's own state, so a move leaves them be."""
    now = session.now
    kept = session.derived.get(("steady actions", seat))
    if kept is None or kept[0] is not now.table or kept[1] != now.status:
        actions = _described(session.steady_offers(seat), session, None)
        kept = session.derived["steady actions", seat] = (now.table, now.status, actions)
    steady: list[Action] = kept[2]
    return steady


def _about_the_log(session: Session, seat: int, now: int) -> list[Action]:
    kept = session.derived.get("shared actions")
    if kept is None or kept[0] is not session.now:
        actions = _described(session.shared_offers(), session, None)
        kept = session.derived["shared actions"] = (session.now, actions)
    return [*kept[1], *_described(session.passing_offers(seat, now), session, None)]


def _described(offers: Iterable[Offer], session: Session, seat: int | None) -> list[Action]:
    """With a seat, examples vary from move to move. Without, they vary only as the offer does."""
    random: Any = (
        _SeededWhenUsed(f"{session.id}:{session.version}:{seat}")
        if seat is not None
        else _UNVARYING
    )
    return [
        Action(
            tag_of(offer.command),
            offer.kind,
            offer.label,
            offer.description,
            offer.weight,
            offer.schema(),
            example_of(offer, session, random),
        )
        for offer in offers
        if not offer.is_empty
    ]


class _SeededWhenUsed:
    """Seeding takes longer than most examples do, and many need no choice."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._random: Random | None = None

    def __getattr__(self, name: str) -> Any:
        self._random = self._random or Random(self._seed)
        return getattr(self._random, name)


class _Unvarying(Random):
    def random(self) -> float:
        return 0.5


_UNVARYING = _Unvarying()
