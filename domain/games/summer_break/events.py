from domain.core import (
    Beat,
    Event,
    Passage,
    Text,
    listing,
    player,
    put,
    replace,
    saying,
    sentence,
    who,
)
from domain.games.summer_break.state import (
    DAMAGE,
    FEAR,
    FORT,
    REPAIR,
    SORROW_PENALTY,
    WEAPONS_BONUS,
    Contest,
    Danger,
    Effect,
    Fort,
    Kid,
    Move,
    Summer,
    Trait,
)


class CharacterCreated(Event[Summer], frozen=True):
    """A seat made its kid."""

    seat: int
    kid: Kid

    beat = Beat.CAST

    def apply(self, state: Summer) -> Summer:
        return replace(state, kids=put(state.kids, self.seat, self.kid)).named(
            self.seat, self.kid.name
        )

    def tell(self) -> Text:
        kid = self.kid
        talents = listing(f"{talent.label} {points}" for talent, points in kid.talents.items())
        ties = f" Ties: {kid.ties}." if kid.ties else ""
        return (
            f"{player(self.seat)} plays {who(self.seat)}, aged {kid.age}, with {talents}."
            f" Looks: {kid.looks}. Attitude: {kid.attitude}.{ties}"
        )


class FortProposed(Event[Summer], frozen=True):
    """A seat drew up plans for the Fort."""

    seat: int
    fort: Fort

    beat = Beat.BOOKKEEPING

    def apply(self, state: Summer) -> Summer:
        return replace(state, proposal=self.fort)

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} draws up a Fort", self.fort.description)


class FortBuilt(Event[Summer], frozen=True):
    """The kids agreed on their Fort."""

    fort: Fort

    beat = Beat.SETTING

    def apply(self, state: Summer) -> Summer:
        return replace(state, fort=self.fort, proposal=None)

    def tell(self) -> Text:
        return saying(
            f"The Fort has {self.fort.features}, for {self.fort.hp} HP", self.fort.description
        )


class DangerAppeared(Event[Summer], frozen=True):
    """The Danger was rolled, and so was the order in which the kids face it."""

    danger: Danger
    order: tuple[int, ...]

    beat = Beat.CHAPTER
    tension = 2

    @property
    def heading(self) -> Text:
        return f"The summer of {self.danger.label}"

    def apply(self, state: Summer) -> Summer:
        return replace(state, danger=self.danger, order=self.order)

    def tell(self) -> Text:
        order = ", then ".join(map(who, self.order))
        return f"{sentence(self.danger.label)} comes for the Fort. In its way: {order}."


class DangerActed(Event[Summer], frozen=True):
    """A seat told how the Danger goes for the kid in `seat`."""

    seat: int
    danger: Danger
    text: Passage | None

    def apply(self, state: Summer) -> Summer:
        return replace(state, danger_acted=True)

    def tell(self) -> Text:
        return saying(f"{sentence(self.danger.label)} goes for {who(self.seat)}", self.text)


class AlarmSounded(Event[Summer], frozen=True):
    """The Fort's one alarm let a kid act first."""

    seat: int

    def apply(self, state: Summer) -> Summer:
        return replace(state, alarm_used=True)

    def tell(self) -> Text:
        return f"The alarm goes off, and for once {who(self.seat)} is a step ahead."


class KidActed(Event[Summer], frozen=True):
    """A kid said how they meet the Danger."""

    seat: int
    move: Move
    text: Passage | None

    def apply(self, state: Summer) -> Summer:
        return replace(state, move=self.move)

    def tell(self) -> Text:
        weapons = " and the Fort’s weapons" if self.move.weapons else ""
        return saying(f"{who(self.seat)} uses {self.move.talent.label}{weapons}", self.text)


def _compared(seat: int, danger: Danger, contest: Contest) -> Text:
    roll = f"{contest.kid_face} + {contest.talent_points} for {contest.move.talent.label}"
    roll += f" + {WEAPONS_BONUS} for weapons" if contest.move.weapons else ""
    roll += f" − {SORROW_PENALTY} for sorrow" if contest.sorrowful else ""
    verb = "beats" if contest.margin > 0 else "loses to" if contest.margin else "ties with"
    against = f"{contest.danger_total} ({contest.danger_face} + {contest.kids})"
    cost = f" The Fort takes {DAMAGE} damage." if contest.margin < 0 else ""
    return f"{who(seat)}’s {contest.kid_total} ({roll}) {verb} {danger.label}’s {against}.{cost}"


class ContestResolved(Event[Summer], frozen=True):
    """The turn's two dice were compared."""

    seat: int
    danger: Danger
    contest: Contest

    def apply(self, state: Summer) -> Summer:
        return replace(state, contest=self.contest)

    def tell(self) -> Text:
        return _compared(self.seat, self.danger, self.contest)


class EffectTaken(Event[Summer], frozen=True):
    """A kid who won hurt the Danger or mended the Fort."""

    seat: int
    danger: Danger
    effect: Effect

    def apply(self, state: Summer) -> Summer:
        if self.effect is Effect.REPAIR:
            return replace(state, repairs=self._counted_in(state.repairs))
        return replace(state, hits=self._counted_in(state.hits))

    def _counted_in(self, tally: dict[int, int]) -> dict[int, int]:
        return put(tally, self.seat, tally.get(self.seat, 0) + 1)

    def tell(self) -> Text:
        if self.effect is Effect.REPAIR:
            return f"{who(self.seat)} patches up the Fort by {REPAIR} HP."
        return f"{who(self.seat)} hits {self.danger.label} for {DAMAGE}."


class SpecialTriggered(Event[Summer], frozen=True):
    """The Danger's die showed a 6."""

    danger: Danger

    beat = Beat.TURNING_POINT
    tension = 1

    def apply(self, state: Summer) -> Summer:
        return replace(state, specials=state.specials + 1)

    def tell(self) -> Text:
        return f"On a natural 6, {self.danger.label} {self.danger.special}."


class SecondAttackResolved(Event[Summer], frozen=True):
    """The Alien's extra contest was rolled, in which a kid can only hold it off."""

    seat: int
    contest: Contest

    def tell(self) -> Text:
        return f"The second attack: {_compared(self.seat, Danger.ALIEN, self.contest)}"


class NerveTested(Event[Summer], frozen=True):
    """A kid rolled Feel against the Clown."""

    seat: int
    face: int
    feel: int

    @property
    def held(self) -> bool:
        return self.face + self.feel > FEAR

    def tell(self) -> Text:
        verb = "keeps their nerve" if self.held else "panics"
        return f"{who(self.seat)} {verb} ({self.face} + {self.feel} for Feel, needing {FEAR + 1})."


class ElectricityLost(Event[Summer], frozen=True):
    """The Robot knocked out the electricity, and the Fort's maximum HP fell to `most_hp`."""

    most_hp: int

    def apply(self, state: Summer) -> Summer:
        hp = replace(state.clocks[FORT], size=self.most_hp)
        return replace(state, blacked_out=True, clocks=put(state.clocks, FORT, hp))

    def tell(self) -> Text:
        return f"The lights go out, and take {Trait.ELECTRICITY.hp} HP with them for good."


class SorrowTookHold(Event[Summer], frozen=True):
    """The Shadow left a kid with a penalty for the rest of the game."""

    seat: int

    tension = 1

    def apply(self, state: Summer) -> Summer:
        return replace(state, sorrowful=(*state.sorrowful, self.seat))

    def tell(self) -> Text:
        return f"{who(self.seat)} feels suddenly much older."


class TurnEnded(Event[Summer], frozen=True):
    """All of a turn's effects have landed."""

    fort_hp: int
    danger_hp: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: Summer) -> Summer:
        return replace(state, danger_acted=False, move=None, contest=None, turns=state.turns + 1)

    def tell(self) -> Text:
        return (
            f"The turn ends with the Fort on {self.fort_hp} HP and the Danger on {self.danger_hp}."
        )
