import json
import re
from math import sqrt

import msgspec
import pytest

from domain.core.refusal import Illegal
from domain.games.object_kilo import working_week
from domain.games.object_kilo.game import GAME, Measures
from domain.games.object_kilo.lists import Sphere
from domain.games.object_kilo.state import BOXES, MOST_SCENES, Phase
from services.conformance.table import Table

SLUG = "object-kilo"
OPTIONS = [{"aggravation_seats": [1, 3]}]
AGGRAVATION = 0
SPOILER = re.compile(r"quit|resign|recall|contract|back (at|to) work", re.IGNORECASE)


def at_work(seats=3, **options):
    return Table(SLUG, seats, **options).play_until(lambda state: state.phase is Phase.WORK)


def stressed(boxes):
    table = at_work()
    table.send(AGGRAVATION, "frame_scene", cast=[1])
    return mark(table, boxes)


def mark(table, boxes):
    for _ in range(boxes):
        table.send(1, "mark_stress", form="anger")
    return table


@pytest.mark.parametrize(
    ("seats", "aggravation"), [(4, [0, 1]), (2, [0, 1]), (3, [3]), (5, [1, 1])]
)
def test_the_aggravation_is_seated_and_outnumbered(seats, aggravation):
    with pytest.raises(Illegal):
        Table(SLUG, seats, aggravation_seats=aggravation)


@pytest.mark.parametrize(("seats", "aggravation", "staff"), [(5, [0, 1], [2, 3, 4]), (2, [1], [0])])
def test_everyone_else_is_a_scientist(seats, aggravation, staff):
    assert at_work(seats, aggravation_seats=aggravation).state.on_site == staff


def test_a_card_is_rolled_or_chosen():
    table = Table(SLUG, 3)
    table.script(4).send(1, "create_character", bad_choice="dr_lee")
    assert (table.state.scientists[1].problem, table.state.scientists[1].bad_choice) == (
        "spy",
        "dr_lee",
    )
    table.refused(AGGRAVATION, "frame_scene", cast=[1])


def test_only_the_aggravation_knows_its_rolls_and_what_it_attaches():
    twins = at_work(), at_work()
    attached = {"sphere": "quality_of_life", "entry": 5}, None
    for table, faces, annoyance in zip(twins, ((3, 5), (1, 2)), attached, strict=True):
        table.script(*faces).send(AGGRAVATION, "roll_annoyance")
        table.send(AGGRAVATION, "frame_scene", cast=[1], annoyance=annoyance)
    assert "The lists suggest mould (Quality of Life)." in twins[0].told(AGGRAVATION)
    for viewer in (1, 2, None):
        assert twins[0].known_to(viewer) == twins[1].known_to(viewer)
    twins[0].send(1, "propose_ending")
    twins[0].vote("yes")
    assert "scene 1, mould" in twins[0].told(1)


def test_a_scientist_is_told_nothing_of_what_is_coming():
    table = stressed(BOXES - 1)
    refusals = [
        table.refused(1, "quit_job"),
        table.refused(1, "recall_scientist", seat=1),
        table.refused(1, "frame_scene", cast=[1]),
    ]
    assert not SPOILER.search(json.dumps([table.known_to(1), refusals]))
    mark(table, 1).send(1, "quit_job", text="Goodbye.")
    assert {
        each.lower() for each in re.findall(r"quit|recall|contract", json.dumps(table.known_to(1)))
    } == {"quit"}


def test_the_fourth_box_means_quitting_and_the_recall_four_more():
    table = stressed(BOXES)
    table.refused(1, "mark_stress", form="anger")
    table.refused(AGGRAVATION, "frame_scene", cast=[2])
    table.send(1, "quit_job")
    table.refused(1, "mark_stress", form="anger")
    table.refused(AGGRAVATION, "frame_scene", cast=[1, 2])
    table.send(AGGRAVATION, "frame_scene", cast=[2])
    table.send(AGGRAVATION, "recall_scientist", seat=1)
    state = mark(table, 2).state
    assert (state.boxes(1).value, state.scientists[1].quits, len(state.scientists[1].stress)) == (
        2,
        1,
        6,
    )
    table.send(2, "propose_ending")
    table.vote("yes")
    assert table.outcome["result"] == "fun_ran_out"
    assert table.outcome["measures"]["scenes_before_first_quit"] == 1
    assert table.outcome["measures"]["scenes"] == {"1": 2, "2": 1}


def test_only_a_scientist_in_the_scene_marks_stress():
    table = stressed(0)
    assert [seat for seat in range(3) if "mark_stress" in table.offered(seat)] == [1]


def test_a_broken_cycle_says_who_and_how():
    table = stressed(1)
    table.refused(2, "propose_ending", broken_by=[1])
    table.refused(2, "propose_ending", broken_by=[AGGRAVATION], how="By magic.")
    table.send(2, "propose_ending", broken_by=[1], how="By asking the cube.")
    table.vote("yes")
    assert table.outcome["result"] == "cycle_broken"
    assert table.outcome["fates"] == {"1": "broke_the_cycle", "2": "under_contract"}


@pytest.mark.parametrize("seed", range(4))
def test_stress_is_four_a_recall_and_the_boxes_now_checked(seed):
    for state in Table(SLUG, 3, seed=seed).states():
        for seat, scientist in state.scientists.items():
            assert 0 <= state.boxes(seat).value <= BOXES
            assert len(scientist.stress) == BOXES * scientist.recalls + state.boxes(seat).value


def test_a_rolled_annoyance_is_from_home_or_the_world_a_third_of_the_time():
    table, rolls, hits = at_work(), 600, 0
    for _ in range(rolls):
        table.send(AGGRAVATION, "roll_annoyance")
        hits += table.state.inspiration.sphere in (Sphere.HOME_LIFE, Sphere.THE_WORLD)
    assert abs(hits / rolls - 1 / 3) < 4 * sqrt(2 / 9 / rolls)


def test_after_the_last_scene_the_table_can_still_agree_to_stop():
    table = stressed(0).arrange(scenes=MOST_SCENES - 1)
    table.send(AGGRAVATION, "frame_scene", cast=[1])
    assert "1,000 scenes" in table.refused(AGGRAVATION, "frame_scene", cast=[1])
    table.send(AGGRAVATION, "propose_ending")
    table.vote("yes")
    assert table.outcome["result"] == "fun_ran_out"


def test_no_public_wording_gives_away_the_twist():
    messages = [each for each in vars(working_week).values() if isinstance(each, type)]
    schemas = msgspec.json.schema_components(
        [each for each in (*messages, Measures) if issubclass(each, msgspec.Struct)]
    )[1]
    descriptions = re.findall(r'"description":"([^"]*)"', msgspec.json.encode(schemas).decode())
    public = " ".join([*descriptions, str(GAME.about), str(GAME.guide)])
    assert "A scientist’s move" in public
    assert not re.findall(r"quit|recall|resign|contract|back (?:at|to|on)", public, re.IGNORECASE)
