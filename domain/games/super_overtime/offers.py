"""Who may do what, and when."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product

from domain.core import (
    GAME_MASTER,
    Between,
    Fields,
    ListOf,
    Offer,
    OneOf,
    SomeOf,
    Text,
    saying,
    seat_in,
)
from domain.core.examples import ExampleSource
from domain.games.super_overtime import line_up
from domain.games.super_overtime.checks import KeepRoll, Reroll, SetChecks
from domain.games.super_overtime.declaring import DeclareAction
from domain.games.super_overtime.lists import DIFFICULTIES, Offence, Team, band_of
from domain.games.super_overtime.scoring import CloseRound
from domain.games.super_overtime.state import TEAM_SIZES, Difficulty, Final, Foul, Hero, Phase

_LEVELS = range(1, max(DIFFICULTIES) + 1)
_BASKET_RULE = "Only a hero whose action succeeded can score, and the other team then has the ball."


def offers(state: Final, seat: int) -> Iterator[Offer]:
    match state.phase:
        case Phase.TEAMS if seat == GAME_MASTER:
            yield from (_teams(state, size) for size in TEAM_SIZES[len(state.players)])
        case Phase.HEROES if (place := state.empty_place(seat)) is not None:
            yield Offer(line_up.CreateCharacter).labelled(
                f"Name a hero for {state.places[place].team.label}"
            )
        case Phase.DECLARING if seat == state.turn:
            yield _declaration(state, state.up_next)
        case Phase.CHECKS if seat == GAME_MASTER:
            yield _Checks(state).where(
                lambda checks: sorted(checks.heroes) == sorted(state.heroes),
                "Every hero needs exactly one check: a contest or a difficulty.",
            )
        case Phase.REROLLS:
            for hero in state.deciding:
                if hero.seat == seat:
                    this = _hero_in(state, [hero.id], "That hero has no reroll for you to decide.")
                    total = f"{hero.name}’s {state.actions[hero.id].total}"
                    yield Offer(Reroll, hero=this).labelled(f"Reroll {total}")
                    yield Offer(KeepRoll, hero=this).labelled(f"Keep {total}")
        case Phase.CLOSING if seat == GAME_MASTER:
            yield from (_closing(state, team) for team in (*Team, None))


def _hero_in(state: Final, heroes: Iterable[int], why: Text = "") -> OneOf:
    return OneOf({hero: state.heroes[hero].name for hero in sorted(heroes)}, why)


def _declaration(state: Final, hero: Hero) -> Offer:
    power = OneOf(
        state.power_choices,
        f"That is ruled out by {hero.limitation.label}.",
        labels={True: f"Use {hero.power.short}", False: "Play it straight"},
        hints={
            True: f"Rolls 1 to 20. Your Limitation: {hero.limitation.label}.",
            False: "Rolls 2 to 12, and most often about 7.",
        },
    )
    return (
        Offer(DeclareAction, power=power)
        .labelled(f"Declare for {hero.name}")
        .asking(
            power=f"Do you use your Power, {hero.power.short}?",
            text=(
                f"What does {hero.name} try? They are out {hero.motivation.label}: succeed at"
                " that, and they are Amped."
            ),
        )
    )


def _declared(state: Final, hero: int) -> Text:
    player, action = state.heroes[hero], state.actions[hero]
    return saying(f"For {player.team.label}, {_means(state, hero)}", action.text)


def _means(state: Final, hero: int) -> Text:
    power = state.heroes[hero].power
    return f"using {power.short}" if state.actions[hero].power else "with no Power"


def _odds(level: int) -> Text:
    plain = sum(sum(faces) >= level for faces in product(range(1, 7), repeat=2)) / 36
    return f"{(21 - level) / 20:.0%} with a Power, {plain:.0%} without"


def _teams(state: Final, size: int) -> Offer:
    why = f"Neither side may have more than {size} players, and nobody is named twice."
    players = seat_in(state.players, "The home side is picked from the players.")
    home = SomeOf(players, max(0, len(state.players) - size), size, why)
    return Offer(line_up.SetTeams, size=size, home=home).labelled(f"Play {size} a side")


class _Checks(Offer):
    """Its examples are dealt out, since chance would seldom name every hero exactly once."""

    def __init__(self, state: Final) -> None:
        names, heroes = (
            {n: hero.name for n, hero in sorted(state.heroes.items())},
            len(state.heroes),
        )
        anyone = OneOf(names, hints=partial(_declared, state))
        unpaired = OneOf(names, hints=partial(_means, state))
        driven = OneOf(names, hints=lambda hero: f"Out {state.heroes[hero].motivation.label}.")
        level = OneOf(
            {level: f"{level} ({band_of(level)})" for level in _LEVELS},
            "A difficulty is from 1 to 20.",
            hints=_odds,
        )
        pair = SomeOf(
            anyone,
            2,
            2,
            "A contest is between two different heroes.",
        )
        super().__init__(
            SetChecks,
            contests=ListOf(pair, 0, heroes // 2),
            difficulties=ListOf(Fields(Difficulty, hero=unpaired, level=level), 0, heroes),
            motivated=SomeOf(driven, 0, heroes),
        )
        self._sides = [
            [hero for hero in state.order if state.heroes[hero].team is team] for team in Team
        ]

    def example(self, source: ExampleSource, field: str) -> SetChecks:
        random = source.random
        home, away = (random.sample(side, len(side)) for side in self._sides)
        marked = list(zip(home, away, strict=True))
        clashes = random.randint(0, len(marked))
        return SetChecks(
            tuple(marked[:clashes]),
            tuple(
                Difficulty(hero, random.randint(4, 12))
                for pair in marked[clashes:]
                for hero in pair
            ),
            tuple(random.sample(home + away, random.randint(0, len(marked)))),
        )


class _Fouls(ListOf):
    """Most of its examples are clean rounds."""

    def __init__(self, state: Final) -> None:
        foul = Fields(Foul, hero=_hero_in(state, state.heroes))
        super().__init__(foul, 0, len(state.heroes) * len(Offence))

    def example(self, source: ExampleSource, field: str) -> tuple[Foul, ...]:
        return super().example(source, field)[:1] if source.random.random() < 0.3 else ()


def _closing(state: Final, scoring: Team | None) -> Offer:
    successes = {hero: each for hero, each in state.actions.items() if each.succeeded}
    wild = _hero_in(state, (hero for hero, each in successes.items() if each.uncontrolled))
    scorers = (hero for hero in successes if state.heroes[hero].team is scoring)
    receivers = (hero.id for hero in state.heroes.values() if hero.team is not scoring)
    offer = Offer(
        CloseRound,
        scorer=_hero_in(state, scorers, _BASKET_RULE) if scoring else None,
        ball=_hero_in(state, receivers, _BASKET_RULE if scoring else ""),
        seconds=None if state.seconds is None else _clock(state.seconds),
        fouls=_Fouls(state),
        overturned=SomeOf(
            wild, 0, len(state.heroes), "A success is overturned only if its Power ran wild."
        ),
    ).where(
        lambda close: close.scorer not in close.overturned, "An overturned action cannot score."
    )
    if scoring is None:
        return offer.labelled("Close the round with no basket")
    has_the_ball = state.heroes[state.ball].team is scoring
    return offer.labelled(f"Close with a basket for {scoring.label}").weighing(
        3 if has_the_ball else 0.4
    )


def _clock(seconds: int) -> Between:
    why = f"The clock must fall, to between 0 and {seconds - 1} seconds."
    return Between(0, seconds - 1, why, usually=(seconds - 75, seconds - 25))
