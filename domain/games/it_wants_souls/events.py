from typing import Annotated

from domain.core import (
    Beat,
    Event,
    Line,
    Name,
    Passage,
    Text,
    Value,
    Word,
    listing,
    player,
    replace,
    saying,
    secret,
    who,
)
from domain.games.it_wants_souls.lists import Gap, Question, TerrorKind
from domain.games.it_wants_souls.state import (
    STRENGTH_BONUS,
    Build,
    Episode,
    Haunting,
    Household,
    OutsiderCard,
    Showdown,
    Terror,
    pools_told,
)


class OutsiderRevealed(Event[Household], frozen=True):
    """The Outsider dropped its cover, and laid its four cards face down."""

    seat: int
    cover: Name
    haunting: Annotated[Haunting, secret("seat")]

    beat = Beat.TURNING_POINT
    tension = 2

    def apply(self, state: Household) -> Household:
        cards = {
            question: OutsiderCard(self.seat, answer)
            for question, answer in self.haunting.answers.items()
        }
        unmasked = replace(state, outsider=self.seat, cards=cards, wanted=self.haunting.wanted)
        return unmasked.named(self.seat, "The Outsider")

    def tell(self) -> Text:
        return (
            f"{player(self.seat)} was never really playing {self.cover}. The Outsider is here, and"
            " lays four cards face down."
        )


class TimePassed(Event[Household], frozen=True):
    """The time before a seat's scene was rolled."""

    seat: int
    gap: Gap

    beat = Beat.CHAPTER

    @property
    def heading(self) -> Text:
        return f"Some {self.gap} later: {who(self.seat)}’s scene"

    def apply(self, state: Household) -> Household:
        return replace(state, gap=self.gap, turn=self.seat)

    def tell(self) -> Text:
        return f"{self.heading}."


class SceneOpened(Event[Household], frozen=True):
    """A Family seat began its scene."""

    episode: Episode

    @property
    def concerns(self) -> int:
        return self.episode.seat

    def apply(self, state: Household) -> Household:
        return replace(state, episodes=(*state.episodes, self.episode), gap=None)

    def tell(self) -> Text:
        name, plan = who(self.episode.seat), self.episode.plan
        if isinstance(plan, Build):
            return f"{name} tries {plan.aim.label}. The scene card reads: {plan.statement}."
        return f"{name} sets out to learn {plan.seeks.label}, and searches {plan.place}."


class TerrorMade(Event[Household], frozen=True):
    """The Outsider broke into the scene."""

    seat: int
    terror: Terror
    text: Passage | None

    tension = 1

    def apply(self, state: Household) -> Household:
        exploits = state.exploits + (self.terror.kind is TerrorKind.EXPLOIT)
        return replace(state, terror=self.terror, exploits=exploits)

    def tell(self) -> Text:
        target = "the Family" if self.terror.target is None else who(self.terror.target)
        return saying(f"Terror comes for {target} ({self.terror.kind.label})", self.text)


class TerrorDescribed(Event[Household], frozen=True):
    """The Outsider gave shape to the kind of Terror that it rolled."""

    seat: int
    text: Passage | None

    def apply(self, state: Household) -> Household:
        assert state.terror
        return replace(state, terror=replace(state.terror, is_described=True))

    def tell(self) -> Text:
        return saying("The Terror takes shape", self.text)


class TerrorResisted(Event[Household], frozen=True):
    """A member of the Family faced the Terror."""

    seat: int
    text: Passage | None

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} faces it", self.text)


class RollTied(Event[Household], frozen=True):
    """The two sides came out level, and roll again."""

    total: int

    beat = Beat.BOOKKEEPING

    def tell(self) -> Text:
        return f"Both sides come to {self.total}, and roll again."


class Contest(Value, frozen=True):
    """One roll against a Terror. `strength` is the one that was called on, if any."""

    terror_faces: tuple[int, ...]
    adds_faces: bool
    face: int
    strength: Word | None

    @property
    def terror_total(self) -> int:
        return sum(self.terror_faces) if self.adds_faces else max(self.terror_faces)

    @property
    def family_total(self) -> int:
        return self.face + (STRENGTH_BONUS if self.strength else 0)

    @property
    def told(self) -> Text:
        bonus = f" + {STRENGTH_BONUS} for being {self.strength}" if self.strength else ""
        verb = "beats" if self.family_total > self.terror_total else "loses to"
        terror = " + ".join(map(str, self.terror_faces))
        if len(self.terror_faces) > 1 and not self.adds_faces:
            terror = f"{self.terror_total}, the better of {listing(self.terror_faces)}"
        return f"{self.face}{bonus} {verb} {terror}"


class StandMade(Event[Household], frozen=True):
    """The Family held against a Terror. On the first night there is no `contest`."""

    seat: int
    contest: Contest | None
    turns_up: Question | None = None

    tension = -1

    def apply(self, state: Household) -> Household:
        state = state.after_terror(stood=True)
        return state.turning_up(self.turns_up) if self.turns_up else state

    def tell(self) -> Text:
        how = self.contest.told if self.contest else "on the first night, no roll is needed"
        return f"{who(self.seat)} makes a stand: {how}."


class FamilyTerrorized(Event[Household], frozen=True):
    """A Terror got the better of the one who faced it."""

    seat: int
    contest: Contest

    tension = 1

    def apply(self, state: Household) -> Household:
        return state.after_terror(stood=False)

    def tell(self) -> Text:
        return f"{who(self.seat)} is terrorised: {self.contest.told}."


class SceneCardCrossed(Event[Household], frozen=True):
    """A building scene was lost, so its card counts for the Outsider."""

    seat: int
    statement: Line

    beat = Beat.TURNING_POINT

    def tell(self) -> Text:
        return f"The Outsider crosses out {who(self.seat)}’s scene card."


class OutsiderConfronted(Event[Household], frozen=True):
    """The Family turned on the Outsider."""

    seat: int
    text: Passage | None

    tension = 2

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} leads the Family against the Outsider", self.text)


class ConfrontationSettled(Event[Household], frozen=True):
    """Both pools were rolled and added up."""

    showdown: Showdown

    beat = Beat.TURNING_POINT

    @property
    def tension(self) -> int:
        return -4 if self.showdown.family_won else 2

    def apply(self, state: Household) -> Household:
        return replace(state, showdown=self.showdown)

    def tell(self) -> Text:
        it = self.showdown
        winner = "The Family" if it.family_won else "The Outsider"
        low, high = sorted((it.family_sum, it.outsider_sum))
        return f"{pools_told(it.family, it.outsider)} {winner} wins by {high} to {low}."


class EndingTold(Event[Household], frozen=True):
    """The winning side told the ending. `victim` is null if the Family got away."""

    seat: int
    victim: int | None
    text: Passage | None

    beat = Beat.ENDING

    def apply(self, state: Household) -> Household:
        return replace(state.turning_up(*state.face_down), victim=self.victim)

    def tell(self) -> Text:
        if self.victim is None:
            return saying(f"{who(self.seat)} tells how the Family comes through", self.text)
        return saying(f"The Outsider takes {who(self.victim)}", self.text)
