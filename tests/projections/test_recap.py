"""What goes into a recap, and what stays out."""

import json
from itertools import repeat
from typing import Annotated, Any

import pytest

from domain import games
from domain.core import Beat, Event, Prose, known, plain_list, secret, who
from domain.core.play import Step
from domain.core.widgets import Stroke
from domain.games.fall.game import Rules
from domain.mechanics.flow import PhaseStarted
from domain.table.session import Session
from projections.recap import as_html, as_json, as_markdown, captions, recap_of
from projections.recap.text_figures import sketch, sparkline
from projections.viewer import WATCHER, Viewer
from services.conformance.table import Table


class Told(Event[Any], frozen=True):
    text: str
    place: Beat = Beat.STORY
    seat: int | None = None

    @property
    def beat(self):
        return self.place

    def tell(self):
        return self.text


class Whispered(Event[Any], frozen=True):
    seen_by = 1
    tension = 5

    def tell(self):
        return "A whisper."


class Plotted(Event[Any], frozen=True):
    seat: int
    plot: Annotated[str, secret("seat")]

    def tell(self):
        return f"{who(self.seat)} plots {known(self.plot) or 'something'}."


def happen(table, *events):
    """Puts events in the log as if each had a command of its own."""
    command = table.session.entries[0].command
    for event in events:
        table.session.add(Step(event, of_table=False), 0, None, command, "")


def in_a_scene():
    return Table("fall", 3).play_until(lambda state: state.scene)


def read(table, viewer=WATCHER):
    return json.loads(as_json(recap_of(table.session, viewer), table.sandbox.words))


def forms(table, viewer=WATCHER):
    recap, words = recap_of(table.session, viewer), table.sandbox.words
    return as_json(recap, words).decode(), as_markdown(recap, words), as_html(recap, words)


def printed(table, viewer=WATCHER):
    """The Markdown and the page, less the version and hash, which every event changes."""
    proof = captions.proof(recap_of(table.session, viewer))
    return [form.replace(proof, "") for form in forms(table, viewer)[1:]]


def mentions(table, text, viewer=WATCHER):
    (verdict,) = {text in form for form in forms(table, viewer)}
    return verdict


@pytest.fixture(scope="module")
def finished():
    return Table("fall", 3).play_out()


def test_a_finished_game_has_every_part(finished):
    recap, state = read(finished), finished.state
    assert recap["title"] == "Fall"
    assert [each["text"] for each in recap["setting"]] == [
        finished.words(answer.text) for answer in state.answers
    ]
    scenes = [f"Scene {number}" for number in range(1, state.scenes + 1)]
    assert [chapter["heading"].partition(":")[0] for chapter in recap["chapters"]] == scenes
    assert {chapter["passages"][0]["kind"] for chapter in recap["chapters"]} == {"opening"}
    assert recap["ending"]["text"] == finished.outcome["text"]
    assert [each["type"] for each in recap["keepsakes"]] == ["web"]
    assert mentions(finished, "Peter Malmberg")
    assert mentions(finished, "unofficial referee")
    assert not mentions(finished, "votes yes")


def test_an_arc_holds_a_characters_own_turning_points_and_fate(finished):
    recap = read(finished)
    turns = [event for event in finished.events() if event["beat"] == "turning_point"]
    assert turns
    for seat, character in enumerate(recap["cast"]):
        own = [event["text"] for event in turns if event["data"]["seat"] == seat]
        assert [turn["text"] for turn in character["arc"]] == own
        fate = finished.session.rules.fates(finished.state)[seat]
        assert character["fate"] == f"{character['name']} {fate.label}."
        for turn in character["arc"]:
            passages = recap["chapters"][turn["chapter"] - 1]["passages"]
            assert any(turn["text"] in passage["text"] for passage in passages)


def test_tension_is_the_running_sum_of_the_events(finished):
    events = [entry.event for entry in finished.session.entries]
    points = read(finished)["tension"]
    assert len(points) == sum(1 for event in events if event.tension)
    for point in points:
        assert point["level"] == sum(event.tension for event in events[: point["version"]])


def test_the_same_game_gives_the_same_bytes(finished):
    assert forms(finished) == forms(Table("fall", 3).play_out())


def test_the_story_so_far_has_no_ending_fates_or_empty_sections():
    table = in_a_scene()
    recap, (_, markdown, page) = read(table), forms(table)
    assert (recap["progress"], recap["ending"], recap["tension"]) == ("under_way", None, [])
    assert {each["fate"] for each in recap["cast"]} == {None}
    for form in (markdown, page):
        assert "The story so far" in form
        for absent in ("The ending", "The tension", "Their turning points", "Prologue"):
            assert absent not in form


def test_a_lobby_has_a_title_page_alone():
    session = Session("id", games.load("fall"), "seed")
    name, title = "a" * 64, "b" * 64
    opening = session.vocabulary.open(Prose(f"⟦{name}⟧"), Prose(f"⟦{title}⟧"))
    session.record(session.decide(None, opening, 0), repeat(""))
    recap, words = recap_of(session, WATCHER), {name: "Ann", title: "Low Tide"}
    assert as_markdown(recap, words).startswith("# Low Tide\n")
    assert "With Ann" in as_markdown(recap, words)
    assert "##" not in as_markdown(recap, words)
    assert "<section" not in as_html(recap, words)


def test_an_abandoned_game_says_so_and_gives_no_fates():
    table = in_a_scene()
    table.send(0, "abandon")
    recap = read(table)
    assert (recap["progress"], recap["ending"]["result"]) == ("abandoned", "abandoned")
    assert {each["fate"] for each in recap["cast"]} == {None}
    assert [form.count("The table stops before") for form in forms(table)] == [1, 1, 1]


def test_a_chapter_in_which_nothing_is_told_is_left_out():
    table = Table("fall", 3)
    happen(table, Told("Before."))
    assert [each["heading"] for each in read(table)["chapters"]] == ["The story"]
    dawn, noon, dusk = (PhaseStarted("scene", "scene", title) for title in ("Dawn", "Noon", "Dusk"))
    happen(table, dawn, noon, Told("Heat."), dusk)
    assert [
        (each["number"], each["heading"], [passage["text"] for passage in each["passages"]])
        for each in read(table)["chapters"]
    ] == [(1, "Prologue", ["Before."]), (2, "Noon", ["Heat."])]


def test_introductions_of_no_seat_and_early_epilogues_have_a_place():
    table = Table("fall", 3)
    happen(table, Told("A dog comes too.", Beat.CAST), Told("Years pass.", Beat.ENDING))
    assert mentions(table, "A dog comes too.")
    assert mentions(table, "Years pass.")
    assert read(table)["ending"]["result"] is None


def test_the_referees_sentences_about_one_move_run_on():
    table = Table("fall", 3)
    happen(table, Told("One."))
    table.session.add(Step(Told("Two."), of_table=False), 0, None, None, "")
    happen(table, Told("Three."))
    (chapter,) = read(table)["chapters"]
    assert [passage["text"] for passage in chapter["passages"]] == ["One. Two.", "Three."]


@pytest.mark.parametrize(
    ("viewer", "knows"),
    [
        (WATCHER, False),
        (Viewer(public=True), False),
        (Viewer(0), False),
        (Viewer(1), True),
        (Viewer(0, open=True), True),
    ],
)
def test_secrets_reach_only_their_readers(viewer, knows):
    class ShowsAHand(Rules):
        def keepsake(self, state):
            yield plain_list("Held", (f"holding {card}" for card in state.deck.hand(1) if card))

    table = in_a_scene()
    table.session.rules = ShowsAHand()
    happen(table, Whispered(), Plotted(1, "arson"))
    assert mentions(table, "plots", viewer)
    for hidden in ("A whisper", "arson", "holding"):
        assert mentions(table, hidden, viewer) == knows
    assert bool(read(table, viewer)["tension"]) == knows


def test_safety_signals_and_table_business_leave_no_trace():
    table = in_a_scene()
    before, as_data = printed(table, Viewer(0)), read(table, Viewer(0))
    table.send(0, "add_line", topic="spiders")
    table.send(1, "x_card", topic="drowning")
    assert printed(table, Viewer(0)) == before
    table.send(2, "resume")
    table.send(0, "publish")
    table.vote()
    assert printed(table, Viewer(0)) == before
    assert read(table, Viewer(0)) == {**as_data, "version": table.session.version}


def test_what_a_rewind_undid_is_left_out():
    table = in_a_scene()
    version, before = table.session.version, printed(table)
    table.play_until(lambda state: state.complications)
    assert read(table)["tension"]
    table.send(0, "rewind", version=version)
    table.vote()
    assert printed(table) == before
    table.send(0, "narrate", text="We begin again")
    assert mentions(table, "We begin again")


def test_struck_words_read_as_removed():
    table = in_a_scene()
    table.send(0, "narrate", text="Better unsaid")
    assert mentions(table, "Better unsaid")
    table.send(1, "strike", version=table.session.version)
    assert not mentions(table, "Better unsaid")
    assert all("[removed" in form for form in forms(table))


def test_an_erased_player_leaves_neither_name_nor_words():
    table = in_a_scene()
    name = table.words(table.state.names[1])
    table.send(1, "narrate", text="Mine alone")
    table.send(2, "narrate", text="Still here")
    assert mentions(table, name)
    table.send(1, "erase_me")
    assert not mentions(table, name)
    assert not mentions(table, "Mine alone")
    assert mentions(table, "Still here")
    assert read(table)["cast"][1]["name"] == "Player 2"


def test_a_long_sparkline_keeps_its_peak():
    assert sparkline([0, 7, -7]) == "▅█▁"
    assert sparkline([0] * 501 + [9] + [0] * 498) == "▁" * 20 + "█" + "▁" * 19


def test_a_sketch_follows_its_strokes_unless_it_would_be_a_blot():
    assert sketch([Stroke(((0, 0), (1000, 0)))]) == ["⠉" * 36]
    assert sketch([Stroke(((0, 0),))]) == ["⠁"]
    assert sketch([Stroke(((0, 0), (9, 9)) * 250)] * 41) == []
