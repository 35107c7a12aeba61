from itertools import islice
from math import sqrt

import pytest

from domain.games.with_sword_heavy_in_hand.game import GAME
from domain.games.with_sword_heavy_in_hand.state import Location, Memory, Phase
from services.conformance.table import Table


def on_the_road(letters=0, seed=0):
    table = Table("with-sword-heavy-in-hand", 1, seed=seed)
    table.send(0, "create_character")
    table.send(0, "create_companion")
    for location in islice(Location, letters):
        table.send(0, "travel", location=location, memory="pact")
        table.send(0, "write_letter", questions=["emotion", "weight"])
    return table


def here(table):
    return table.state.stops[-1].location, table.state.stops[-1].memory


def test_a_visited_place_is_rerolled_and_a_repeated_memory_may_be():
    table = on_the_road()
    table.script(3, 1).send(0, "travel")
    assert here(table) == (Location.LAKE, Memory.PACT)
    table.send(0, "write_letter")
    table.script(3, 3, 5, 1).send(0, "travel")
    assert here(table) == (Location.FOREST, Memory.PACT)
    table.script(4).send(0, "reroll_memory")
    assert here(table) == (Location.FOREST, Memory.VULNERABILITY)
    assert "earlier letter" in table.refused(0, "reroll_memory")


def test_a_visited_place_cannot_be_picked_and_a_picked_memory_stands():
    table = on_the_road(letters=1)
    assert table.refused(0, "travel", location="valley") == "You have been there."
    table.send(0, "travel", memory="pact")
    assert table.offered(0) == {"write_letter", "narrate"}


def test_the_last_place_needs_no_die():
    table = on_the_road(letters=5)
    events = table.send(0, "travel", memory="home")
    assert [type(event).__name__ for event in events] == ["LocationReached", "MemoryEvoked"]
    assert here(table) == (Location.DESERT, Memory.HOME)


@pytest.mark.parametrize("questions", [["emotion"] * 2, ["emotion", "comfort", "weight"], []])
def test_a_letter_answers_two_different_questions(questions):
    table = on_the_road()
    table.send(0, "travel")
    assert "exactly two" in table.refused(0, "write_letter", questions=questions)


def test_the_meeting_waits_for_the_sixth_letter():
    meeting = {"place": "a bridge", "feeling": "dread", "memory": "the bell"}
    assert "sixth letter" in on_the_road(letters=5).refused(0, "meet_companion", **meeting)
    assert on_the_road(letters=6).offered(0) == {"meet_companion", "narrate"}


@pytest.mark.parametrize(("raised", "result"), [(True, "blade_raised"), (False, "blade_withheld")])
def test_the_choice_ends_the_game(raised, result):
    table = on_the_road(letters=6)
    table.send(0, "meet_companion", letter=2)
    table.send(0, "decide", raise_blade=raised)
    measures = GAME.measures(table.state)
    assert table.state.result == result
    assert (measures.distinct_memories, measures.entries_picked) == (1, 12)
    assert (measures.question_uses["weight"], measures.question_uses["token"]) == (6, 0)


@pytest.mark.parametrize("seed", range(5))
def test_six_letters_cover_all_six_places(seed):
    table = on_the_road(seed=seed)
    for state in table.states():
        assert len(state.stops) - len(state.letters) == (state.phase is Phase.LETTER)
    assert sorted(table.state.visited) == sorted(Location)


def test_a_rolled_memory_repeats_the_first_one_time_in_six():
    trials, exact, repeats = 300, 1 / 6, 0
    table = on_the_road(letters=1)
    before = table.state
    for _ in range(trials):
        table.arrange(stops=before.stops, phase=before.phase).send(0, "travel")
        repeats += table.state.may_reroll
    assert abs(repeats / trials - exact) < 4 * sqrt(exact * (1 - exact) / trials)
