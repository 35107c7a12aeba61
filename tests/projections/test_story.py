"""How the story style reads, and the faults that neither style may have."""

import json
import re

import pytest

from domain.games.wonders.songwriting import LineReworded
from projections.recap import Edition, file_name, write
from projections.recap.pronouns import possessive
from projections.recap.repeats import ToldOnce
from projections.viewer import WATCHER, Viewer
from projections.words import fill
from services import catalogue
from services.conformance.checks import reading
from services.conformance.setups import Setup
from services.conformance.table import Table
from services.conformance.trial import Trial
from services.conformance.writers import talked_aloud, written_at_length
from tests.projections.test_recap import Plotted, Told, Whispered, happen, in_a_scene
from tests.projections.test_recap_text import HOSTILE_LINES, MARKDOWN, Page

STYLES = ("story", "log")
DIGEST = "f" * 64
WORDS = f"⟦{DIGEST}⟧"


def written(table, format="markdown", style="story", viewer=WATCHER, since=None):
    edition = Edition(style, format, since)
    return b"".join(write(table.session, viewer, table.sandbox.words, edition)).decode()


def read(table, style="story", **more):
    return json.loads(written(table, "json", style, **more))


def passages(story):
    return [passage for chapter in story["chapters"] for passage in chapter["passages"]]


def narrate(table, seat, text):
    table.send(seat, "narrate", text=text)
    return table.session.version


def name_of(table, seat):
    return table.words(table.state.names[seat])


def played_at_length(slug, seats):
    sandbox = written_at_length(catalogue.load(slug), Setup(seats, {}), 1)
    edition = Edition("story", "json")
    return json.loads(b"".join(write(sandbox.session, WATCHER, sandbox.words, edition)))


def test_words_lead_under_the_characters_name_and_the_cards_go():
    table = Table("fall", 3).play_out()
    story = read(table)
    won = [each for each in passages(story) if "their way" in (each["lead"] or "")]
    assert won
    for each in won:
        assert re.fullmatch(" gets their way by [a-z]+:", each["lead"])
        assert each["speaker"] in [character["name"] for character in story["cast"]]
        assert each["words"]
    assert "needing" in written(table, style="log")
    assert not re.search("needing| of hearts|Player . calls", written(table))
    headings = re.findall(r"^## (.*)", written(table), re.MULTILINE)
    assert (headings[0], headings[-1]) == ("The cast", "The ending")
    assert [fate.split()[0] for fate in story["ending"]["fates"]] == [
        each["name"] for each in story["cast"]
    ]


def test_a_table_that_typed_nothing_has_an_outline():
    sandbox = talked_aloud(catalogue.load("fall"), Setup(3, {}), 1)
    outline = reading.text_of(sandbox.session, WATCHER, sandbox.words, "story")
    assert re.search(r"## Scene 1\n\n_A scene with .*\. .* (gets their way|goes wrong)", outline)
    assert "hits rock bottom" in outline
    assert "aloud" not in outline


def test_a_game_that_says_nothing_loses_its_sums_and_keeps_its_sentences():
    table = Table("fall", 3)
    happen(table, Told("A door opens (2 + 3)."), Told("That makes 5."), Told("It shuts (slowly)."))
    assert [each["lead"] for each in passages(read(table))] == ["A door opens. It shuts (slowly)."]


@pytest.mark.parametrize(
    ("slug", "seats", "form", "least"),
    [
        ("with-sword-heavy-in-hand", 1, "letter", 6),
        ("annedale-by-sea", 2, "letter", 2),
        ("post-match-interview", 3, "question", 3),
        ("on-all-frequencies", 4, "cue", 9),
        ("wonders", 3, "verse", 6),
    ],
)
def test_a_game_has_its_own_form(slug, seats, form, least):
    told = passages(played_at_length(slug, seats))
    assert sum(each["form"] == form for each in told) >= least


def test_drawings_are_shown():
    assert '<svg class="drawing"' in written(Table("doomed-stars", 2).play_out(), "html")


def test_each_of_a_seats_characters_is_billed():
    table = Table("wonders", 3, seed=1).play_out()
    played = [(each.seat, table.words(each.name)) for each in table.state.musicians]
    assert len(played) > 3
    cast = read(table)["cast"]
    assert sorted((each["seat"], each["name"]) for each in cast) == sorted(played)
    assert all(each["name"] in each["introduction"][0]["lead"] for each in cast)
    seat = played[-1][0]
    heading = ", then ".join(name for own, name in played if own == seat)
    assert f"### {heading}\n" in written(table, style="log")


def test_a_debrief_is_between_the_players():
    tables = (Table("distant-stars", 4, seed=seed).play_out() for seed in range(20))
    table = next(each for each in tables if each.state.debriefed)
    for style in STYLES:
        assert len(re.findall(r"Out of character, Player \d", written(table, style=style))) == 4


def test_words_that_changed_an_open_vote_are_marked_when_amended():
    tables = (Table("wonders", 3, seed=seed).play_out() for seed in range(20))
    table, reworded = next(
        (table, entry)
        for table in tables
        for entry in table.session.entries
        if isinstance(entry.event, LineReworded)
    )
    (amended,) = table.send(reworded.by, "amend", version=reworded.version, text="Otherwise")
    assert amended.marked


def test_emphasis_and_paragraphs_are_honoured():
    table = in_a_scene()
    narrate(table, 0, "I *never* said 2*3*4.\r\n\r\n  Or * that *,\nor **this**.")
    expected = "I <em>never</em> said 2*3*4.</p>.*\xa0?.?Or * that *,<br ?/>\n?or **this**.</p>"
    pattern = re.compile(re.sub(r"(?<!\.)\*", r"\\*", expected), re.DOTALL)
    assert pattern.search(written(table, "html"))
    assert pattern.search(MARKDOWN.render(written(table)))


@pytest.mark.parametrize("form", ["{0}", "{0}\n{0}\n\n{0}"])
def test_all_else_that_is_typed_stays_text(form):
    def pages(line):
        table = in_a_scene()
        narrate(table, 0, form.format(line))
        table.send(0, "add_epilogue", text=form.format(line))
        table.send(0, "title_chapter", version=table.session.version, title=line)
        return Page(written(table, "html")), Page(MARKDOWN.render(written(table)))

    expected = [page.elements for page in pages("x")]
    for line in HOSTILE_LINES:
        shown = pages(line)
        assert [page.elements for page in shown] == expected, line
        assert all(line.strip() in page.text.replace("\u2060", "") for page in shown), line


@pytest.mark.parametrize(
    ("viewer", "knows"), [(WATCHER, False), (Viewer(0), False), (Viewer(1), True)]
)
def test_secrets_reach_only_their_readers(viewer, knows):
    table = in_a_scene()
    happen(table, Whispered(), Plotted(1, "arson"))
    for hidden in ("A whisper", "arson"):
        assert (hidden in written(table, viewer=viewer)) == knows


@pytest.mark.parametrize("style", STYLES)
def test_since_gives_only_what_came_after(style):
    table = in_a_scene()
    seen = narrate(table, 0, "Old news")
    narrate(table, 1, "Fresh news")
    previously = written(table, style=style, since=seen)
    assert "Previously" in previously
    assert "Fresh news" in previously
    assert re.findall(r"^##+ (\w+)", previously, re.MULTILINE) == ["Scene"]
    assert "Old news" not in previously
    assert read(table, style, since=10**9)["chapters"] == []


@pytest.mark.parametrize("style", STYLES)
def test_since_tells_the_ending_once(style):
    table = Table("fall", 3).play_out()
    ending, last = table.view(0)["outcome"]["text"], table.session.version
    assert ending in written(table, style=style, since=last - 1)
    assert ending not in written(table, style=style, since=last)
    assert not any(each.get("fate") for each in read(table, style, since=last)["cast"])


@pytest.mark.parametrize("slug", ["a-machine-larger-than-you", "agony-of-elves"])
def test_since_may_fall_inside_a_command(slug):
    table = Table(slug, 3).play_out()
    last = read(table)["chapters"][-1]
    assert all(read(table, since=version)["chapters"][-1] == last for version in range(12))


def test_the_log_marks_an_amended_name_where_it_is_introduced():
    table = Table("fall", 3)
    table.send(0, "create_character", name="Mara")
    table.send(0, "amend", version=table.session.version, part=1, text="Wren")
    [introduction] = read(table, "log")["cast"][0]["introduction"]
    assert ("Wren" in introduction["text"], introduction["amended"]) == (True, True)


@pytest.mark.parametrize("style", STYLES)
def test_the_latest_title_that_stands_heads_its_chapter(style):
    table = Table("fall", 3).play_until(lambda state: state.scenes == 2)
    first, second = (each["heading"] for each in read(table, style)["chapters"])
    inside = read(table, style)["chapters"][0]["passages"][-1]["version"]
    for title in ("Low Tide", "High Tide"):
        table.send(1, "title_chapter", version=inside, title=title)
    assert [each["heading"] for each in read(table, style)["chapters"]] == ["High Tide", second]
    table.send(2, "strike", version=table.session.version)
    assert read(table, style)["chapters"][0]["heading"] == "Low Tide"
    table.send(1, "erase_me")
    assert read(table, style)["chapters"][0]["heading"] in (first, "Scene 1: [removed]")


@pytest.mark.parametrize("style", STYLES)
def test_an_epilogue_outlives_a_rewind_and_a_title_of_the_undone_does_not(style):
    table = in_a_scene()
    before = table.session.version
    table.send(0, "title_chapter", version=narrate(table, 0, "Undone"), title="Low Tide")
    table.send(0, "add_epilogue", text="She never went back.")
    table.send(0, "rewind", version=before)
    table.vote()
    assert "She never went back." in written(table, style=style)
    assert not re.search("Low Tide|Undone", written(table, style=style))


@pytest.mark.parametrize("style", STYLES)
def test_pronouns_are_used_where_given_and_never_in_a_players_words(style):
    table = Table("fall", 3)
    table.play_until(lambda state: state.scene)
    narrate(table, 0, "I take their boat.")
    table.send(0, "set_pronouns", pronouns="She / her")
    table.send(1, "set_pronouns", pronouns="he/him")
    table.play_out()
    text = written(table, style=style).replace("*", "").replace("_", "")
    assert set(re.findall(r"(\w+) gets (\w+) way", text)) == {
        (name_of(table, seat), each) for seat, each in enumerate(("her", "his", "their"))
    }
    assert "I take their boat." in text


def test_a_games_own_pronouns_count():
    table = Table("breaking-rank", 2)
    table.send(1, "create_character", pronouns="she/her")
    assert "destroys her dossier" in written(table.play_out())


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("HE", "his"),
        ("she/they", "her"),
        ("they/she/he", "their"),
        ("ve/ver/vis", "vis"),
        ("ze/hir", "hir"),
        ("any at all", "their"),
        ("⟦@0⟧", "their"),
    ],
)
def test_pronouns_are_read_as_people_write_them(given, expected):
    assert possessive(given) == expected


@pytest.mark.parametrize(
    ("ours", "theirs", "joined"),
    [
        ("{}, with luck.", "For years.", "For years, with luck."),
        ("({}) and on.", "For years. ", "(For years) and on."),
        ("{} and on.", "For years.", "For years and on."),
        ("“{}”.", "For years.", "“For years”."),
        ("{}; so.", "Really?", "“Really?”; so."),
        ("{}.", "For years,", "For years."),
        ("{}.", "For *years.*", "For *years.*"),
        ("{} nods.", "Sam Jr.", "Sam Jr. nods."),
        ("{}, then.", "Well...", "Well..., then."),
        ('"{}"', " As typed., ", '" As typed., "'),
    ],
)
def test_our_punctuation_never_collides_with_a_players(ours, theirs, joined):
    assert fill(ours.format(WORDS), {DIGEST: theirs}) == joined


def test_a_passage_is_told_once_and_then_recalled():
    words = {DIGEST: "word " * 40}
    once = ToldOnce(words)
    assert once(WORDS) == WORDS
    assert fill(once(f"Again: {WORDS}."), words) == f"Again: “{('word ' * 12).strip()}…”"


def test_the_chart_is_explained_without_numbers():
    text = written(Table("fall", 3).play_out(), style="log")
    caption = re.search(r"## The tension\n\n`.*`\n\n(.*)", text)[1]
    assert "rises as trouble mounts" in caption
    assert not re.search(r"\d", re.sub("“.*”", "", caption))


@pytest.mark.parametrize(
    ("markdown", "flaw"),
    [
        ("## Cast\n\n### Ann\n\n### Bo\n\nWords.", "nothing under the heading 'Ann'"),
        ("Words.\n\n## The end\n\n---", "nothing under the heading 'The end'"),
        ("## Part 1\n\n_Part 1 begins._", "again as its first line"),
        ("It is on day 3 of all.\n\n> It is on day 3 of all.", "a passage told 2 times"),
        ("For years., with luck.", "broken punctuation"),
        ("For years..", "broken punctuation"),
        ("Wants: .", "broken punctuation"),
        ("Why?.", "broken punctuation"),
    ],
)
def test_the_suite_sees_each_flaw(markdown, flaw):
    (found,) = reading.flaws_in(markdown)
    assert flaw in found


def test_the_suite_sees_a_repeat_once_nothing_prevents_it(monkeypatch):
    monkeypatch.setattr(ToldOnce, "__call__", lambda _, text: text)
    trial = Trial(catalogue.load("going-dark"))
    trial.finished = [trial.play(0)]
    monkeypatch.setattr(type(trial.rules), "telling", lambda _, event, __: [event.tell()] * 2)
    found = reading.both_styles_read_well_at_length_and_with_nothing_typed.run(trial)
    assert any("a passage told 2 times" in each.problem for each in found)


def test_the_suite_sees_a_story_that_skips_the_mask(monkeypatch):
    trial = Trial(catalogue.load("fall"))
    trial.finished = [trial.play(0)]
    check = reading.the_story_keeps_secrets_and_forgets_the_erased
    assert not check.run(trial)
    monkeypatch.setattr(reading, "shown_events", lambda *_: [])
    assert len(check.run(trial)) == 8


def test_file_names_tell_games_and_editions_apart():
    tables = [Table("fall", 3, seed=seed) for seed in (0, 1)]
    editions = [Edition("story", "epub"), Edition("log", "epub"), Edition("story", "epub", 9)]
    names = [file_name(each.session, {}, edition) for each in tables for edition in editions]
    assert len(set(names)) == 6
    assert re.fullmatch(r"fall-2026-01-01-[0-9a-f]{8}\.epub", names[0])


def test_a_side_that_the_game_master_plays_keeps_its_box_score():
    sandbox = written_at_length(catalogue.load("super-overtime"), Setup(3, {}))
    edition = Edition("story", "markdown", None)
    text = b"".join(write(sandbox.session, WATCHER, sandbox.words, edition)).decode()
    assert text.count("Box score") == 2
