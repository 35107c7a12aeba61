"""A seat's list of its own answers holds what it wrote, and nothing that has been erased."""

from domain.table.erasure import EraseMe
from projections.own_answers import own_answers
from projections.words import unnumbered
from services.conformance.check import Problems, Seen, one_game, place
from services.conformance.playthrough import Playthrough, half_played


@one_game
def a_seat_is_listed_only_its_own_standing_words(played: Playthrough) -> Problems:
    sandbox = half_played(played)
    session = sandbox.session
    sandbox.send(0, EraseMe())
    # Each text is its own digest, so that the list shows whose it is.
    words = {each: each for each in sandbox.words if not each.endswith(unnumbered(""))}
    for seat, sitter in enumerate(session.now.table.seats):
        written = session.written.get(sitter.person, {})
        own = [digest for digest in written if digest not in session.now.table.deleted]
        for version in session.worded:
            listed = {each.text for each in own_answers(session, version, seat, words)}
            if not listed <= {*own, None}:
                problem = "A seat is listed words that are erased, or are not its own."
                yield Seen(problem, place(played, version, seat))
