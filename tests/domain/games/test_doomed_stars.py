import pytest

from domain.games.doomed_stars.state import Phase, Remains
from tests.support.table import Table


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
