from collections.abc import Iterator

from domain.core import Text, count, listing, player, saying, sentence
from domain.core.widgets import Item, ListWidget, PromptWidget, Widget, plain_list, sheet
from domain.games.super_overtime.lists import Offence, Team, band_of
from domain.games.super_overtime.state import BASKET, Action, Final, Hero, Phase, time_left


def board(state: Final, viewer: int | None) -> Iterator[Widget]:
    yield _prompt(state)
    if state.phase not in (Phase.TEAMS, Phase.HEROES):
        rows: dict[Text, object] = {
            "Home": state.score.home,
            "Away": state.score.away,
            "Clock": time_left(state.seconds),
            "Ball": state.heroes[state.ball].name,
        }
        yield sheet("Scoreboard", rows)
        yield ListWidget(
            "This round", tuple(_in_round(state, state.heroes[hero]) for hero in state.order)
        )
    yield from (_sheet(state, hero) for _, hero in sorted(state.heroes.items()))
    yield plain_list(
        "Fouls: each costs your side a point", (sentence(each.label) for each in Offence)
    )


def box_score(state: Final) -> Iterator[Widget]:
    if state.rounds:
        for team, points in zip(Team, (state.score.home, state.score.away), strict=True):
            heroes = (hero for _, hero in sorted(state.heroes.items()) if hero.team is team)
            rows: dict[Text, object] = {hero.name: _figures(state, hero) for hero in heroes}
            yield sheet(f"Box score: {team.label}, {points}", rows)


def _figures(state: Final, hero: Hero) -> Text:
    figures = state.figures[hero.id]
    powered, plain = figures.with_power, figures.without_power
    return (
        f"{BASKET * figures.baskets} points, {count(figures.fouls, 'foul')},"
        f" {powered.made + plain.made} of {count(state.rounds, 'play')} made,"
        f" {count(powered.tried, 'use')} of their Power"
    )


def _prompt(state: Final) -> PromptWidget:
    match state.phase:
        case Phase.TEAMS:
            return PromptWidget("Teams", "The final is tied. The GM picks the sides for overtime.")
        case Phase.HEROES:
            owing = listing(
                player(seat) for seat in state.everyone if state.empty_place(seat) is not None
            )
            return PromptWidget("Heroes", f"Waiting for a hero’s name from {owing}.")
        case Phase.DECLARING:
            text = (
                f"{state.up_next.name} says what they try: a roll of 1 to 20 with a Power, or of 2"
                " to 12 without."
            )
        case Phase.CHECKS:
            text = "The GM pairs off heroes who clash, and gives each of the rest a difficulty."
        case Phase.REROLLS:
            text = f"Reroll or keep? Waiting for {listing(hero.name for hero in state.deciding)}."
        case Phase.CLOSING:
            text = (
                "The GM tells the outcome, with any basket or fouls, and moves the ball and clock."
            )
    return PromptWidget(time_left(state.seconds), text)


def _in_round(state: Final, hero: Hero) -> Item:
    if action := state.actions.get(hero.id):
        return Item(
            saying(f"{hero.name} ({', '.join(_progress(state, hero, action))})", action.text)
        )
    is_up = state.phase is Phase.DECLARING and state.up_next == hero
    return Item(hero.name, "current" if is_up else "none")


def _progress(state: Final, hero: Hero, action: Action) -> Iterator[Text]:
    yield hero.power.short if action.power else "no Power"
    if action.opponent is not None:
        yield f"against {state.heroes[action.opponent].name}"
    if action.difficulty:
        yield f"needs {action.difficulty} ({band_of(action.difficulty)})"
    if action.throw:
        yield f"rolled {action.throw.working}"
    if action.uncontrolled:
        yield "running wild"
    if state.phase is Phase.CLOSING:
        yield "succeeded" if action.succeeded else "failed"


def _sheet(state: Final, hero: Hero) -> Widget:
    momentum = state.momentum[hero.id]
    carried = {
        "Amped (may reroll once)": momentum.amped,
        "failed": momentum.failed,
        "used their Power": momentum.used_power,
    }
    rows: dict[Text, object] = {
        "Team": hero.team,
        "Motivation": hero.motivation,
        "Power": hero.power,
        "What it does": hero.power.hint,
        "Limitation": hero.limitation,
        "From last round": ", ".join(name for name, holds in carried.items() if holds) or None,
    }
    return sheet(hero.name, rows, seat=hero.seat)
