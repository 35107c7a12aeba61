"""A table that plays over days always has someone whose move it is, and never sticks."""

from collections.abc import Iterator

from domain.core import Kind, Offer
from domain.mechanics.ballot import open_in
from domain.table.examples import example_of
from domain.table.pace import SetPace
from domain.table.session import Session
from domain.table.state import OnOverdue
from domain.table.votes import Withdraw
from services.audit import audit
from services.conformance.chained import ChainedSandbox
from services.conformance.check import Problems, each_position, one_game
from services.conformance.playthrough import MOST_MOVES, Playthrough, Position
from services.log import records

_AN_HOUR = 3_600
_MOST_WITHDRAWN = 3


@one_game
def a_paced_game_ends_with_one_seat_silent(played: Playthrough) -> Problems:
    """The others move only when they are asked, and take back the first few proposals."""
    sandbox = ChainedSandbox(played.rules, *played.setup, played.seed)
    session, silent, withdrawn = sandbox.session, played.setup.seats - 1, 0
    sandbox.send(0, SetPace(_AN_HOUR, OnOverdue.BOT))
    for _ in range(MOST_MOVES):
        game = session.now.game
        if game is None or game.result:
            break
        asked = [seat for seat in session.turns.asked(session.now) if seat != silent]
        proposers = [terms.proposer for terms in open_in(game)]
        takers = [
            n for n in proposers if n is not None and n != silent and _may_withdraw(session, n)
        ]
        if takers and withdrawn < _MOST_WITHDRAWN:
            withdrawn += 1
            sandbox.send(takers[0], Withdraw())
        elif moves := list(_moves(session, asked)):
            [(seat, offer)] = sandbox.random.choices(moves, [offer.weight for _, offer in moves])
            sandbox.send(seat, example_of(offer, session, sandbox.random))
            sandbox.wait(1_000)
        elif not sandbox.do_due_work():
            yield f"It sticks in {game.phase}: nobody who is asked can move."
            return
    else:
        yield f"With only the seats that are asked moving, it does not end in {MOST_MOVES:,} moves."
    if records.load_session(sandbox.rows).turns.last_played != session.turns.last_played:
        yield "Turns are otherwise when the log is read afresh."
    if (report := audit(sandbox.export())).rules != "ok":
        yield f"A paced game fails its audit at event {report.version}: {report.problem}"


@each_position
def only_a_seat_that_is_waited_on_is_asked(position: Position) -> Problems:
    view = position.view
    if view["your_move"] and position.viewer not in view["waiting_on"]:
        yield f"In {view['phase']}, `asked` names a seat that the game does not wait on."


def _may_withdraw(session: Session, seat: int) -> bool:
    return any(offer.command is Withdraw for offer in session.offers(seat))


def _moves(session: Session, seats: list[int]) -> Iterator[tuple[int, Offer]]:
    for seat in seats:
        for offer in session.game_offers_now(seat):
            if offer.kind is Kind.GAME and not offer.is_empty:
                yield seat, offer
