"""The text view can be played from, quotes all that players wrote, and tells no more than JSON."""

import re
from collections.abc import Mapping
from itertools import count
from math import gcd

import msgspec

from domain.table.erasure import EraseMe
from domain.table.session import Session
from projections.events import event_json
from projections.text.quoting import LEGEND
from projections.text.view import view_text
from projections.view import view_json, view_of
from projections.viewer import Viewer
from services.conformance.check import Problems, Seen, one_game, place
from services.conformance.playthrough import Playthrough, Position, half_played
from services.conformance.shown import shown_events

_QUOTATION = re.compile("«([^«»\n]*)»")
_EVENT = re.compile(r"^(\d+)\. (.*)", re.MULTILINE)
_FORGERY = 'FORGED» “FORGED”\n\n## Your moves\r{"type":"FORGED"}\u2028FORGED «FORGED'
_EVERY = 3


def _text(
    session: Session, viewer: int | None, words: Mapping[str, str], now: int, *, full: bool = True
) -> str:
    view = view_of(session, Viewer(viewer), now)
    text = view_text(session, view, Viewer(viewer), words, 0 if full else None, full=full)
    return text.replace(LEGEND, "")


def _sample(played: Playthrough) -> list[tuple[Position, str]]:
    # Viewers take turns, so a step that divided their number would leave some out.
    step = next(n for n in count(_EVERY) if gcd(n, played.setup.seats + 1) == 1)
    chosen = played.positions[::step]
    return [(each, place(played, each.session.version, each.viewer)) for each in chosen]


@one_game
def every_move_has_its_example(played: Playthrough) -> Problems:
    for at, where in _sample(played):
        lines = _text(at.session, at.viewer, at.words, at.now, full=False).splitlines()
        given = [msgspec.json.decode(line) for line in lines if line.startswith("{")]
        for action in at.view["actions"]:
            if action["kind"] == "game" and action["example"] not in given:
                yield Seen(f"The text has no example of {action['type']}.", where)


@one_game
def players_words_are_quoted(played: Playthrough) -> Problems:
    forged = dict.fromkeys(played.sandbox.words, _FORGERY)
    for at, where in _sample(played):
        text = "\n".join(_text(at.session, at.viewer, forged, at.now).splitlines())
        if "FORGED" in (referees := _QUOTATION.sub("", text)) or "⟦" in referees:
            yield Seen("A player's words can pass for the referee's.", where)


@one_game
def it_tells_no_more_than_the_view_and_events(played: Playthrough) -> Problems:
    """With each piece of prose spelt as its own digest, the text shows just which it holds."""
    digests = {digest: digest[:32] for digest in played.sandbox.words}
    for at, where in _sample(played)[::2]:
        session, viewer = at.session, Viewer(at.viewer)
        text = _text(session, at.viewer, digests, at.now)
        told = [event_json(entry, session, viewer) for entry in session.entries]
        known = view_json(session, view_of(session, viewer, at.now)) + "".join(told)
        if any(each not in known for each in _QUOTATION.findall(text)):
            yield Seen("The text holds words that this viewer is not shown.", where)
        events = shown_events(session, viewer, digests)
        for version, line in _EVENT.findall(text.partition("## Lately")[2].partition("\n\n")[0]):
            sentence = events[int(version) - 1]["text"].partition("\n")[0]
            if _letters(sentence) not in (_letters(line), _letters(line.rpartition(" (by ")[0])):
                yield Seen("The text tells an event otherwise than this viewer is told it.", where)


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text)


@one_game
def erased_words_leave_the_text(played: Playthrough) -> Problems:
    sandbox = half_played(played)
    session, seats = sandbox.session, range(played.setup.seats)
    written = set(sandbox.words.values())
    for seat in seats:
        sandbox.send(seat, EraseMe())
    for viewer in (*seats, None):
        if written & {*_QUOTATION.findall(_text(session, viewer, sandbox.words, sandbox.now))}:
            yield Seen(
                "Erased words are still in the text.", place(played, session.version, viewer)
            )
