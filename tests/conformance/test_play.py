"""What must hold of every game at every step of seeded random play."""

import json
from itertools import count, cycle, islice

import jsonschema_rs
import msgspec
import pytest

from domain import games
from domain.core import Kind
from domain.core.command import tag_of
from domain.core.offer import find_offer
from domain.core.prose import seal
from domain.core.refusal import Refusal
from domain.table.examples import example_of
from domain.table.vocabulary import vocabulary_of
from tests.conformance.setups import every_game, own_tests, setups
from tests.support.table import Table

MOST_GAMES_FOR_COVERAGE = 80
MOST_UNIFORM_MOVES = 3_000


def check_text(text):
    assert text.strip()
    for stray in ("⟦", "⟧", "None", "[removed]", "  "):
        assert stray not in text.replace("None of", ""), text


def check_view(table, viewer):
    view = table.view(viewer)
    prompts = [widget for widget in view["board"] if widget["type"] == "prompt"]
    assert prompts, f"the board of {view['phase']} does not say what is going on"
    for prompt in prompts:
        check_text(prompt["text"])
    check_text(json.dumps([view["board"], view["actions"]], ensure_ascii=False))
    return view


def check_examples(table, seat, view):
    session = table.session
    for action in view["actions"]:
        if action["kind"] != "table":
            assert action["description"], action["type"]
            jsonschema_rs.validate(action["schema"], action["example"])
            command = session.vocabulary.from_a_seat.decode(json.dumps(action["example"]))
            session.decide(seat, seal(command, lambda: "salt")[0], table.sandbox.now)


def check_refusals(table, seat, seen_elsewhere):
    """A command that was right for some seat at some time is refused unless it is offered now."""
    session, before = table.session, table.session.now
    offered = {offer.command for offer in session.offers(seat)}
    for command in seen_elsewhere.values():
        if type(command) not in offered:
            with pytest.raises(Refusal) as refusal:
                session.decide(seat, command, table.sandbox.now)
            check_text(refusal.value.detail)
    assert session.now is before


@every_game
def test_every_step_keeps_the_contract(slug, thorough):
    for seed, (seats, options) in enumerate(setups(slug) * (10 if thorough else 1)):
        table = Table(slug, seats, seed=seed, **options)
        viewers, sent = cycle([*range(seats), None]), {}
        for step, _ in enumerate(table.states()):
            entry = table.session.entries[table.session.entries[-1].cause - 1]
            if entry.by is not None:
                sent[type(entry.command)] = entry.command
            if not table.state.result:
                waiting = table.session.waiting_on(table.session.now)
                assert {seat for seat, _ in table.sandbox.moves(Kind.GAME)} <= set(waiting)
                assert table.sandbox.moves(Kind.GAME), f"stalled in {table.state.phase}"
            if step < 60 or step % 5 == 0:
                viewer = next(viewers)
                view = check_view(table, viewer)
                if viewer is not None and not table.state.result:
                    check_examples(table, viewer, view)
                    check_refusals(table, viewer, sent)
        assert type(table.session.entries[-1].event).__name__ == "GameEnded"
        check_view(table, None)
        for event in table.events(None) + table.events(seats - 1) + table.events(0, open=True):
            check_text(event["text"])


@every_game
def test_a_client_that_picks_game_actions_evenly_finishes_without_a_timer(slug):
    for seed, (seats, options) in enumerate(setups(slug)):
        sandbox = Table(slug, seats, seed=seed, **options).sandbox
        for moves in count():
            if sandbox.session.now.status == "ended":
                break
            assert moves < MOST_UNIFORM_MOVES, f"still in {sandbox.session.now.game.phase}"
            seat, offer = sandbox.random.choice(sandbox.moves(Kind.GAME))
            example = example_of(offer, sandbox.session, sandbox.random)
            find_offer([offer], example)
            sandbox.send(seat, example)


@every_game
def test_every_command_event_and_result_occurs(slug):
    rules = games.load(slug)
    vocabulary = vocabulary_of(rules)
    unseen = {*vocabulary.own_commands, *vocabulary.own_events, *map(str, rules.results)}

    def cross_off(table):
        for entry in table.session.entries:
            unseen.discard(tag_of(type(entry.event)))
            unseen.discard(entry.command and tag_of(type(entry.command)))
        unseen.discard(table.state.result)

    for script in getattr(own_tests(slug), "SCRIPTED", []):
        cross_off(script())
    for seed, (seats, options) in enumerate(islice(cycle(setups(slug)), MOST_GAMES_FOR_COVERAGE)):
        if not unseen:
            break
        table = Table(slug, seats, seed=seed, **options)
        table.sandbox.play_out(Kind.GAME, Kind.EXTRA)
        cross_off(table)
    assert not unseen, "reach these in a function listed in the game's SCRIPTED"


@every_game
def test_everything_survives_json(slug):
    seats, options = setups(slug)[-1]
    table = Table(slug, seats, **options)
    vocabulary = table.session.vocabulary
    for state in islice(table.states(), 0, None, 10):
        assert msgspec.json.decode(msgspec.json.encode(state), type=vocabulary.state) == state
    for entry in table.session.entries:
        assert vocabulary.any_event.decode(msgspec.json.encode(entry.event)) == entry.event
        if entry.version > 1:  # `time_scale`, in the first event, is the one fraction in a log.
            json.loads(msgspec.json.encode(entry.event), parse_float=pytest.fail)
    measures = msgspec.json.encode(table.session.rules.measures(table.state))
    assert "⟦" not in measures.decode(), "measures hold neither prose nor names"
    msgspec.json.decode(measures, type=vocabulary.measures)
