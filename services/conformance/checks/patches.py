"""A stream's patches, applied by a stock library, give exactly the view that is fetched."""

from collections.abc import Iterator
from typing import Any

import jsonpatch
import msgspec

from domain.core import Command, Kind
from domain.table.editing import Amend
from domain.table.erasure import EraseMe, Strike
from domain.table.examples import example_of
from domain.table.people import Rename
from domain.table.safety import Pause, Resume
from projections.view import view_json, view_of
from projections.view_feed import ViewFeed
from projections.viewer import Viewer
from projections.words import fill_json
from services.conformance.check import Problems, Seen, one_game, place
from services.conformance.playthrough import Playthrough
from services.sandbox import Sandbox

_INTERRUPTIONS: tuple[type[Command[Any]], ...] = (
    Rename,
    Amend,
    Strike,
    Amend,
    Pause,
    Resume,
    EraseMe,
)
_MOVES_BETWEEN = 5


@one_game
def patches_give_the_view_and_no_more(played: Playthrough) -> Problems:
    """Each viewer in turn is compared with a copy of the session that has served nobody else.

    So nothing that is cached between seats can carry one's secret into another's patch.
    """
    sandbox = Sandbox(played.rules, *played.setup, played.seed)
    session, viewers = sandbox.session, [*range(played.setup.seats), None]
    feeds = {viewer: ViewFeed() for viewer in viewers}
    held: dict[int | None, Any] = {}
    for step, _ in enumerate(_steps(sandbox)):
        for viewer, feed in feeds.items():
            view = view_of(session, Viewer(viewer), sandbox.now)
            kind, sent = feed.advance(session, view, sandbox.words)
            data = msgspec.json.decode(sent)
            held[viewer] = (
                data if kind == "view" else jsonpatch.apply_patch(held[viewer], data, True)
            )
            if viewer == viewers[step % len(viewers)]:
                view = view_of(session.snapshot(), Viewer(viewer), sandbox.now)
            # As text, since to Python True is 1, and the order of a form's fields matters.
            if msgspec.json.encode(held[viewer]) != fill_json(
                view_json(session, view), sandbox.words
            ):
                problem = "The patched view differs from the one that is fetched."
                yield Seen(problem, place(played, session.version, viewer))
                return


def _steps(sandbox: Sandbox) -> Iterator[None]:
    """Plays to the end, with words renamed, amended, struck and erased on the way."""
    session, interruptions = sandbox.session, list(_INTERRUPTIONS)
    yield
    while session.now.status != "ended":
        is_due = sandbox.random.randrange(_MOVES_BETWEEN) == 0 or session.now.status == "paused"
        if interruptions and is_due:
            _send_if_offered(sandbox, interruptions.pop(0))
        else:
            sandbox.move(Kind.GAME, Kind.EXTRA)
        yield


def _send_if_offered(sandbox: Sandbox, command: type[Command[Any]]) -> None:
    for offer in sandbox.session.offers(0):
        if offer.command is command:
            sandbox.send(0, example_of(offer, sandbox.session, sandbox.random))
            return
