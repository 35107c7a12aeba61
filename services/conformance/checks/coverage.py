"""Everything that a game declares is tried."""

from collections.abc import Iterator

from domain.core import Kind
from domain.core.command import tag_of
from domain.table.session import Session
from services.conformance.check import Problems, Seen, describe, once, warning_if
from services.conformance.setups import option_fields
from services.conformance.table import Table
from services.conformance.trial import Trial

_MOST_GAMES = 80


@warning_if(lambda trial: trial.lacks_extras)
@once
def every_option_is_tried(trial: Trial) -> Problems:
    tried = {"time_scale"}.union(*(setup.options for setup in trial.setups))
    for field in option_fields(trial.rules):
        if field.name not in tried:
            yield f"The option {field.name} was not tried. List a value in the game's OPTIONS."


@warning_if(lambda trial: trial.lacks_extras)
@once
def every_command_event_and_result_occurs(trial: Trial) -> Problems:
    if len(trial.finished) < len(trial.playthroughs):
        return  # Reported already, and the cause of whatever is missing here.
    vocabulary = trial.vocabulary
    unseen = {*vocabulary.own_commands, *vocabulary.own_events, *map(str, trial.rules.results)}
    for session in [each.session for each in trial.finished] + [t.session for t in trial.scripted]:
        unseen.difference_update(_names_in(session))
    for seed in range(_MOST_GAMES):
        if not unseen:
            return
        seats, options = setup = trial.setup_of(seed)
        table = Table(trial.rules, seats, seed=seed, **options)
        try:
            table.sandbox.play_out(Kind.GAME, Kind.EXTRA)
        except Exception as error:
            yield Seen(describe(error), f"a `Table` with seed {seed} ({setup})")
            return
        unseen.difference_update(_names_in(table.session))
    if unseen:
        yield f"Bots never reached {', '.join(sorted(unseen))}. Add to the game's SCRIPTED."


def _names_in(session: Session) -> Iterator[str]:
    for entry in session.entries:
        yield tag_of(type(entry.event))
        if entry.command:
            yield tag_of(type(entry.command))
    if (game := session.now.game) and game.result:
        yield game.result
