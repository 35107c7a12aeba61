"""Arguments and options that several commands share."""

from difflib import get_close_matches
from typing import Any

import click

from api.settings import from_environment
from domain.core import Game
from services import catalogue


class GameSlug(click.ParamType[Game[Any]]):
    name = "game"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> Game[Any]:
        if value not in catalogue.slugs():
            if reason := catalogue.why_left_out(value):
                raise click.ClickException(f"The game {value} could not be loaded: {reason}")
            near = get_close_matches(value, catalogue.slugs(), 1)
            hint = (
                f"Did you mean {near[0]}?"
                if near
                else f"The games: {', '.join(catalogue.slugs())}."
            )
            self.fail(f"there is no game {value!r}. {hint}", param, ctx)
        return catalogue.load(value)


def seats_for(rules: Game[Any], seats: int | None) -> int:
    about = rules.about
    if seats is not None and not about.min_seats <= seats <= about.max_seats:
        problem = f"{about.title} is for {about.min_seats} to {about.max_seats} seats."
        raise click.BadParameter(problem, param_hint="--seats")
    return seats or about.min_seats


database_url = click.option(
    "--database-url",
    default=lambda: from_environment().database_url,
    metavar="URL",
    help="sqlite:////path or postgresql://…, by default TABLETALE_DATABASE_URL.",
)
