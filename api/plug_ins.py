"""Settles which games a server offers, before it takes any request."""

from api.settings import Settings
from domain import games
from services import catalogue


def choose_games(settings: Settings) -> None:
    leave_out_games_with_no_schema()
    catalogue.serve_only(settings.games)


def leave_out_games_with_no_schema() -> None:
    """One plug-in whose types have no schema would otherwise break every game's OpenAPI."""
    for slug in sorted(set(catalogue.slugs()) - set(games.slugs())):
        from api.openapi import document

        try:
            document([*_could_clash_with(slug), slug])
        except Exception as error:
            catalogue.leave_out(slug, error)


def _could_clash_with(slug: str) -> list[str]:
    """Schemas take their game's name as a prefix, so only games that begin alike can clash."""
    mine = slug.replace("-", "")
    return [
        other
        for other in catalogue.slugs()
        if (other in games.slugs() or other < slug)
        and ((theirs := other.replace("-", "")).startswith(mine) or mine.startswith(theirs))
    ]
