"""What a viewer can learn of a state: from its view, and from how its commands are answered."""

from collections.abc import Iterable
from copy import copy
from typing import Any

import msgspec

from domain.core import Command, State, replace
from domain.core.command import tag_of
from domain.core.offer import find_offer
from domain.table.session import Session
from projections.view import view_of
from projections.viewer import Viewer
from services.conformance.probes import near_misses, refusal_by


def with_state(session: Session, state: State) -> Session:
    changed = copy(session)
    changed.now = replace(session.now, game=state)
    return changed


def learnt(session: Session, viewer: int | None, probes: Iterable[Command[Any]]) -> dict[str, Any]:
    """`probes` are commands to try, besides those made to miss each offer by one field."""
    now = session.entries[-1].at
    view = msgspec.to_builtins(view_of(session, Viewer(viewer), now))
    # Notices, deadlines and overdue events tell everyone who is asked.
    game, waiting = session.now.game, session.game_waits_on(session.now)
    asked = sorted(session.rules.asked(game, waiting)) if len(waiting) > 1 else waiting
    if viewer is None:
        return {"view": view, "asked": asked}
    offers = list(session.game_offers(session.now, viewer))
    refusals: dict[str, list[str | None]] = {}
    for probe in probes:
        answers = refusals.setdefault(tag_of(type(probe)), [])
        answers.append(refusal_by(session.decide, viewer, probe, now))
        if any(offer.command is type(probe) for offer in offers):
            answers += [refusal_by(find_offer, offers, each) for each in near_misses(probe)]
    return {"view": view, "asked": asked, "refusals": refusals}


def difference(one: Any, other: Any, path: str = "") -> str | None:
    """The first place at which two JSON values differ, and how."""
    if one == other:
        return None
    parts: Iterable[tuple[Any, Any, Any]] = ()
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        parts = ((key, one[key], other[key]) for key in one)
    elif isinstance(one, list | tuple) and type(one) is type(other) and len(one) == len(other):
        parts = zip(range(len(one)), one, other, strict=True)
    within = (difference(mine, theirs, f"{path}/{key}") for key, mine, theirs in parts)
    return next(filter(None, within), None) or f"{path} goes from {one!r:.150} to {other!r:.150}"
