import pytest

from domain.core.prose import digests_in
from domain.games.doomed_stars.drifting import StarDrifted, Told
from domain.games.doomed_stars.game import GAME, MOST_BOUNDARIES
from domain.games.doomed_stars.state import Phase, Remains
from services.conformance.table import Table


def drifting(**options):
    return Table("doomed-stars", 2, **options).play_until(lambda s: s.phase is Phase.DRIFTING)


def drift(table, moves):
    for number, inches in enumerate(moves):
        table.send(number % 2, "tell")
        table.send(1 - number % 2, "pull_closer", inches=inches)
    return table


def agreed(kind):
    table = drift(drifting(gap_inches=8), [4, 4])
    table.send(0, "propose_remnant", kind=kind)
    table.vote("yes")
    return table


def parted():
    table = Table("doomed-stars", 2)
    table.send(0, "set_boundary", text="No jealousy.")
    table.send(1, "stop")
    return table


SCRIPTED = [parted, *(lambda kind=kind: agreed(kind).play_out() for kind in Remains)]


@pytest.mark.parametrize(
    ("gap", "moves", "travelled"),
    [
        (36, [3] * 12, (18, 18)),
        (36, [4] * 9, (16, 20)),
        (36, [2] * 18, (18, 18)),
        (9, [4, 4, 3], (4, 5)),
    ],
)
def test_the_stars_collide_when_the_gap_closes(gap, moves, travelled):
    state = drift(drifting(gap_inches=gap), moves).state
    assert (state.phase, state.gap) == (Phase.REMNANT, 0)
    assert state.travelled == dict(enumerate(travelled))


def test_only_the_listener_moves_and_by_two_to_four():
    table = drifting()
    table.send(0, "tell")
    for seat, inches in [(0, 3), (1, 1), (1, 5)]:
        table.refused(seat, "pull_closer", inches=inches)
    table.send(1, "pull_closer", inches=2)
    table.refused(0, "tell", prompt="memory")
    assert table.state.gap == 34


def test_both_must_draw_the_remnant():
    table = agreed("nebula")
    table.send(0, "draw")
    table.send(0, "finish")
    table.refused(1, "finish")
    table.send(1, "draw")
    table.send(1, "finish")
    assert table.state.result == "nebula"


def test_either_seat_may_stop_and_watchers_read_no_boundary():
    table = parted()
    assert table.state.result == "parted"
    assert "jealousy" in table.told(1)
    assert "jealousy" not in str(table.known_to(None))


def test_the_three_words_are_private_until_the_collision():
    one, other = twins = [Table("doomed-stars", 2) for _ in range(2)]
    for table, disposition in zip(twins, ("shy", "bold"), strict=True):
        table.send(0, "create_character", disposition=disposition)
    for viewer in (1, None):
        assert one.known_to(viewer) == other.known_to(viewer)
    assert "and shy" in one.play_out().told(1)


@pytest.mark.parametrize("gap", [8, 9, 36, 120])
def test_the_gap_only_closes_and_each_telling_is_answered_by_the_other_star(gap):
    table, before = drifting(gap_inches=gap, seed=gap), gap
    for state in table.states():
        assert 0 <= state.gap <= before
        before = state.gap
    events = [entry.event for entry in table.session.entries]
    turns = [event for event in events if isinstance(event, Told | StarDrifted)]
    tellings, moves = turns[::2], turns[1::2]
    assert [type(event) for event in turns] == [Told, StarDrifted] * len(moves)
    assert all(told.seat != move.seat for told, move in zip(tellings, moves, strict=True))
    assert [told.seat for told in tellings[1:]] == [move.seat for move in moves[:-1]]
    assert sum(move.inches for move in moves) == sum(state.travelled.values()) == gap


def test_the_system_is_named_by_consent_once_both_stars_are_drawn():
    table = Table("doomed-stars", 2)
    for seat in (0, 1):
        table.send(seat, "create_character")
        assert "propose_name" not in table.offered(0)
        table.send(seat, "draw")
    table.send(0, "propose_name", name="rigel")
    table.vote("no")
    assert table.state.phase is Phase.STARS
    table.send(1, "propose_name", name={"own": "Vesper"})
    table.vote("yes")
    assert table.words(table.state.system) == "Vesper"
    assert "draw" not in table.offered(0) | table.offered(1)


def test_a_remnant_is_on_the_board_while_it_is_voted_on_and_not_once_refused():
    table = drift(drifting(gap_inches=8), [4, 4])
    table.send(0, "propose_remnant", kind="nebula", description="A green veil.")
    assert "A green veil." in str(table.view(1)["board"])
    table.vote("no")
    assert "A green veil." not in str(table.view(1)["board"])
    assert "propose_remnant" in table.offered(1)


def test_stopping_needs_no_vote_and_drops_an_open_one():
    table = drift(drifting(gap_inches=8), [4, 4])
    table.send(0, "propose_remnant")
    table.send(1, "stop")
    assert (table.state.result, table.state.ballots) == ("parted", ())


def test_boundaries_have_a_limit():
    table = drifting()
    table.send(0, "set_boundary")
    table.arrange(boundaries=table.state.boundaries * MOST_BOUNDARIES)
    assert "set_boundary" not in table.offered(0)


def test_the_measures_count_tellings_inches_and_strokes():
    table = agreed("nebula")
    table.send(0, "draw", strokes=[{"points": [[1, 1]]}] * 2)
    measures = GAME.measures(table.state)
    assert measures.tellings == sum(measures.prompts.values()) == 2
    assert (measures.inches_travelled, measures.last_strokes) == ({0: 4, 1: 4}, {0: 2, 1: 0})


def test_the_slowest_fall_repeats_no_sample_telling():
    table = drifting()
    while table.state.phase is Phase.DRIFTING:
        table.play_until(lambda state: state.listener is not None)
        table.send(table.state.listener, "pull_closer", inches=2)
    assert len({table.words(each.text) for each in table.state.tellings}) == 18


def test_the_keepsake_does_not_repeat_the_story():
    table = drifting().play_out()
    state = table.state
    told = digests_in([state.tellings, state.remnant])
    keepsake = list(table.session.rules.keepsake(state))
    assert told
    assert keepsake
    assert set(told).isdisjoint(digests_in(keepsake))


def test_a_star_may_set_a_boundary_or_stop_during_a_pause():
    table = drifting()
    before = len(table.state.boundaries)
    table.send(0, "pause")
    assert "paused" in table.refused(1, "tell", prompt="memory")
    table.send(1, "set_boundary", text="No jealousy.")
    assert (len(table.state.boundaries), table.view()["status"]) == (before + 1, "paused")
    table.send(1, "stop")
    assert (table.state.result, table.view()["status"]) == ("parted", "ended")
