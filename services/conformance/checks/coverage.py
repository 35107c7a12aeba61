"""Everything that a game declares is tried."""

from collections.abc import Iterator

from domain.core.command import tag_of
from domain.table.session import Session
from services.conformance.check import Problems, once, warning_if
from services.conformance.setups import option_fields
from services.conformance.trial import Trial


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
    for _, session in trial.sessions(more_while=lambda: bool(unseen)):
        unseen.difference_update(_names_in(session))
    if unseen:
        yield f"Bots never reached {', '.join(sorted(unseen))}. Add to the game's SCRIPTED."


def _names_in(session: Session) -> Iterator[str]:
    for entry in session.entries:
        yield tag_of(type(entry.event))
        if entry.command:
            yield tag_of(type(entry.command))
    if (game := session.now.game) and game.result:
        yield game.result
