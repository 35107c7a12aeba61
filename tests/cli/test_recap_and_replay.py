"""`recap` and `replay` need only an export."""

import json
import re
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from api.cli.main import main
from domain.core import Prose
from domain.table.editing import Amend
from domain.table.erasure import Strike
from domain.table.narration import Narrate
from projections.recap import Edition, write
from projections.viewer import Viewer
from services.conformance.chained import ChainedSandbox
from services.log.export import write_export

HOSTILE = "\x1b]0;owned\x07\x9b2J\u202e\r   99  Forged event"


@pytest.fixture(scope="module")
def sandbox():
    sandbox = ChainedSandbox("fall", 3)
    for text in (HOSTILE, "Better unsaid", "A frist try"):
        sandbox.send(0, Narrate(Prose(text)))
    version = sandbox.session.version
    sandbox.send(1, Strike(version - 1))
    sandbox.send(0, Amend(version, Prose("A first try")))
    sandbox.play_out()
    return sandbox


@pytest.fixture
def export(sandbox, tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(write_export(sandbox.export()))
    return path


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_a_recap_is_the_one_that_the_server_would_give(sandbox, export):
    expected = write(sandbox.session, Viewer(1), sandbox.words, Edition("story", "markdown"))
    printed = run("recap", export, "--seat", 1).stdout_bytes
    assert printed == b"".join(expected)
    assert b"A first try" in printed
    assert b"unsaid" not in printed
    export.write_bytes(export.read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    assert run("recap", export, "--seat", 1).stdout_bytes == printed


def test_out_chooses_the_format_and_a_folder_the_name(export, tmp_path):
    assert run("recap", export, "--out", tmp_path / "Ours.EPUB").exit_code == 0
    assert ZipFile(tmp_path / "Ours.EPUB").read("mimetype") == b"application/epub+zip"
    run("recap", export, "--format", "html", "--style", "log", "--out", tmp_path)
    assert len(list(tmp_path.glob("fall-2026-01-01-*-log.html"))) == 1


@pytest.mark.parametrize(
    "command",
    ["replay", "recap", "recap --format html", "recap --format json", "recap --style log"],
)
def test_words_stay_text_in_a_terminal(export, command):
    printed = run(*command.split(), export).stdout_bytes.decode()
    assert "Forged event" in printed
    assert not re.search("[\x1b\x07\x9b\u202e\r]|^   99  Forged", printed, re.MULTILINE)
    if "json" in command:
        assert json.loads(printed)["chapters"][0]["passages"][0]["words"] == HOSTILE


def test_a_replay_stops_at_a_version_and_shows_only_that_seats_cards(sandbox, export):
    at = next(
        each.version for each in sandbox.session.entries if each.names and is_dealt(sandbox, each)
    )
    own, watched, everything = (
        run("replay", export, "--at", at, *more).output
        for more in (["--seat", 0], ["--watcher"], [])
    )
    assert max(map(int, re.findall(r"^ {0,4}(\d+)  ", own, re.MULTILINE))) <= at
    assert f"On the table at version {at}" in own

    def cards(text):
        return set(re.findall(r"\w+ of (?:hearts|diamonds|clubs|spades)", text))

    assert cards(watched) < cards(own) < cards(everything)


def is_dealt(sandbox, entry):
    return sandbox.session.at(entry.version).game.phase == "between_scenes"


@pytest.mark.parametrize("command", ["recap", "replay"])
def test_bad_input_is_named(export, command):
    assert "seats 0 to 2" in run(command, export, "--seat", 3).output
    assert "either --seat or" in run(command, export, "--seat", 0, "--watcher").output
    export.write_text(export.read_text("utf-8").replace("A first try", "A forgery"), "utf-8")
    forged = run(command, export)
    assert (forged.exit_code, "fails its audit" in forged.output) == (1, True)
    export.write_text("[]")
    assert "not a Tabletale export" in run(command, export).output


def test_nothing_is_lost_or_guessed(export, tmp_path):
    before = export.read_bytes()
    assert "the export itself" in run("recap", export, "--out", export).output
    assert export.read_bytes() == before
    assert run("recap", export, "--out", tmp_path / "no" / "a.md").exit_code == 1
    assert "the last version is" in run("replay", export, "--at", 10**6).output
