from domain.table import consent, seats
from services.conformance.chained import ChainedSandbox
from services.notices.notice import notices_of


class Noticing(ChainedSandbox):
    def __init__(self, *given):
        self.notices = []
        super().__init__(*given)

    def record(self, decision):
        session = self.session
        after = session.after(decision.steps)
        turns = session.tracker.after(decision, after)
        self.notices += notices_of(session.now, decision, after, turns)
        super().record(decision)


def test_a_bots_seat_gets_no_notice():
    sandbox = Noticing("fall", 3)
    sandbox.send(2, seats.Leave())
    sandbox.send(0, seats.SeatBot(2))
    sandbox.notices.clear()
    sandbox.play_out()
    assert 2 in sandbox.session.last_move
    assert {each.seat for each in sandbox.notices if each.type == "turn.waiting"} == {0, 1}


def test_abandoning_ends_the_session_once():
    sandbox = Noticing("fall", 3)
    sandbox.agree(consent.Abandon())
    assert [each.type for each in sandbox.notices if each.seat is None] == [
        "session.started",
        "session.ended",
    ]
