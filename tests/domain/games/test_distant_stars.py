import pytest

from domain.games.distant_stars.lists import Crew, Mistake
from domain.games.distant_stars.state import Phase
from services.conformance.table import Table

SLUG = "distant-stars"
CARLA, AMINA, BRENT, JELANI = range(4)


def briefing(claims=4):
    """Seat order is also the order of the Mistakes."""
    table = Table(SLUG, 4)
    for seat, character in enumerate(("carla", "amina", "brent", "jelani")):
        table.send(seat, "choose_character", character=character)
    for seat, mistake in enumerate(list(Mistake)[:claims]):
        table.send(seat, "claim_mistake", mistake=mistake)
    return table


def in_flashback():
    table = briefing()
    table.send(CARLA, "frame_scene", cast=[AMINA])
    table.send(CARLA, "reveal_truth", roles=[{"seat": BRENT, "part": "an envoy"}])
    return table


def adjourned():
    table = Table(SLUG, 4)
    table.send(2, "propose_ending")
    table.vote("yes")
    return table


def narrators(table):
    return [seat for seat in range(4) if "narrate" in table.offered(seat)]


SCRIPTED = [adjourned]


def test_characters_and_mistakes_are_claimed_once():
    table = Table(SLUG, 4)
    table.send(0, "choose_character", character="amina")
    assert "taken" in table.refused(1, "choose_character", character="amina")
    assert "taken" in briefing(1).refused(AMINA, "claim_mistake", mistake="overrating")


def test_the_owner_of_the_first_mistake_opens_once_all_are_claimed():
    briefing(3).refused(CARLA, "frame_scene", title="Gifts", day=1)
    table = briefing()
    table.refused(AMINA, "frame_scene", title="Gifts", day=1)
    table.refused(CARLA, "frame_scene", day=181)
    table.send(CARLA, "frame_scene")
    assert table.state.account.cast == (CARLA,)


def test_a_scene_ends_only_after_its_one_flashback():
    table = briefing()
    for step in ("frame_scene", "reveal_truth"):
        table.send(CARLA, step)
        table.refused(CARLA, "end_scene")
    table.refused(AMINA, "cut_flashback")
    table.send(CARLA, "cut_flashback")
    table.refused(CARLA, "reveal_truth", title="Again")
    table.send(CARLA, "end_scene")
    assert table.view()["waiting_on"] == [AMINA]


def test_the_timeline_runs_by_day_and_then_as_added():
    table = briefing()
    for seat, day, flashback_day in ((CARLA, 90, 88), (AMINA, 30, None)):
        table.send(seat, "frame_scene", title=f"scene {seat + 1}", day=day)
        table.send(seat, "reveal_truth", title=f"flashback {seat + 1}", day=flashback_day)
        table.send(seat, "cut_flashback")
        table.send(seat, "end_scene")
    (shown,) = (each for each in table.view()["board"] if "timeline" in each["title"])
    assert [item["text"].partition(": ")[2] for item in shown["items"]] == [
        "we arrive.",
        "flashback 2.",
        "scene 2.",
        "flashback 1.",
        "scene 1.",
        "the mission fails.",
    ]


def test_only_those_with_a_part_narrate():
    table = in_flashback()
    assert narrators(table) == [CARLA, BRENT]
    table.send(CARLA, "cut_flashback")
    assert narrators(table) == [CARLA, AMINA]


@pytest.mark.parametrize(
    ("seat", "command"),
    [(JELANI, "give_monologue"), (JELANI, "decline_monologue"), (BRENT, "withdraw_monologue")],
)
def test_a_monologue_holds_up_the_flashback(seat, command):
    table = in_flashback()
    table.send(BRENT, "call_monologue", seat=JELANI)
    assert not narrators(table)
    table.refused(CARLA, "cut_flashback")
    table.refused(AMINA, "call_monologue", seat=CARLA)
    table.send(seat, command)
    assert table.state.flashback
    assert "cut_flashback" in table.offered(CARLA)


def test_ones_own_monologue_is_given_at_once_and_nobody_gives_anothers():
    table = briefing()
    table.refused(BRENT, "call_monologue", seat=AMINA, text="I am afraid.")
    table.send(BRENT, "call_monologue", seat=BRENT, text="I am afraid.")
    assert (table.state.monologue, table.state.monologues.given) == (None, 1)


def test_the_closing_steps_come_in_order_and_the_debrief_uses_players_names():
    table = briefing().play_until(lambda state: state.phase is Phase.EPILOGUES)
    table.refused(CARLA, "call_monologue", seat=AMINA)
    table.send(CARLA, "tell_epilogue")
    table.refused(CARLA, "reconcile")
    table.play_until(lambda state: state.phase is Phase.RECONCILE)
    assert "other three" in table.refused(CARLA, "reconcile", could_have={AMINA: "Listened."})
    table.play_until(lambda state: state.phase is Phase.DEBRIEF)
    assert "Player 1, Player 2" in table.view()["board"][0]["text"]
    assert [seat["character"] for seat in table.view()["seats"]] == [None] * 4
    table.send(CARLA, "narrate", text="Thank you, all.")
    assert f"Player {CARLA + 1}: Thank you, all." in table.told()
    assert "Carla turns to each of the others." in table.told()
    assert table.play_out().outcome["result"] == "reconciled"
    assert table.view()["seats"][CARLA]["character"] == "Carla"


def test_scenes_are_timed_and_a_supporting_role_is_no_appearance():
    table = in_flashback()
    table.wait(15 * 60)
    table.send(CARLA, "cut_flashback")
    table.send(CARLA, "end_scene")
    table.send(BRENT, "propose_ending")
    table.vote("yes")
    assert table.outcome["result"] == "adjourned"
    measures = table.outcome["measures"]
    assert measures["minutes_per_scene"] == [15]
    assert measures["appearances"] == {"carla": 2, "amina": 1, "brent": 0, "jelani": 0}


@pytest.mark.parametrize("seed", range(4))
def test_the_timeline_holds_two_entries_for_each_finished_scene(seed):
    for state in Table(SLUG, 4, seed=seed).states():
        assert state.scene or not state.flashback
        assert state.scene or len(state.timeline) == 2 * state.scenes
        if state.scenes:
            assert set(state.crew.values()) == set(Crew)
            assert sorted(state.owners.values()) == [0, 1, 2, 3]


def test_a_seat_with_two_roles_is_billed_once():
    table = briefing()
    roles = [{"seat": BRENT, "part": part} for part in ("an envoy", "a guard")]
    table.send(CARLA, "frame_scene", roles=roles)
    table.send(CARLA, "reveal_truth", roles=roles)
    assert "Brent plays an envoy and a guard." in table.told()
    assert "with Brent as an envoy and a guard" in table.told()
