"""The suite can fail: each fault planted in a sound game is caught by the check meant for it."""

import subprocess
import sys
from pathlib import Path
from uuid import uuid4

import pytest
from click.testing import CliRunner

from api.cli.check_game import check_game
from services import catalogue
from tests.support.packages import edited, lay_out
from tests.support.servers import ROOT, environment

SOUND = (Path(__file__).parent / "hidden_coins.py").read_text("utf-8")

LABEL = 'f"Guess for {who(theirs.seat)}"'
SIDES = 'OneOf(Side, "A coin has two sides.")'
HIDE = "play.emit(CoinHidden(play.seat, self.side))"
GUESS = "play.emit(Guessed(play.seat, self.side))"
KEEP_COIN = "Coin(self.seat, self.side))"
SHOWN = '    shown: str = ""\n'
TOLD = "guesses {self.side}."
GUIDE = "    guide = guide("
IS_OVER = "len(play.state.guesses) == play.state.seats"
GUESSED = '    """A seat guessed."""\n'


@pytest.fixture
def check(tmp_path, monkeypatch):
    """Installs the game with some changes, and runs `check-game` on it."""

    def run(*changes, arguments=(), **modules):
        lay_out(
            tmp_path, f"coins_{uuid4().hex}", "hidden-coins", edited(SOUND, *changes), **modules
        )
        monkeypatch.syspath_prepend(tmp_path)
        catalogue.forget_plug_ins()
        return CliRunner().invoke(check_game, ["hidden-coins", *arguments], catch_exceptions=False)

    yield run
    catalogue.forget_plug_ins()


def test_the_sound_game_passes(check):
    done = check()
    assert done.exit_code == 0, done.output
    assert "0 warnings" in done.output


LEAKS = {
    "a label": ((LABEL, 'f"Guess {theirs.side}"'), "/view/actions/0/label"),
    "an offer's choices": ((SIDES, "OneOf([theirs.side])"), "/view/actions/0/schema"),
    "an offer's hints": ((SIDES, 'OneOf(Side, hints={theirs.side: "likely"})'), "x-hints"),
    "an offer's weight": (
        ("guess.labelled", "guess.weighing(1 + (theirs.side is Side.HEADS)).labelled"),
        "/weight",
    ),
    "who is asked": (
        (
            "    def settle(",
            "    def asked(self, state, waiting):\n"
            "        return waiting[: sum(c.side is Side.HEADS for c in state.coins.values())]\n\n"
            "    def settle(",
        ),
        "/asked",
    ),
    "a refusal": ((SIDES, 'OneOf(Side, f"Try {theirs.side}.")'), "/refusals/guess"),
    "a board": ((KEEP_COIN, f"{KEEP_COIN}, shown=self.side.label"), "/state/shown"),
    "a public field": ((HIDE, HIDE.replace("side)", "side, self.side.label)")), "/data/remark"),
    "another event": (
        (HIDE, f"{HIDE}; dice.roll(play, self.side.label); {HIDE}"),
        "/events/",
    ),
    "the number of events": ((HIDE, f"{HIDE}; self.side is Side.HEADS and {HIDE}"), "/events"),
}


@pytest.mark.parametrize(("change", "where"), LEAKS.values(), ids=LEAKS)
def test_a_leak_is_caught_in(change, where, check):
    done = check(change, arguments=["--only", "secrets"])
    assert done.exit_code == 1
    assert "Fault in secrets.no_secret_leaks, at seed " in done.output
    assert where in done.output


CHAPTER = f'{GUESSED}    beat, heading = core.Beat.CHAPTER, "The guess"\n'
TELLS = "    def offers"
BADLY_TOLD = {
    "broken punctuation": [(TOLD, "guesses for years., with luck.")],
    "again as its first line": [
        (GUESSED, CHAPTER),
        (TELLS, f'    telling = lambda *_: alone("The guess.")\n{TELLS}'),
        ("class Phase", "from domain.core.telling import alone\nclass Phase"),
    ],
}


@pytest.mark.parametrize(("flaw", "changes"), BADLY_TOLD.items(), ids=BADLY_TOLD)
def test_a_story_that_reads_badly_is_caught(flaw, changes, check):
    done = check(*changes, arguments=["--only", "read_well"])
    assert done.exit_code == 1
    assert flaw in done.output


def test_a_private_event_that_leaves_a_public_trace_is_caught(check):
    private = f"{GUESSED}    seen_by = property(lambda self: self.seat)\n"
    done = check((GUESSED, private), arguments=["--only", "secrets"])
    assert "Guessed.seen_by leaks. When it is changed, /state/guesses" in done.output


def test_a_game_may_say_that_a_secret_has_public_consequences(check):
    change, _ = LEAKS["the number of events"]
    extras = 'DISCLOSED = ["CoinHidden.side"]'
    assert check(change, arguments=["--only", "secrets"], conformance=extras).exit_code == 0


def test_a_secret_that_is_never_reached_is_a_fault(check):
    done = check((SHOWN, f"{SHOWN}    plan: Annotated[int | None, secret()] = None\n"))
    assert done.exit_code == 1
    assert "The secret Hands.plan was never hidden" in done.output


FAULTS = {
    "the_catalogue_entry_is_complete": ('("Any order will do.",)', "()"),
    "every_command_and_event_is_described": (GUESSED, ""),
    "bots_finish_the_game": (IS_OVER, "False"),
    "the_board_says_what_is_going_on": ("{state.shown}", "{viewer}"),
    "every_event_is_told": (TOLD, "guesses {None}."),
    "the_game_waits_on_every_seat": (
        "    def settle",
        "    waiting_on = lambda *_: [0]\n    def settle",
    ),
    "every_option_is_tried": (
        '[bool, Meta(title="Play in silence")] = False',
        '[str, Meta()] = ""',
    ),
    "every_command_event_and_result": ("    OVER = ", '    TIED = "tied"\n    OVER = '),
    "the_stored_log_loads": (GUESS, "play.emit(Guessed(play.seat, next(SIDES)))"),
    "states_and_events_survive_json": ('remark: str = ""', "remark: float = 0.5"),
    "the_recap_tells_the_finished_game": (TOLD, "guesses {None}."),
    "fit_the_openapi_schemas": ('PromptWidget("Coins"', "PromptWidget(7"),
    "the_game_has_a_guide": (GUIDE, "    unused = guide("),
    "says_how_it_plays_slowly": (SHOWN, f"{SHOWN}    timers: tuple[int, ...] = ()\n"),
    "every_seat_has_advice": ('"Hide your coin."', "None"),
    "every_field_has_a_question": ('Annotated[Side, ask("Which way up?")]', "Side"),
    "every_option_has_a_title": ('title="Play in silence"', ""),
    "labels_and_hints_match": ('"the side with the face"', '"heads"'),
}
UNSEEDED = (
    "GAME = ",
    "SIDES = iter([Side.HEADS] + [Side.TAILS] * 999)\nGAME = ",
)


@pytest.mark.parametrize(("name", "change"), FAULTS.items(), ids=FAULTS)
def test_a_fault_is_caught_by(name, change, check):
    done = check(change, UNSEEDED, arguments=["--only", name])
    assert done.exit_code == 1, done.output
    assert "Error" not in done.output, "it crashed, and so found nothing itself"


@pytest.mark.parametrize(
    "text",
    [
        "Any order will do.",
        "Keep a straight face.",
        "What you hide.",
        "Hide your coin.",
        "Guess for",
        "Hides your coin.",
        "Which way up?",
        "the side with the face",
        "You hide one coin.",
        "A coin has two sides.",
        "Hide a coin, then guess.",
        "hides a coin.",
        "Play in silence",
    ],
)
def test_a_fields_name_is_caught_beside(text, check):
    done = check((text, f"With in_silence {text}"), arguments=["--only", "in_a_players_words"])
    assert done.exit_code == 1
    assert "API wording: 'in_silence'" in done.output


def test_a_game_that_declares_no_mechanics_is_only_warned_to_teach(check):
    done = check((GUIDE, "    unused = guide("), ("    mechanics = (dice, flow)\n", ""))
    assert done.exit_code == 0, done.output
    assert "Warning in teaching.the_game_has_a_guide" in done.output


def test_a_package_gives_its_options_and_scripted_games_in_conformance_py(check):
    extras = """
from services.conformance.table import Table

def tied():
    return Table("hidden-coins", 2).arrange(result="tied")

OPTIONS, SCRIPTED = [{"in_silence": "please"}], [tied]
"""
    changes = FAULTS["every_option_is_tried"], FAULTS["every_command_event_and_result"]
    done = check(*changes, arguments=["--only", "coverage"], conformance=extras)
    assert done.exit_code == 0, done.output


def test_the_seed_that_is_named_shows_the_fault(check):
    stall = (IS_OVER, "len(play.state.guesses) == play.state.seats == 2")
    assert "at seed 1 (3 seats):\n  It stalls in playing" in check(stall).output
    shown = CliRunner().invoke(check_game, ["hidden-coins", "--show", "1"])
    assert (shown.exit_code, shown.output.count(" guesses ")) == (1, 3)


def test_faults_are_found_when_python_drops_assertions(tmp_path):
    dropped_draw = (GUESS, f"{GUESS}; play.seat == 2 and play.pick([1, 2])")
    lay_out(tmp_path, "coins", "hidden-coins", edited(SOUND, LEAKS["a label"][0], dropped_draw))
    done = subprocess.run(
        [sys.executable, "-O", "-m", "api.cli", "check-game", "hidden-coins"],
        env=environment() | {"PYTHONPATH": str(tmp_path)},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert "Coin.side leaks" in done.stdout
    assert "at seed 1 (3 seats)" in done.stdout
