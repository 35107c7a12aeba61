import json
import shutil

import pytest
from click.testing import CliRunner

from api.cli.main import main
from services.conformance.chained import ChainedSandbox
from services.log.export import write_export
from tests.support.client import Party, http, ok
from tests.support.servers import eventually

GAME = "broken-swords"


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def rows_in(path):
    return sorted(json.loads(path.read_text())["items"], key=lambda row: row["session"])


@pytest.fixture
def folder(tmp_path):
    run("simulate", GAME, "--sessions", 3, "--workers", 1, "--exports", tmp_path / "sent")
    return tmp_path / "sent"


def test_the_exports_of_a_simulation_give_its_document_and_rows(tmp_path):
    flags = (GAME, "--sessions", 4, "--vary", "death_check=dice,total", "--workers", 1, "--json")
    plain = run("simulate", *flags, "--out", tmp_path / "simulated.json")
    assert run("simulate", *flags, "--exports", tmp_path / "games").stdout == plain.stdout
    by = ("--by", "option.death_check")
    analysed = run("analyze", tmp_path / "games", *by, "--json", "--out", tmp_path / "read.json")
    simulated, analysed = json.loads(plain.stdout), json.loads(analysed.stdout)
    assert (simulated.pop("simulation")["sessions"], analysed.pop("skipped")) == (4, [])
    assert analysed == simulated
    assert rows_in(tmp_path / "read.json") == rows_in(tmp_path / "simulated.json")


def test_an_export_is_counted_as_its_server_counted_it(start_server, tmp_path):
    server = start_server(database_url=f"sqlite:///{tmp_path}/log.db")
    party = Party(server, GAME, 2).start()
    party.play_out()
    party.host.send("add_epilogue", text="Long after the end.")
    (tmp_path / "ours.json").write_text(party.host.get("/export").text, encoding="utf-16")
    url = f"{server.url}/v1/analytics/games/{GAME}"
    eventually(lambda: ok(http.get(url))["sessions"])
    analysed = run("analyze", tmp_path / "ours.json", "--json", "--out", tmp_path / "rows.json")
    assert json.loads(analysed.stdout) == ok(http.get(url)) | {"skipped": []}
    [stored] = ok(http.get(f"{url}/sessions"))["items"]
    assert rows_in(tmp_path / "rows.json") == [stored | {"session": party.created["id"]}]


def test_files_that_cannot_count_are_named_and_the_rest_counted(folder):
    first, second, _ = sorted(folder.iterdir())
    shutil.copy(first, folder / "copy (1).JSON")
    forged = json.loads(second.read_text())
    forged["events"][-1]["data"]["result"] = "costly_victory"
    second.write_text(json.dumps(forged))
    (folder / "notes\x1b[2J.json").write_text("We had fun")
    (folder / "unfinished.json").write_bytes(write_export(ChainedSandbox(GAME, 2).export()))
    run("simulate", "lycantree", "--sessions", 1, "--exports", folder / "more")

    result = run("analyze", folder, "--json")
    document = json.loads(result.stdout)
    assert (result.exit_code, document["game"], document["sessions"]) == (0, GAME, 2)
    expected = [
        (second.name, "fails its audit"),
        ("copy (1).JSON", first.name),
        ("notes?[2J.json", "not a Tabletale export"),
        ("unfinished.json", "stops before"),
        ("lycantree-", "--game lycantree"),
    ]
    for (name, why), skipped in zip(expected, document["skipped"], strict=True):
        assert (name in skipped["file"], why in skipped["reason"]) == (True, True), skipped
        assert skipped["file"] in result.stderr
    assert "Lycantree: 1 game" in run("analyze", folder, "--game", "lycantree").stdout


def test_nothing_is_written_over_an_export_or_when_nothing_counts(folder, tmp_path):
    export = next(folder.iterdir())
    before = export.read_bytes()
    assert run("analyze", folder, "--out", export).exit_code == 2
    assert run("analyze", folder, "--game", "fall", "--out", tmp_path / "r.csv").exit_code == 1
    assert (export.read_bytes(), (tmp_path / "r.csv").exists()) == (before, False)
