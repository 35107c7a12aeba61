"""Time is an input: a timer runs out when the service sends this command."""

from domain.core.refusal import Illegal
from domain.mechanics import timer
from domain.table import entropy
from domain.table.history import Moment
from domain.table.play import TableCommand, TablePlay


class ExpireTimer(TableCommand, frozen=True):
    """Ends a timer whose deadline has come."""

    timer: int

    def carry_out(self, play: TablePlay) -> None:
        due = next_timer(play.history.now)
        if due is None or due.id != self.timer or due.deadline > play.now:
            raise Illegal("not_offered", "That timer is not due.")
        if play.state.reveals:
            entropy.close_reveals(play)
            return
        game = play.game()
        game.announce(timer.TimerExpired(due.id, due.purpose))
        if not game.state.result:
            play.history.rules.settle(game)


def next_timer(moment: Moment) -> timer.Timer | None:
    if moment.reveals:
        return moment.reveals.timer
    running = timer.running_in(moment.game) if moment.status == "playing" else ()
    return min(running, key=lambda each: each.deadline, default=None)
