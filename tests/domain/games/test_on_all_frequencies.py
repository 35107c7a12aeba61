from collections import Counter

import pytest

from domain.core import replace
from domain.games.on_all_frequencies.state import MOST_CUES, Phase
from services.conformance.table import Table

SLUG = "on-all-frequencies"


def morning(seats=4, songs=({"title": "Last Bus"},), threat="fire"):
    """Seat 1 alone brings songs, in secret."""
    table = Table(SLUG, seats)
    table.send(0, "set_station", station="pirate", disaster="aliens")
    for seat in range(seats):
        table.send(seat, "submit_songs", songs=songs if seat == 1 else [], secret=True)
        own = threat if seat == 1 else "creaking"
        table.send(seat, "submit_prompts", routine="evening_news", threat=own, call="hide")
    return table


def framed(table, seat):
    table.send(seat, "draw_prompt")
    table.send(seat, "frame_scene")
    return table


def lead(table, seat):
    framed(table, seat).send(0, "set_music", track=0)
    table.send(seat, "cut_scene")


def cut_short():
    table = morning()
    table.send(2, "propose_ending")
    table.vote("yes")
    return table


SCRIPTED = [cut_short]


@pytest.mark.parametrize("seats", [4, 5])
def test_a_full_day_keeps_every_slip_and_leaves_three_in_the_pool(seats):
    table = morning(seats)
    while not table.state.result:
        table.play_until(lambda state, before=table.state: state is not before)
        state = table.state
        assert state.hats["main"].size + len(state.aired) + bool(state.slot) == 3 * seats
    leads = Counter((slot.segment, slot.leader) for slot in state.aired)
    assert (len(leads), set(leads.values())) == (3 * (seats - 1), {1})
    assert (state.hats["main"].size, len(state.answers), state.result) == (3, seats, "signed_off")


def test_the_station_and_the_disaster_are_rolled():
    table = Table(SLUG, 4)
    table.script(1, 5).send(0, "set_station")
    assert "a pirate station. Outside: extreme weather" in table.told()


def test_a_seat_brings_four_songs_at_most():
    assert "4" in Table(SLUG, 4).refused(1, "submit_songs", songs=[{"title": "Again"}] * 5)


def test_one_swap_draws_before_it_puts_back():
    table = morning(5)
    table.send(1, "draw_prompt")
    first = table.state.slot.prompt
    assert table.state.hats["main"].size == 14
    events = table.send(1, "redraw_prompt")
    assert [type(event).__name__ for event in events[:2]] == ["SlipDrawn", "SlipReturned"]
    assert (table.state.hats["main"].size, table.state.hats["main"].slips[-1]) == (14, first)
    assert "once" in table.refused(1, "redraw_prompt")


def test_nobody_leads_twice_in_a_segment_and_the_next_draw_ends_the_break():
    table = morning()
    lead(table, 1)
    lead(table, 3)
    for seat in (0, 1, 3):
        table.refused(seat, "draw_prompt")
    lead(table, 2)
    assert table.view()["board"][0]["title"] == "A break"
    table.send(1, "draw_prompt")
    assert table.state.slot.segment is Phase.AFTERNOON


def test_a_scene_opens_on_a_song_and_only_its_leader_ends_it():
    table = framed(morning(), 2)
    table.refused(2, "cut_scene")
    assert "opens on a song" in table.refused(0, "set_music", track=None)
    table.send(0, "set_music", track=0)
    table.send(0, "set_music", track=None)
    table.send(0, "signal_wrap")
    table.refused(0, "cut_scene")
    table.send(2, "cut_scene")
    assert table.state.aired[0].cues == (0, None)


def test_an_empty_playlist_opens_on_silence():
    table = framed(morning(songs=[]), 1)
    table.send(0, "set_music")
    assert "opens on silence" in table.told()


def test_a_secret_song_is_known_to_its_seat_and_the_dj_until_it_plays():
    one, other = (framed(morning(songs=[{"title": title}]), 2) for title in ("Thaw", "Frost"))
    for viewer in (2, 3, None):
        assert one.known_to(viewer) == other.known_to(viewer)
    assert all("Thaw" in str(one.view(viewer)) for viewer in (0, 1))
    one.send(0, "set_music", track=0)
    assert "Thaw" in str(one.view(None)["board"])


def test_nobody_else_knows_what_a_seat_put_in_the_pool():
    one, other = morning(threat="fire"), morning(threat="broken_equipment")
    for viewer in (0, 2, None):
        assert one.known_to(viewer) == other.known_to(viewer)


def test_a_vote_on_stopping_early_lapses_with_the_last_scene():
    table = morning().play_until(
        lambda state: len(state.aired) == 8 and state.slot and state.slot.cues
    )
    table.send(0, "propose_ending")
    table.send(table.state.slot.leader, "cut_scene")
    assert (table.state.phase, table.state.ballots) == (Phase.EPILOGUE, ())


def test_a_scene_with_all_its_cues_used_can_still_be_cut():
    table = framed(morning(), 2)
    table.arrange(slot=replace(table.state.slot, cues=(0, None) * (MOST_CUES // 2)))
    assert "100 times" in table.refused(0, "set_music", track=0)
    table.send(2, "cut_scene")
    assert len(table.state.aired) == 1
