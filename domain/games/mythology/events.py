from domain.core import Beat, Event, Name, Passage, Text, player, put, replace, saying, who
from domain.games.mythology.state import (
    FIRST_SEAT,
    FORCED_SHOWINGS,
    Hero,
    Myth,
    Result,
    Showing,
    Trial,
)
from domain.games.mythology.tarot import figure, is_friend, rank_of
from domain.mechanics import cards

_TENSION = {
    Showing.OPPORTUNITY: -2,
    Showing.MATCHED: -1,
    Showing.WELL: -1,
    Showing.POORLY: 1,
    Showing.DEFEATED: 2,
}


class TitleSet(Event[Myth], frozen=True):
    """The myth was given its title."""

    title: Name

    beat = Beat.SETTING

    def apply(self, state: Myth) -> Myth:
        return replace(state, title=self.title)

    def tell(self) -> Text:
        return f"Gather round, and hear the tale: {self.title}."


class CharacterCreated(Event[Myth], frozen=True):
    """A seat made its hero from two Major Arcana."""

    seat: int
    hero: Hero

    beat = Beat.CAST

    def apply(self, state: Myth) -> Myth:
        return replace(state, heroes=put(state.heroes, self.seat, self.hero)).named(
            self.seat, self.hero.title
        )

    def tell(self) -> Text:
        return f"{player(self.seat)} plays {who(self.seat)}, {self.hero.nature}."


class ImpetusTold(Event[Myth], frozen=True):
    """The first seat told what sends the heroes out."""

    card: str
    text: Passage | None

    tension = 2

    def apply(self, state: Myth) -> Myth:
        return replace(state, impetus=self.text)

    def tell(self) -> Text:
        return saying(f"All is well, until the {cards.name_of(self.card)} turns up", self.text)


class TrialPosed(Event[Myth], frozen=True):
    """A seat described a trial for the hero on its left."""

    poser: int
    trial: Trial

    tension = 1

    @property
    def concerns(self) -> int:
        return self.trial.hero

    def apply(self, state: Myth) -> Myth:
        return replace(state, trials=(*state.trials, self.trial))

    def tell(self) -> Text:
        trial = self.trial
        return saying(
            f"A {trial.kind} (the {cards.name_of(trial.card)}) falls to {who(trial.hero)}",
            trial.text,
        )


class TrialAnswered(Event[Myth], frozen=True):
    """A hero answered the open trial. `hero_card` is the one whose imagery was matched."""

    seat: int
    card: str
    showing: Showing
    hero_card: str | None
    text: Passage | None

    @property
    def beat(self) -> Beat:
        return Beat.TURNING_POINT if rank_of(self.card) in FORCED_SHOWINGS else Beat.STORY

    @property
    def tension(self) -> int:
        return _TENSION[self.showing]

    def apply(self, state: Myth) -> Myth:
        *earlier, trial = state.trials
        return replace(state, trials=(*earlier, replace(trial, showing=self.showing)))

    def tell(self) -> Text:
        echo = f" echoes the {cards.name_of(self.hero_card)}" if self.hero_card else ""
        return saying(
            f"{who(self.seat)} {self.showing.label} (the {cards.name_of(self.card)}{echo})",
            self.text,
        )


class FigureMet(Event[Myth], frozen=True):
    """A court card brought a friend or a foe across the heroes' path."""

    seat: int
    card: str
    text: Passage | None

    @property
    def tension(self) -> int:
        return -1 if is_friend(self.card) else 1

    def apply(self, state: Myth) -> Myth:
        return replace(state, figures=(*state.figures, self.card))

    def tell(self) -> Text:
        return saying(
            f"{who(self.seat)} meets the {cards.name_of(self.card)}, {figure(self.card)}", self.text
        )


class MinorsRanOut(Event[Myth], frozen=True):
    """A draw found no Minor Arcana left, so the discards are to be shuffled."""

    beat = Beat.BOOKKEEPING

    def apply(self, state: Myth) -> Myth:
        return replace(state, reshuffles=state.reshuffles + 1)

    def tell(self) -> Text:
        return "The Minor Arcana have run out."


class ClosingBegan(Event[Myth], frozen=True):
    """The third ace or the third ten was drawn, and the last round began."""

    cause: Result

    beat = Beat.TURNING_POINT

    def apply(self, state: Myth) -> Myth:
        return replace(state, closing=self.cause)

    def tell(self) -> Text:
        rank = "ace" if self.cause is Result.CLOSED_BY_ACES else "ten"
        return (
            f"The third {rank} turns up, and the road bends homeward. The last trial will fall to"
            f" {who(FIRST_SEAT)}."
        )


class EpilogueTold(Event[Myth], frozen=True):
    """The first seat told the homecoming."""

    card: str
    text: Passage | None

    beat = Beat.ENDING

    def tell(self) -> Text:
        return saying(f"The heroes come home under the {cards.name_of(self.card)}", self.text)
