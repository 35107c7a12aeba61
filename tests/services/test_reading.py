"""What readers of one cached session share, and what they must not."""

import pytest

from domain import games
from domain.core import Kind
from domain.table.consent import Rewind
from projections.events import event_json
from projections.recap import recap_of
from projections.viewer import WATCHER, Viewer
from projections.words import fill_json
from services.conformance.chained import ChainedSandbox
from services.log import records
from services.log.cache import LiveSession
from services.sessions.reading import Reader


@pytest.mark.parametrize("slug", ["fall", "it-wants-souls", "break-room"])
def test_each_viewer_gets_its_own_telling_whoever_has_read_first(slug):
    seats = games.load(slug).about.min_seats
    sandbox = ChainedSandbox(slug, seats)
    live = LiveSession(records.load_session(sandbox.rows), None)
    viewers = [Viewer(0, open=True), *map(Viewer, range(seats)), WATCHER]
    differed = False
    while sandbox.session.now.status != "ended":
        sandbox.move(Kind.GAME)
        live.extend(sandbox.rows, ())
        live.words = sandbox.words
        for entry in live.session.entries[-5:]:
            told = [Reader(live, viewer).event(entry.version) for viewer in viewers]
            alone = [event_json(entry, live.session, viewer) for viewer in viewers]
            assert told == [fill_json(each, live.words) for each in alone]
            differed |= len(set(told)) > 1
    assert differed


def test_a_snapshot_tells_the_same_story_after_play_has_gone_on():
    sandbox = ChainedSandbox("fall", 3)
    for _ in range(30):
        sandbox.move(Kind.GAME)
    snapshot, story = sandbox.session.snapshot(), recap_of(sandbox.session, WATCHER)
    sandbox.play_out()
    assert recap_of(snapshot, WATCHER) == story != recap_of(sandbox.session, WATCHER)
    assert len(snapshot.entries) == snapshot.version


@pytest.mark.parametrize("seed", range(3))
def test_the_public_is_kept_from_just_what_rewinds_undid(seed):
    sandbox = ChainedSandbox(games.load("fall"), 3, seed=seed)
    session = sandbox.session
    for _ in range(8):
        for _ in range(3):
            sandbox.move(Kind.GAME)
        ends = filter(session.ends_a_command, range(session.started, session.version))
        sandbox.agree(Rewind(sandbox.random.choice([*ends])))
        kept, viewer = [each.version for each in session.surviving()], Viewer.of_published(session)
        for version in range(1, session.version + 1):
            assert viewer.last_kept(version) == max(each for each in kept if each <= version)
