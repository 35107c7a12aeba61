"""Gathers the recap from what the viewer may see of the events that no rewind has undone."""

from datetime import UTC, datetime

from domain.core import About, Listed, Text, listing
from domain.core.prose import digests_in
from domain.table.session import Session
from projections.naming import Naming
from projections.outcome import Outcome, outcome_of
from projections.recap.keepsakes import keepsakes_of
from projections.recap.manuscript import Manuscript
from projections.recap.model import Progress, Recap, RecapCharacter, RecapEnding, RecapGame
from projections.viewer import Viewer


def recap_of(session: Session, viewer: Viewer) -> Recap:
    manuscript = Manuscript(session)
    for entry in session.surviving():
        if not entry.step.of_table and viewer.sees(entry):
            manuscript.add(entry, viewer.mask(entry.event), Naming.at(session, entry.version))
    naming, outcome = Naming.at(session, session.version), outcome_of(session, session.now)
    game = session.now.game
    fates = session.rules.fates(game) if game and game.result else {}
    return Recap(
        id=session.id,
        version=session.version,
        hash=session.entries[-1].hash,
        title=_title(session),
        game=_game(session.rules.about),
        date=datetime.fromtimestamp(session.entries[0].at // 1000, UTC).date(),
        progress=_progress(session),
        setting=tuple(manuscript.setting),
        cast=tuple(
            _character(seat, naming, manuscript, fates.get(seat))
            for seat in range(len(session.now.table.seats))
        ),
        company=tuple(manuscript.introductions[None]),
        chapters=manuscript.chapters(),
        ending=_ending(manuscript, outcome, naming),
        tension=tuple(manuscript.tension),
        keepsakes=keepsakes_of(session, viewer, naming),
    )


def _title(session: Session) -> Text:
    table = session.now.table
    if table.title and table.deleted.isdisjoint(digests_in(table.title)):
        return table.title
    return session.rules.about.title


def _game(about: About) -> RecapGame:
    source = "" if about.source == about.title else f", from {about.source}"
    credit = (
        f"{about.title} is a game by {listing(about.authors)}{source}. This story was played with"
        " Tabletale, an unofficial referee that the game’s makers have not endorsed."
    )
    return RecapGame(about.slug, about.title, about.summary, about.authors, credit)


def _progress(session: Session) -> Progress:
    game = session.now.game
    if session.now.status == "ended":
        return "finished" if game and game.result else "abandoned"
    return "under_way" if game else "not_started"


def _character(
    seat: int, naming: Naming, manuscript: Manuscript, fate: Listed | None
) -> RecapCharacter:
    name = naming.character(seat) or naming.player(seat)
    return RecapCharacter(
        seat,
        name,
        naming.player(seat),
        tuple(manuscript.introductions[seat]),
        tuple(manuscript.arcs[seat]),
        None if fate is None else f"{name} {fate.label.removesuffix('.')}.",
    )


def _ending(manuscript: Manuscript, outcome: Outcome | None, naming: Naming) -> RecapEnding | None:
    epilogues = tuple(manuscript.epilogues)
    if outcome:
        return RecapEnding(epilogues, outcome.result, naming(outcome.text))
    return RecapEnding(epilogues, None, None) if epilogues else None
