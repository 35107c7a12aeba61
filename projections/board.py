"""What lies on the table: the game's own widgets, and those that every mechanic brings."""

from collections.abc import Iterator

from domain.core import Beat, DiceWidget, PromptWidget, Widget, count, player, sentence, who
from domain.mechanics import ballot, canvas, timer
from domain.mechanics.dice import DiceRolled
from domain.table import consent, lobby, wording
from domain.table.history import Moment, Rewound
from domain.table.session import Session
from projections.outcome import ending_of
from projections.viewer import Viewer

_DICE_STAY_FOR_EVENTS = 12


def board_of(session: Session, moment: Moment, viewer: Viewer) -> Iterator[Widget]:
    """`moment.game` must already be masked for the viewer."""
    game, ended = moment.game, moment.status == "ended"
    if ended:
        yield PromptWidget("The end", ending_of(session, moment))
    elif moment.reveals:
        yield PromptWidget("Shuffling", "The game begins once each seat’s sealed share is in.")
    elif game is None:
        yield _lobby_prompt(session, moment)
    for terms in consent.live_ballots(moment):
        yield wording.table_ballot(session, terms).widget(player)
    if game is None:
        return
    widgets = list(session.rules.board(game, viewer.seat))
    if not ended:
        yield from (each for each in widgets if isinstance(each, PromptWidget))
        yield from (each.widget() for each in timer.running_in(game))
        yield from (wording.game_ballot(session, terms).widget() for terms in ballot.open_in(game))
    if DiceRolled.__name__ in session.vocabulary.events:
        yield from _last_dice(session, moment.version, viewer)
    yield from (each for each in widgets if not isinstance(each, PromptWidget))
    yield from canvas.widgets(game)


def _lobby_prompt(session: Session, moment: Moment) -> PromptWidget:
    about, table = session.rules.about, moment.table
    seats = f"{count(len(table.seats), 'seat')} of at most {about.max_seats} taken."
    leader = f" The first seat is the {about.game_master}." if about.game_master else ""
    objection = lobby.objection_to_start(session, table)
    next_step = objection or f"{player(table.host)} starts the game when all are here."
    return PromptWidget("Gathering", f"{seats}{leader} {next_step}")


def _last_dice(session: Session, version: int, viewer: Viewer) -> list[DiceWidget]:
    """The dice of the last command that rolled any, if that was not long ago."""
    widgets: list[DiceWidget] = []
    cause, latest = None, session.entries[version - 1].cause
    for age, index in enumerate(range(version - 1, -1, -1)):
        entry = session.entries[index]
        is_past = entry.cause != cause if widgets else age > _DICE_STAY_FOR_EVENTS
        is_another_scene = (
            entry.cause != latest and not widgets and entry.event.beat is Beat.CHAPTER
        )
        if is_past or is_another_scene or isinstance(entry.event, Rewound):
            break
        if isinstance(roll := entry.event, DiceRolled) and viewer.sees(entry):
            roller = "" if roll.seat is None else f"{who(roll.seat)}: "
            widgets.append(
                DiceWidget(sentence(roller + roll.purpose), roll.sides, roll.faces, roll.seat)
            )
            cause = entry.cause
    return widgets[::-1]
