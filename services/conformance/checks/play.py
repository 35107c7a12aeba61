"""What must hold at every step of seeded random play."""

import re

import jsonschema_rs
import msgspec

from domain.core import Kind
from domain.core.command import tag_of
from domain.core.offer import find_offer
from domain.core.prose import seal
from domain.mechanics.flow import GameEnded
from domain.table.examples import example_of
from services.conformance.check import Problems, Seen, describe, each_game, each_position, once
from services.conformance.playthrough import Playthrough, Position
from services.conformance.trial import Trial
from services.sandbox import Sandbox

_MOST_EVEN_MOVES = 3_000
_STRAY = re.compile(r"⟦|⟧|None(?! of)|\[removed\]|  ")


def _flaws_in(text: str, what: str) -> Problems:
    if not text.strip():
        yield f"{what} is blank."
    if stray := _STRAY.search(text):
        around = text[max(stray.start() - 40, 0) : stray.end() + 40]
        yield f"{what} has a stray {stray[0]!r}: {around}"


@once
def bots_finish_the_game(trial: Trial) -> Problems:
    for played in trial.playthroughs:
        if played.error:
            yield Seen(describe(played.error), str(played))


@each_game
def the_last_event_ends_the_game(played: Playthrough) -> Problems:
    if not isinstance(last := played.session.entries[-1].event, GameEnded):
        yield f"The last event is {type(last).__name__}. End with `flow.end`, and emit no more."


@each_game
def picking_game_actions_evenly_finishes_without_a_timer(played: Playthrough) -> Problems:
    sandbox = Sandbox(played.rules, *played.setup, played.seed)
    for _ in range(_MOST_EVEN_MOVES):
        moves = sandbox.moves(Kind.GAME)
        if not moves:
            break
        seat, offer = sandbox.random.choice(moves)
        example = example_of(offer, sandbox.session, sandbox.random)
        find_offer([offer], example)
        sandbox.send(seat, example)
    if (game := sandbox.session.now.game) and not game.result:
        yield f"A client that picks `game` actions evenly gets no further than {game.phase}."


@each_game
def the_game_waits_on_every_seat_that_can_move_it(played: Playthrough) -> Problems:
    for moment in played.moments:
        waiting = played.session.waiting_on(moment)
        for seat in set(range(played.setup.seats)) - set(waiting):
            for offer in played.session.game_offers(moment, seat):
                if offer.kind is Kind.GAME and not offer.is_empty:
                    yield f"`waiting_on` leaves out a seat that is offered {tag_of(offer.command)}."


@each_position
def the_board_says_what_is_going_on(position: Position) -> Problems:
    view = position.view
    prompts = [widget for widget in view["board"] if widget["type"] == "prompt"]
    if not prompts:
        yield f"The board of {view['phase']} has no prompt."
    for prompt in prompts:
        yield from _flaws_in(prompt["text"], f"The prompt of {view['phase']}")
    for part in ("board", "actions"):
        yield from _flaws_in(msgspec.json.encode(view[part]).decode(), f"The view's `{part}`")


@each_position
def every_example_fits_its_schema_and_is_accepted(position: Position) -> Problems:
    session = position.session
    for action in position.view["actions"]:
        if action["kind"] == Kind.TABLE:
            continue
        if not jsonschema_rs.is_valid(action["schema"], action["example"]):
            yield f"The example of {action['type']} does not fit its schema."
        command = session.vocabulary.from_a_seat.decode(msgspec.json.encode(action["example"]))
        session.decide(position.viewer, seal(command, lambda: "salt")[0], position.now)


@each_position
def what_is_not_offered_is_refused(position: Position) -> Problems:
    before = position.session.now
    for command, refusal in position.out_of_turn:
        if refusal is None:
            yield f"{tag_of(type(command))} is accepted when it is not offered."
        else:
            yield from _flaws_in(refusal.detail, f"The refusal of {tag_of(type(command))}")
    if position.session.now is not before:
        yield "A refusal changed the session."


@each_game
def every_event_is_told(played: Playthrough) -> Problems:
    for events in played.events.values():
        for event in events:
            yield from _flaws_in(event["text"], f"The sentence of {event['data']['type']}")
