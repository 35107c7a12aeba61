"""What an operator could try, and how each is caught or made impossible."""

import json
from contextlib import closing
from itertools import count, permutations

import pytest
from click.testing import CliRunner

from api.cli.verify import verify
from domain.core.chance import Chance
from domain.table.entropy import entropy_of
from tests.support import dishonest, stranger
from tests.support.dishonest import SECRETS, Case, commitment, first, reveals
from tests.support.servers import Server


@pytest.fixture(scope="module")
def operator(tmp_path_factory):
    pem, url = dishonest.new_pem(), f"sqlite:///{tmp_path_factory.mktemp('store')}/log.db"
    with closing(Server(database_url=url, signing_key=pem)) as server:
        return dishonest.Operator(server, pem)


@pytest.fixture
def run(operator, tmp_path):
    """`tabletale verify`, on files as a player would save them."""

    def saved(name, content, encoding="utf-8"):
        (tmp_path / name).write_text(json.dumps(content), encoding)
        return str(tmp_path / name)

    def run(case, *flags, jwks=True):
        arguments = [saved("export.json", case.export), *flags]
        arguments += ["--jwks", saved("jwks.json", operator.jwks, "utf-8-sig")] * jwks
        for number, receipt in enumerate(case.receipts):
            arguments += ["--receipt", saved(f"{number}.json", {"receipt": receipt}, "utf-16")]
        arguments += ["--entropy", case.secret] if case.secret else []
        return CliRunner().invoke(verify, arguments, catch_exceptions=False)

    return run


def stranger_passes(operator, case):
    return stranger.is_sound(json.dumps(case.export), operator.jwks, case.receipts, case.secret)


def test_an_honest_game_passes_and_the_verdict_says_what_it_proved(operator, run):
    case = dishonest.honest(operator)
    done = run(case)
    assert done.exit_code == 0, done.output
    assert f"Signed by the key {operator.jwks['keys'][0]['kid']}." in done.output
    assert f"passes through your receipt for version {operator.narrated}," in done.output
    assert "entropy of seats 0, 1 and 2 counted, yours included." in done.output
    assert "No words were deleted." in done.output
    assert case.export["format_version"] == 2
    assert stranger_passes(operator, case)


def test_the_verdict_says_what_it_did_not_prove(operator, run):
    log = operator.log()
    unchecked = run(Case(log, []), jwks=False)
    assert (unchecked.exit_code, "Signed by" in unchecked.output) == (0, False)
    assert "signature was NOT checked" in unchecked.output
    assert "Nothing ties it to the game that you saw" in unchecked.output
    del log["receipt"]
    assert "unsigned" in run(Case(log, [])).output


@pytest.mark.parametrize("forge", dishonest.CAUGHT_ONLY_BY_BEN)
def test_a_forgery_that_agrees_with_itself_is_caught_by_what_a_player_kept(operator, run, forge):
    case = forge(operator)
    alone = run(Case(case.export, []))
    assert alone.exit_code == 0, alone.output
    done = run(case)
    assert (done.exit_code, "Audit FAILED" in done.output) == (1, True)
    assert not stranger_passes(operator, case)


@pytest.mark.parametrize("forge", dishonest.CAUGHT_BY_ANYONE)
def test_a_forgery_is_caught_with_no_receipt_and_without_the_rules(operator, run, forge):
    case = forge(operator)
    report = json.loads(run(case, "--json").output)
    assert report["chain"] == "ok"
    assert "failed" in (report["words"], report["chance"], report["signature"])
    assert not report["ok"]
    assert not stranger_passes(operator, case)


def test_a_player_cannot_frame_the_operator_with_a_receipt_of_their_own(operator, run):
    made_up = operator.signed(operator.log(), dishonest.new_pem())["receipt"]
    done = run(Case(operator.log(), [made_up]))
    assert (done.exit_code, "receipt that you gave has a bad signature" in done.output) == (1, True)


def test_a_dropped_reveal_is_named_to_everyone(operator, run):
    case = Case(dishonest.drops_bens_reveal(operator).export, [])
    report = json.loads(run(case, "--json").output)
    assert (report["entropy_from"], report["entropy_missing"]) == ([0, 2], [1])
    assert "No reveal came from seat 1." in run(case).output


def test_a_forged_strike_cannot_be_refuted_but_is_listed(operator, run):
    case = dishonest.forges_a_strike(operator)
    assert json.loads(run(case, "--json").output)["deletions"] == [operator.narrated]
    assert f"Words were deleted from event {operator.narrated}." in run(case).output


def test_the_order_in_which_reveals_are_let_in_changes_nothing(operator):
    opened = first(operator.log(), "RevealsOpened")["version"]
    keys = set()
    for order in permutations(range(3)):
        session = operator.session_of(operator.played_on(opened, reveals(*order)))
        keys.add(session.now.table.entropy)
    assert keys == {tuple(map(entropy_of, SECRETS))}


def test_trying_entropies_before_the_start_gains_nothing(operator):
    """They know all but Ben's secret, and look for a start that gives the first of 52 cards."""
    seed, lobby = "5eed" * 16, first(operator.log(), "RevealsOpened")["version"] - 1
    known = [entropy_of(SECRETS[0]), commitment(SECRETS[1]), entropy_of(SECRETS[2])]
    tries = (commitment(str(number)) for number in count())
    liked = (each for each in tries if Chance(seed, [each, *known], 0).choose(range(52)) == 0)
    cards = []
    for _, entropy in zip(range(20), liked, strict=False):
        start = (0, {"type": "start", "entropy": entropy})
        session = operator.session_of(operator.played_on(lobby, [start, *reveals(0, 1, 2)]))
        cards.append(Chance(seed, session.now.table.entropy, 0).choose(range(52)))
    assert cards.count(0) <= 2


@pytest.mark.parametrize("flag", ["--jwks", "--receipt"])
@pytest.mark.parametrize("content", [b"", b"\x89PNG\xff", b"[1]", b'{"keys": [3]}', b"a.b.c"])
def test_a_wrong_file_for_a_flag_is_named(operator, run, tmp_path, flag, content):
    (tmp_path / "wrong").write_bytes(content)
    done = run(Case(operator.log(), []), flag, str(tmp_path / "wrong"), jwks=False)
    assert (done.exit_code, "wrong is not a" in done.output) == (1, True)
