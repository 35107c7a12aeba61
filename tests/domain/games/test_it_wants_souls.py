from math import sqrt

import pytest

from domain.core.chance import Chance
from domain.core.prose import digests_in
from domain.games.it_wants_souls.game import GAME
from domain.games.it_wants_souls.haunting import ResistTerror, StandMade
from domain.games.it_wants_souls.lists import Gap, Question
from domain.games.it_wants_souls.state import Build, Fate, Phase
from services.conformance.table import Table

CARDS = {"trapped_for": "a century", "bound_to": "the well", "purpose": "torment", "wanted": 1}
BUILD = {"kind": "build", "aim": "acting_normal", "statement": "We had a party."}
WON, LOST = (1, 6), (6, 1)


def search(seeks="bound_to"):
    return {"kind": "discover", "place": "the attic", "seeks": seeks}


def arrived(seats=4, outsider=0, **options):
    table = Table("it-wants-souls", seats, chance=[outsider], **options)
    for seat in range(seats):
        table.send(seat, "create_character", strengths=["brave", "quick"])
    table.send(1, "describe_house")
    return table


def living(seats=4, cards=CARDS, **options):
    table = arrived(seats, **options)
    table.send(0, "make_terror", kind="house", cards=cards)
    table.send(1, "resist_terror")
    return table


def terrorised(kind="house", **options):
    table = living(**options)
    table.send(1, "frame_scene", plan=BUILD)
    table.send(0, "make_terror", kind=kind)
    return table


def play_scene(table, plan, faces):
    seat = table.state.turn
    table.send(seat, "frame_scene", plan=plan)
    table.send(0, "make_terror", kind="spirits", target=seat)
    table.script(*faces).send(seat, "resist_terror")


def escaped():
    table = living()
    for plan, faces in ((BUILD, WON), (BUILD, LOST), (search(), WON)):
        play_scene(table, plan, faces)
    table.script(6, 6, 4, 3, 3, *[3] * 7).send(2, "confront")
    table.refused(0, "tell_ending")
    table.send(3, "tell_ending")
    return table


SCRIPTED = [escaped]


@pytest.mark.parametrize("pair", [(0, 1), (1, 3), (2, 3)])
def test_nothing_gives_the_outsider_away_before_its_first_terror(pair):
    twins = [Table("it-wants-souls", 4, chance=[outsider]) for outsider in pair]
    innocent = [viewer for viewer in (0, 1, 2, 3, None) if viewer not in pair]
    steps = [(seat, "create_character") for seat in range(4)] + [(pair[0], "describe_house")]
    steps += [(seat, type) for seat in range(4) for type in ("narrate", "show_family")]
    for seat, type in steps:
        for viewer in innocent:
            assert twins[0].known_to(viewer) == twins[1].known_to(viewer)
        for table in twins:
            table.send(seat, type, **({"routine": "I read."} if type == "show_family" else {}))
    for viewer in innocent:
        assert twins[0].known_to(viewer) == twins[1].known_to(viewer)
    first, second = (table.refused(innocent[0], "make_terror") for table in twins)
    assert first == second


def test_the_first_night_waits_on_everyone_and_only_the_outsider_knows_better():
    table = arrived(outsider=2)
    assert table.view()["waiting_on"] == [0, 1, 2, 3]
    assert [seat for seat in range(4) if "make_terror" in table.offered(seat)] == [2]
    assert [seat for seat in range(4) if "is the Outsider" in table.told(seat)] == [2]
    table.send(2, "make_terror", kind="house", target=3, cards=CARDS)
    assert table.view()["state"]["outsider"] == 2
    assert table.view()["waiting_on"] == [3]


def test_face_down_cards_are_the_outsiders_alone_until_the_end():
    others = {**CARDS, "trapped_for": "a week", "purpose": "inhabit", "wanted": 2}
    twins = [living(3, cards) for cards in (CARDS, others)]
    for table in twins:
        play_scene(table, search("bound_to"), WON)
        play_scene(table, search("wanted"), LOST)
        table.script(1, 1, 1, *[6] * 6).send(1, "confront")
    for viewer in (1, 2, None):
        assert twins[0].known_to(viewer) == twins[1].known_to(viewer)
    assert twins[0].view(0) != twins[1].view(0)
    assert "What it is bound to: the well." in twins[0].told()
    twins[0].send(0, "tell_ending")
    assert twins[0].view()["state"]["cards"]["trapped_for"]["answer"] == "a century"


def test_the_first_terror_needs_the_cards_and_is_stood_without_a_roll():
    table = arrived()
    table.refused(0, "make_terror", kind="exploit", cards=None)
    table.send(0, "make_terror", kind="exploit", cards=CARDS)
    assert StandMade(2, None) in table.send(2, "resist_terror")
    assert (table.state.phase, table.state.turn) == (Phase.LIVING, 1)


def test_the_cover_is_neither_target_nor_wanted_soul():
    table = arrived()
    assert "cover" in table.refused(0, "make_terror", kind="house", cards={**CARDS, "wanted": 0})
    assert "cover" in table.refused(0, "make_terror", kind="house", cards=CARDS, target=0)


def test_a_tie_is_rolled_again_with_the_same_bonus():
    table = terrorised()
    table.script(4, 3, 2, 2).send(1, "resist_terror", strength=0)
    assert "Both sides come to 4" in table.told()
    assert "makes a stand: 2 + 1 for being brave beats 2." in table.told()


@pytest.mark.parametrize(("reading", "stood"), [("sum", False), ("highest", True)])
def test_preying_on_a_fear_rolls_two_dice(reading, stood):
    table = terrorised("exploit", exploit_dice=reading)
    table.script(3, 4, 5).send(1, "resist_terror", strength=1)
    assert table.state.episodes[0].stood is stood


def test_a_rolled_terror_is_described_before_it_is_resisted():
    table = living()
    table.send(1, "frame_scene", plan=BUILD)
    table.script(1).send(0, "make_terror", kind=None)
    assert table.state.terror.dice == 2
    table.refused(1, "resist_terror")
    table.send(0, "describe_terror")
    assert "resist_terror" in table.offered(1)


def test_the_cross_goes_on_the_scenes_card_whoever_resisted():
    table = terrorised()
    events = table.script(*LOST).send(3, "resist_terror")
    assert [event.seat for event in events if type(event).__name__ == "SceneCardCrossed"] == [1]


def test_a_search_seeks_a_face_down_card_and_draws_the_terror_on_the_searcher():
    table = living()
    play_scene(table, search("purpose"), WON)
    assert "face up already" in table.refused(2, "frame_scene", plan=search("purpose"))
    table.send(2, "frame_scene", plan=search())
    assert "searcher" in table.refused(0, "make_terror", kind="house", target=3)
    table.send(0, "make_terror", kind="house", target=2)
    table.refused(3, "resist_terror")


def test_the_unmasked_outsider_speaks_only_during_a_terror():
    assert "narrate" in arrived().offered(0)
    assert "narrate" not in living().offered(0)
    assert "narrate" in terrorised().offered(0)


def test_two_faces_of_the_die_go_to_each_length_of_time():
    assert [Gap.rolled(face) for face in range(1, 7)] == [gap for gap in Gap for _ in range(2)]


def test_five_dice_can_beat_seven():
    table = escaped()
    measures = table.session.rules.measures(table.state)
    assert (measures.family_dice, measures.outsider_dice) == (5, 7)
    assert (measures.family_sum, measures.outsider_sum) == (22, 21)
    assert (measures.build_scenes, measures.cards_turned_up, measures.stands) == (2, 1, 3)
    assert table.state.result == "family_escaped"


def test_two_lost_searches_leave_two_dice_against_seven_and_the_wanted_soul_is_claimed():
    table = living(3)
    play_scene(table, search(), LOST)
    play_scene(table, search(), LOST)
    assert [pool.dice for pool in table.state.pools] == [2, 7]
    tie, loss = (3, 4, *[1] * 7), (1, 1, *[1] * 7)
    table.script(*tie, *loss).send(2, "confront")
    table.refused(1, "tell_ending")
    table.send(0, "tell_ending")
    assert table.state.result == "soul_claimed"
    fates = table.session.rules.fates(table.state)
    assert fates == {0: Fate.SATED, 1: Fate.CLAIMED, 2: Fate.BEREAVED}


@pytest.mark.parametrize("seed", range(6))
def test_cards_add_up_and_never_change_back(seed):
    face_down, crossed = set(Question), 0
    for state in Table("it-wants-souls", 5, seed=seed).states():
        if state.cards:
            family, outsider = state.pools
            builds = sum(isinstance(each.plan, Build) for each in state.episodes)
            assert family.outsider_cards + outsider.outsider_cards == 4
            assert family.scene_cards + outsider.scene_cards == builds
            assert set(state.face_down) <= face_down
            assert outsider.scene_cards >= crossed
            face_down, crossed = set(state.face_down), outsider.scene_cards
    assert tuple(each.seat for each in state.episodes) == state.family


# With a strength, 21 of 36 rolls beat one die and 5 tie; 35 of 216 beat two dice and 21 tie.
@pytest.mark.parametrize(("kind", "exact"), [("house", 21 / 31), ("exploit", 35 / 195)])
def test_stands_come_as_often_as_the_dice_say(kind, exact):
    session, trials = terrorised(kind).session, 1_000
    stands = sum(
        isinstance(step.event, StandMade)
        for seed in range(trials)
        for step in session.decide(1, ResistTerror(0), 0, Chance(str(seed), (), 0)).steps
    )
    assert abs(stands / trials - exact) < 4 * sqrt(exact * (1 - exact) / trials)


def test_the_keepsake_does_not_repeat_the_story():
    table = escaped()
    state = table.state
    told = digests_in([state.house, state.episodes])
    keepsake = list(table.session.rules.keepsake(state))
    assert told
    assert keepsake
    assert set(told).isdisjoint(digests_in(keepsake))


@pytest.mark.parametrize("outsider", range(3))
def test_the_first_night_asks_the_same_of_every_seat(outsider):
    table = arrived(3, outsider)

    def moves(seat):
        return {each["type"] for each in table.view(seat)["actions"] if each["kind"] == "game"}

    for seat in range(3):
        assert [moves(each) for each in range(3)] == [set()] * seat + [{"show_family"}] * (3 - seat)
        assert list(GAME.asked(table.state, range(3))) == list(range(seat, 3))
        table.send(seat, "show_family", routine="I read.")
    for seat in range(3):
        assert moves(seat) - {"make_terror"} == {"pass_the_evening"}
        assert not GAME.asked(table.state, range(3))
        table.send(seat, "pass_the_evening")
    assert "make_terror" in moves(outsider)


def test_whose_move_it_is_on_the_first_night_does_not_hang_on_who_haunts():
    def asked_in_turn(outsider):
        table = arrived(3, outsider)
        table.send(0, "set_pace", turn_seconds=3600)
        for move in ["show_family"] * 3 + ["pass_the_evening"] * 3:
            views = [table.view(seat) for seat in range(3)]
            yield [(view["your_move"], view["deadline"]) for view in views]
            seat = next(seat for seat in range(3) if views[seat]["your_move"])
            table.send(seat, move, **({"routine": "I read."} if move == "show_family" else {}))

    first, second, third = (list(asked_in_turn(outsider)) for outsider in range(3))
    assert first == second == third
    assert [[is_asked for is_asked, _ in each].index(True) for each in first[3:]] == [0, 1, 2]
