from contextlib import ExitStack, suppress
from itertools import islice

from services.sessions.following import MOST_STREAMS_A_TOKEN
from tests.support.client import Party, problem
from tests.support.servers import eventually


def test_a_stream_gives_the_same_events_as_the_pages_from_any_node(server, other_node):
    party = Party(server)
    ben = party.players[1]
    with ben.on(other_node).stream() as stream:
        party.dealt()
        events = ben.events()
        assert list(islice(stream, len(events))) == [(each["version"], each) for each in events]


def test_a_dropped_stream_resumes_with_no_gap_or_repeat(server):
    host = Party(server).start().host
    with host.stream() as stream:
        seen = [id for id, _ in islice(stream, 3)]
    host.send("narrate", text="While it was down.")
    with host.stream({"Last-Event-ID": str(seen[-1])}, after=0) as stream:
        host.send("narrate", text="And after.")
        seen += [id for id, _ in islice(stream, 3)]
    assert seen == [1, 2, 3, 4, 5, 6]
    with host.stream(after=5) as stream:
        assert next(stream)[0] == 6


def test_a_token_holds_only_so_many_streams(server):
    host = Party(server, seats=1).host

    def has_room():
        with ExitStack() as stack, suppress(AssertionError):
            return bool(stack.enter_context(host.stream()))

    with ExitStack() as streams:
        for _ in range(MOST_STREAMS_A_TOKEN):
            stream = streams.enter_context(host.stream())
            streams.callback(stream.close)
            next(stream)
        assert problem(host.get("/stream")) == (429, "too_many_streams")
    eventually(has_room)


def test_a_server_shuts_down_cleanly_with_streams_open(new_store, start_server):
    server = start_server(**new_store())
    with Party(server, seats=1).host.stream() as stream:
        next(stream)
        server.process.terminate()
        assert list(stream) == []
    server.stop()
    assert '"error"' not in server.log
