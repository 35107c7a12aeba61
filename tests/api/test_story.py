"""The story over HTTP: its formats, its published link, and the table's edits."""

import json
import re
from io import BytesIO
from itertools import product
from zipfile import ZipFile

import pytest

from tests.support.client import Party, http, ok, problem
from tests.support.stores import everything_stored

BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}
EDITIONS = list(product(("story", "log"), ("json", "markdown", "html", "epub")))


def text_of(response):
    assert response.status_code == 200, response.text
    if response.headers["content-type"] != "application/epub+zip":
        return response.text
    book = ZipFile(BytesIO(response.content))
    return "".join(book.read(name).decode() for name in book.namelist())


def mentions(player, text):
    """Whether the events and every edition hold it. They must agree."""
    forms = [text_of(player.get("/recap", style=s, format=f)) for s, f in EDITIONS]
    (verdict,) = {text in form for form in [*forms, json.dumps(player.events())]}
    return verdict


def narrate(player, text):
    return player.send("narrate", text=text)["events"][0]["version"]


def version_of(player, type):
    mine = (each for each in player.events() if each["by"] == player.seat)
    return next(each["version"] for each in mine if each["data"]["type"] == type)


def audit_at_the_end(party):
    party.agree("abandon", ask_everyone=True)
    report = ok(party.host.get("/audit"))
    assert (report["ok"], report["rules"], report["words"]) == (True, "ok", "ok"), report
    return report


@pytest.fixture
def party(sqlite_server):
    return Party(sqlite_server, title="Low Tide").dealt()


def test_the_log_stays_the_default_and_a_book_is_the_story(party):
    assert ok(party.host.get("/recap")) == ok(party.host.get("/recap", style="log"))
    assert "epilogues" in ok(party.host.get("/recap", style="story"))
    book = party.host.get("/recap", format="epub")
    assert book.content == party.host.get("/recap", format="epub", style="story").content
    name = r'attachment; filename="low-tide-fall-[\d-]{10}-[0-9a-f]{8}\.epub"'
    assert re.fullmatch(name, book.headers["content-disposition"])
    for bad in ({"style": "epic"}, {"since": -1}, {"format": "pdf"}):
        assert problem(party.host.get("/recap", **bad))[0] == 422


def test_a_title_stays_text_in_a_header(sqlite_server):
    party = Party(sqlite_server, title='../Été"; x=\\ 海')
    named = party.host.get("/recap", style="story").headers["content-disposition"]
    assert re.fullmatch(
        r"""inline; filename="t-x--fall-[\w-]+\.json"; """
        r"""filename\*=UTF-8''%C3%A9t%C3%A9-x-%E6%B5%B7-fall-[\w-]+\.json""",
        named,
    )


def test_since_is_the_previously(party):
    seen = narrate(party.host, "Old news")
    narrate(party.host, "Fresh news")
    previously = party.host.get("/recap", style="story", format="markdown", since=seen).text
    assert ("Fresh news" in previously, "Old news" in previously) == (True, False)


def test_a_published_link_previews_opens_on_the_story_and_says_when_it_is_revoked(party):
    party.agree("publish")
    link = party.server.url + party.host.view()["published"]
    assert '<body class="story">' in http.get(link, headers=BROWSER).text
    assert '<body class="log">' in http.get(link).text
    assert '<meta property="og:title" content="Low Tide">' in http.get(link).text
    assert "tension" in ok(http.get(link, params={"format": "json"}, headers=BROWSER))
    party.players[1].send("unpublish")
    page = http.get(link, headers=BROWSER)
    assert (page.status_code, "no longer shared" in page.text) == (404, True)
    assert page.text == http.get(link + "0", headers=BROWSER).text
    assert problem(http.get(link)) == (404, "not_found")


def test_an_amendment_shows_everywhere_and_the_audit_passes(party):
    ann, ben, _ = party
    version = narrate(ann, "I count teh coins")
    assert ben.refused("amend", version=version, text="Mine now")[0] == 409
    ann.send("amend", version=version, text="I count my savings")
    assert mentions(ben, "I count my savings")
    assert not mentions(ben, "teh coins")
    assert "(amended)" in ben.get("/recap", format="markdown").text
    assert "amended" not in ben.get("/recap", format="markdown", style="story").text
    assert audit_at_the_end(party)["amendments"] == [version]


def test_the_story_says_which_words_are_ones_own(party):
    ann, ben, _ = party
    version = narrate(ann, "Mine alone")

    def own(player):
        (chapter,) = ok(player.get("/recap", style="story"))["chapters"]
        return chapter["passages"][-1]["yours"]

    assert own(ann) == [{"version": version, "part": 1, "text": "Mine alone"}]
    assert own(ben) == own(party.watcher()) == []


@pytest.mark.parametrize("how", ["strike the first", "strike the amendment", "erase"])
def test_every_wording_is_deleted(server, how):
    party = Party(server).dealt()
    ann, ben, _ = party
    wording = f"wording-{party.created['id']}"
    version = narrate(ben, f"{wording} one")
    amended = ben.send("amend", version=version, text=f"{wording} two")["events"][0]["version"]
    ben.send("amend", version=version, text=f"{wording} three")
    assert f"{wording} two" in str(everything_stored(server))
    if how == "erase":
        ben.send("erase_me")
    elif how == "strike the first":
        ann.send("strike", version=version)
    else:
        ben.send("strike", version=amended)
    assert not mentions(ann, wording)
    assert wording not in str(everything_stored(server))
    audit_at_the_end(party)
    assert wording not in ann.get("/export").text


def test_erasure_takes_titles_epilogues_and_pronouns(party):
    ann, ben, _ = party
    ben.send("title_chapter", version=narrate(ann, "A start"), title="Bens Title")
    ben.send("add_epilogue", text="Bens last words")
    ben.send("set_pronouns", pronouns="ve/ver/vis")
    assert mentions(ann, "Bens Title")
    assert mentions(ann, "Bens last words")
    assert "Vis desire" in ann.get("/recap").text
    ben.send("erase_me")
    for gone in ("Bens", "Vis desire", "ve/ver"):
        assert not mentions(ann, gone)
    audit_at_the_end(party)


def test_the_book_is_edited_after_the_end(sqlite_server):
    party = Party(sqlite_server).dealt()
    version = narrate(party.host, "A first try")
    party.agree("abandon", ask_everyone=True)
    party.host.send("amend", version=version, text="A second try")
    party.host.send("title_chapter", version=version, title="Second Thoughts")
    party.host.send("add_epilogue", text="Years pass")
    party.host.send("set_pronouns", pronouns="he/him")
    assert all(mentions(party.host, each) for each in ("A second try", "Thoughts", "Years pass"))
    report = ok(party.host.get("/audit"))
    assert (report["ok"], report["rules"]) == (True, "ok")


def test_a_struck_name_can_be_entered_again_as_a_name(party):
    ann, ben, _ = party
    version = version_of(ben, "CharacterCreated")
    ann.send("strike", version=version)
    assert ok(ann.get("/recap"))["cast"][1]["name"] == "Ben"
    assert ben.refused("amend", version=version, text="Two\nlines", part=1)[0] == 422
    ben.send("amend", version=version, text="Orla", part=1)
    for style in ("story", "log"):
        assert ok(ann.get("/recap", style=style))["cast"][1]["name"] == "Orla"
    audit_at_the_end(party)


def test_an_amended_secret_stays_one_and_is_marked(sqlite_server):
    party = Party(sqlite_server, "wonders").start()
    party.play_until(lambda view: view["phase"] == "band")
    ann, ben, _ = party
    ben.send("amend", version=version_of(ben, "MusicianJoined"), text="my-secret-mantra")
    assert "my-secret-mantra [amended]" in ben.get().text
    for other in (ann, party.watcher()):
        assert not mentions(other, "my-secret-mantra")
        assert "my-secret-mantra" not in other.get().text
        assert "amend" not in json.dumps(other.events()) + other.get("/recap", format="html").text
    audit_at_the_end(party)


@pytest.mark.parametrize(
    ("game", "seats", "types", "reached"),
    [
        ("annedale-by-sea", 2, ["LetterSent"], lambda state: state["letters"]),
        ("wonders", 3, ["LineOffered", "LineReworded"], lambda state: state["song"]),
    ],
    ids=["counted", "voted on"],
)
def test_words_that_decided_something_are_marked(sqlite_server, game, seats, types, reached):
    party = Party(sqlite_server, game, seats).start()
    party.play_until(lambda view: reached(view["state"]))
    event = [each for each in party.host.events() if each["data"]["type"] in types][-1]
    party.players[event["by"]].send("amend", version=event["version"], text="Otherwise")
    for style in ("story", "log"):
        assert "Otherwise [amended]" in party.host.get("/recap", style=style).text
    audit_at_the_end(party)


def test_a_seat_lists_its_own_answers_with_their_questions(server):
    party = Party(server).start()
    ana, ben, _ = party
    creating = ana.action("create_character")
    version = ana.send(**creating["example"] | {"name": "Mara"})["events"][0]["version"]

    def answers(player, at=version):
        items = ok(player.get("/answers", version=at))["items"]
        return [(each["question"], each["text"]) for each in items]

    name, desire = (
        creating["schema"]["properties"][it]["description"] for it in ("name", "desire")
    )
    assert answers(ana) == [(name, "Mara"), (desire, creating["example"]["desire"])]
    assert answers(ben) == answers(party.watcher()) == answers(ana, 10**9) == []
    ben.send("strike", version=version)
    ana.send("amend", version=version, part=1, text="Wren")
    assert answers(ana) == [(name, "Wren"), (desire, None)]
    ana.send("erase_me")
    assert answers(ana) == [(name, None), (desire, None)]
