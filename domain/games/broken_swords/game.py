from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from domain.core import Game, Play, Text, Value, Widget, labelled
from domain.games.broken_swords import deeds, dungeons, party
from domain.games.broken_swords.about import ABOUT
from domain.games.broken_swords.aims import merit
from domain.games.broken_swords.board import board, hero_sheets
from domain.games.broken_swords.guide import GUIDE, advice
from domain.games.broken_swords.offers import offers
from domain.games.broken_swords.samples import SAMPLES
from domain.games.broken_swords.state import DUNGEONS, Band, Fate, March, Phase, Result, Stance
from domain.games.broken_swords.telling import telling
from domain.mechanics import clock, dice, flow, hat, story

_FATES = {
    None: Fate.SURVIVED,
    Stance.HEROIC: Fate.DIED_HEROICALLY,
    Stance.DESPERATE: Fate.DIED_DESPERATELY,
}


class Measures(Value, frozen=True):
    """The figures of one march. `rolls` is by dungeon."""

    rolls: Annotated[dict[int, int], labelled("Rolls in dungeon {key}", range(1, DUNGEONS + 1))]
    heroic: Annotated[dict[Band, int], labelled("Heroic acts: {key}")]
    desperate: Annotated[dict[Band, int], labelled("Desperate acts: {key}")]
    scars: int
    injuries: int
    rallies: int
    strikes: Annotated[int, labelled("Strikes by a falling Hero")]


class Rules(Game[March]):
    about = ABOUT
    mechanics = (clock, dice, flow, hat, story)
    rule_modules = (deeds, dungeons, party)
    results = Result
    samples = SAMPLES
    merit = staticmethod(merit)
    guide = GUIDE
    advice = staticmethod(advice)
    offers = staticmethod(offers)
    board = staticmethod(board)
    telling = staticmethod(telling)

    def settle(self, play: Play[March]) -> None:
        state = play.state
        if state.phase is not Phase.DUNGEON or state.debt:
            return
        if state.rating == 0:
            flow.start_phase(play, Phase.ESCAPE)
        elif not state.living:
            flow.pass_turn(play, None)
            flow.start_phase(play, Phase.EPILOGUES)
        elif state.turn != state.next_roller:
            flow.pass_turn(play, state.next_roller)

    def pronouns(self, state: March) -> dict[int, Text]:
        return {seat: each.pronouns for seat, each in state.heroes.items() if each.pronouns}

    def fates(self, state: March) -> dict[int, Fate]:
        return {seat: _FATES[state.heroes[seat].died] for seat in state.players}

    def measures(self, state: March) -> Measures:
        results = Counter((deed.stance, deed.band) for deed in state.deeds)
        heroes = state.heroes.values()
        return Measures(
            rolls=dict(Counter(deed.dungeon for deed in state.deeds)),
            heroic={band: results[Stance.HEROIC, band] for band in Band},
            desperate={band: results[Stance.DESPERATE, band] for band in Band},
            scars=sum(hero.bonus(Stance.DESPERATE) for hero in heroes),
            injuries=sum(hero.injuries for hero in heroes),
            rallies=state.rallies,
            strikes=state.strikes,
        )

    def keepsake(self, state: March) -> Iterable[Widget]:
        return hero_sheets(state)


GAME = Rules()
