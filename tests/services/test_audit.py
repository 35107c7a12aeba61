import codecs
import copy
import json
import tracemalloc

import pytest

from domain import games
from domain.core import Kind, replace
from domain.core.prose import Words
from services.audit import Evidence, audit
from services.conformance.chained import ChainedSandbox
from services.log.export import ExportHead, write_export
from services.log.export_file import NotAnExport, read_export
from tests.support import stranger
from tests.support.dishonest import first, rechained


def finished(slug, seats):
    sandbox = ChainedSandbox(slug, seats)
    sandbox.play_out(Kind.GAME, Kind.EXTRA)
    return json.loads(write_export(sandbox.export()))


FALL = finished("fall", 3)


@pytest.fixture
def log():
    return copy.deepcopy(FALL)


def report_on(log, expect=None):
    return audit(read_export(json.dumps(log).encode()), Evidence(expect))


def change_a_card(log):
    event = first(log, "CardDrawn")
    event["data"]["card"] = "AS" if event["data"]["card"] != "AS" else "2S"
    return event["version"]


def change_a_word(log):
    event = first(log, "CharacterCreated")
    event["words"][0]["text"] += "!"
    return event["version"]


def drop_a_passage(log):
    first(log, "CharacterCreated")["words"].pop()
    return first(log, "CharacterCreated")["version"]


def add_a_passage(log):
    words = Words.of("I never said this.", "0" * 32)
    log["events"][9]["words"].append(
        {"digest": words.digest, "salt": words.salt, "text": words.text}
    )
    return 10


def drop_an_event(log):
    del log["events"][19]
    return 20


def swap_two_events(log):
    log["events"][19:21] = log["events"][20], log["events"][19]
    return 20


def add_an_event(log):
    log["events"].insert(20, log["events"][19])
    return 21


def cut_the_tail(log):
    del log["events"][-3:]
    return len(log["events"]) + 1


def change_the_seed(log):
    log["seed"] = "0" * 64
    return 1


def change_a_sender(log):
    log["events"][9]["by"] = (log["events"][9]["by"] + 1) % 3
    return 10


@pytest.mark.parametrize(
    "tamper",
    [
        change_a_card,
        change_a_word,
        drop_a_passage,
        add_a_passage,
        drop_an_event,
        swap_two_events,
        add_an_event,
        cut_the_tail,
        change_the_seed,
        change_a_sender,
    ],
)
def test_tampering_fails_and_names_the_version(log, tamper):
    version = tamper(log)
    report = report_on(log)
    assert (report.ok, report.version) == (False, version)
    assert stranger.first_bad_version(json.dumps(log)) == version


def test_a_word_cannot_be_moved_into_its_salt(log):
    words = log["events"][0]["words"][0]
    words["salt"], words["text"] = words["salt"] + words["text"][0], words["text"][1:]
    assert report_on(log).words == "failed"


def test_a_forged_card_fails_against_the_seed_though_the_chain_is_remade(log):
    version = change_a_card(log)
    report = report_on(rechained(log))
    assert (report.chain, report.chance, report.version) == ("ok", "failed", version)


def test_forged_dice_fail_against_the_seed():
    log = finished("a-pleasant-evening", 3)
    event = first(log, "DiceRolled")
    event["data"]["faces"][0] = event["data"]["faces"][0] % 6 + 1
    assert report_on(rechained(log)).chance == "failed"
    event["draws"][0]["index"] = event["data"]["faces"][0] - 1
    assert report_on(rechained(log)).chance == "failed"


def test_a_forged_event_fails_against_the_rules(log):
    event = first(log, "CharacterCreated")
    event["data"]["character"]["desperation"] = 2
    report = report_on(rechained(log))
    assert (report.chain, report.chance, report.rules) == ("ok", "ok", "failed")
    assert report.version == event["version"]


def test_a_command_from_the_wrong_seat_fails_against_the_rules(log):
    first(log, "GameStarted")["by"] = 1
    assert "do not allow `start`" in report_on(rechained(log)).problem


def test_a_missing_tail_fails_though_the_head_is_remade(log):
    version = cut_the_tail(log)
    assert report_on(rechained(log)).version == version


def test_a_hash_noted_in_play_exposes_a_remade_chain(log):
    noted = ExportHead(30, log["events"][29]["hash"])
    assert report_on(log, noted).ok
    log["events"][4]["salt"] = "0" * 32
    assert report_on(rechained(log)).ok
    assert report_on(log, noted).version == 30


def test_commands_under_an_older_revision_are_reported_as_skipped(log, monkeypatch):
    rules = type(games.load("fall"))
    monkeypatch.setattr(
        rules, "about", replace(rules.about, rules_revision=rules.about.rules_revision + 1)
    )
    report = report_on(log)
    assert (report.ok, report.chance, report.rules) == (True, "ok", "skipped")
    assert "older rules revision" in report.note


@pytest.mark.parametrize("junk", [None, 3, "x", [], {}, 1.5])
@pytest.mark.parametrize("field", FALL["events"][0])
def test_junk_in_any_field_is_a_flaw_and_no_crash(log, field, junk):
    del log["events"][12:]
    event = first(log, "SeatTaken")
    if event[field] != junk:
        event[field] = junk
        assert report_on(log).version == 2


@pytest.mark.parametrize(
    "save",
    [
        lambda log: json.dumps(log, indent=4, sort_keys=True).encode(),
        lambda log: codecs.BOM_UTF8 + json.dumps(log, ensure_ascii=False).encode(),
        lambda log: json.dumps(log, indent="\t").replace("\n", "\r\n").encode(),
        lambda log: json.dumps(log, ensure_ascii=False).encode("utf-16"),
        lambda log: json.dumps(json.loads(json.dumps(log), parse_int=float)).encode(),
    ],
    ids=["indented", "bom", "crlf", "utf-16", "floats"],
)
def test_how_the_file_was_saved_changes_nothing(log, save):
    assert audit(read_export(save(log))).ok


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\x89PNG\r\n",
        b"[1]",
        b'{"events": []}',
        b"[" * 100_000,
        json.dumps(FALL).encode()[:-40],
    ],
    ids=["empty", "binary", "list", "other", "deep", "cut"],
)
def test_a_file_that_is_no_export_is_called_so(content):
    with pytest.raises(NotAnExport):
        read_export(content)


def with_events(events):
    return json.dumps(FALL | {"events": "EVENTS"}).replace('"EVENTS"', f"[{events}]").encode()


@pytest.mark.parametrize(
    ("events", "why"),
    [
        (lambda: "{}," * 5_000_000 + "{}", "over 250,000 events"),
        (lambda: "1," * 5_000_000 + "1", "not a list of objects"),
        (lambda: '{"data": [' + "{}," * 5_000_000 + "{}]}", "larger than any"),
    ],
    ids=["many events", "numbers", "one huge event"],
)
def test_a_file_that_would_swell_is_refused_in_little_more_memory_than_its_size(events, why):
    content = with_events(events())
    tracemalloc.start()
    try:
        with pytest.raises(NotAnExport, match=why):
            audit(read_export(content))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 3 * len(content)


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.json").open("w+b") as file:
        file.truncate(2 * 2**30)
        file.read = None
        with pytest.raises(NotAnExport, match="over 512 MiB"):
            read_export(file)


def test_a_log_with_no_events_fails_at_its_first_version():
    assert audit(read_export(with_events(""))).version == 1
