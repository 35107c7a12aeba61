from domain.core import (
    Beat,
    Event,
    Line,
    Passage,
    Text,
    listing,
    player,
    replace,
    saying,
    who,
)
from domain.games.pig_at_a_wedding.lists import (
    STAGES,
    Betrayal,
    Cutaway,
    Flaw,
    PigTrait,
    Spouse,
    Track,
)
from domain.games.pig_at_a_wedding.state import (
    DISDAIN_BONUS,
    EXPERTISE_BONUS,
    Action,
    Band,
    Conspirator,
    Roll,
    Wedding,
)


def _arithmetic(roll: Roll) -> Text:
    bonuses = f" + {EXPERTISE_BONUS} for expertise" * roll.gambit.expertise
    bonuses += f" + {DISDAIN_BONUS} for disdain" * roll.gambit.disdain
    total = f"{roll.d20}{bonuses} makes {roll.total}" if bonuses else f"The d20 shows {roll.d20}"
    return f"{total}: {roll.band.label}."


def gains_of(roll: Roll) -> Text:
    faces = " + ".join(map(str, roll.faces))
    share = "Half of that" if roll.band in (Band.FAILURE, Band.COMPLICATED) else "That"
    gains = listing(f"{gain} to {track.label}" for track, gain in roll.gains.items())
    return f"The d{roll.gambit.die} shows {faces}. {share} adds {gains}."


class PigFound(Event[Wedding], frozen=True):
    """The pig's two traits were rolled."""

    traits: tuple[PigTrait, ...]

    beat = Beat.SETTING

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, pig=self.traits)

    def tell(self) -> Text:
        return f"The only pig to be had in time is {listing(self.traits)}."


class CharacterCreated(Event[Wedding], frozen=True):
    """A seat made its conspirator."""

    seat: int
    conspirator: Conspirator

    beat = Beat.CAST

    def apply(self, state: Wedding) -> Wedding:
        return state.with_conspirator(self.seat, self.conspirator).named(
            self.seat, self.conspirator.name
        )

    def tell(self) -> Text:
        it = self.conspirator
        return (
            f"{player(self.seat)} plays {who(self.seat)}, who is good at {it.expertise.label} but"
            f" {it.flaw.label}. You would notice this first: {it.first_impression}."
        )


class ActionAttempted(Event[Wedding], frozen=True):
    """A conspirator said what they try."""

    seat: int
    text: Line | None

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, action=Action(self.seat, self.text))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)} has a go", self.text)


class AttemptDismissed(Event[Wedding], frozen=True):
    """The game master waved an action off without a roll."""

    seat: int
    text: Line | None

    def apply(self, state: Wedding) -> Wedding:
        return replace(state, action=None)

    def tell(self) -> Text:
        return saying("No roll is called for", self.text)


class ActionFaltered(Event[Wedding], frozen=True):
    """A conspirator who holds Drama failed a roll, and may yet reroll it."""

    seat: int
    roll: Roll

    def apply(self, state: Wedding) -> Wedding:
        assert state.action
        return replace(state, action=replace(state.action, roll=self.roll))

    def tell(self) -> Text:
        return f"{_arithmetic(self.roll)} But {who(self.seat)} has Drama in hand."


class ActionResolved(Event[Wedding], frozen=True):
    """A roll became final, or was `accepted` over a reroll. The tracks move after any cutaway."""

    seat: int
    roll: Roll
    result: Band
    accepted: bool

    def apply(self, state: Wedding) -> Wedding:
        assert state.action
        has_cutaway = self.result.fails and state.conspirators[self.seat].next_cutaway
        action = replace(state.action, roll=self.roll, is_final=True) if has_cutaway else None
        return replace(state, action=action, rolls=(*state.rolls, self.roll))

    def tell(self) -> Text:
        lead = f"{who(self.seat)} lets it stand." if self.accepted else _arithmetic(self.roll)
        return f"{lead} {gains_of(self.roll)}"


class DramaGained(Event[Wedding], frozen=True):
    """A conspirator's flaw put the plan at risk."""

    seat: int
    flaw: Flaw
    text: Line | None

    def apply(self, state: Wedding) -> Wedding:
        return state.with_conspirator(self.seat, replace(state.conspirators[self.seat], drama=True))

    def tell(self) -> Text:
        return saying(f"{who(self.seat)}, who {self.flaw.label}, gains Drama", self.text)


class DramaSpent(Event[Wedding], frozen=True):
    """A conspirator made a dramatic revelation, to reroll a failure."""

    seat: int
    revelation: Line

    beat = Beat.TURNING_POINT

    def apply(self, state: Wedding) -> Wedding:
        state = state.with_conspirator(
            self.seat, replace(state.conspirators[self.seat], drama=False)
        )
        return replace(state, drama_spent=state.drama_spent + 1)

    def tell(self) -> Text:
        return f"{who(self.seat)} spends Drama on a revelation: {self.revelation}."


class CutawayTold(Event[Wedding], frozen=True):
    """A failure brought a cutaway, which left the conspirator as given."""

    seat: int
    cutaway: Cutaway
    conspirator: Conspirator
    target_title: Text | None
    text: Passage | None

    def apply(self, state: Wedding) -> Wedding:
        return replace(state.with_conspirator(self.seat, self.conspirator), action=None)

    def tell(self) -> Text:
        it = self.conspirator
        if self.cutaway is Cutaway.DREAM:
            return f"Cut away to {who(self.seat)}’s dream: {it.dream}."
        if self.cutaway is Cutaway.HATRED:
            return (
                f"Cut away to what {who(self.seat)} cannot stand about {self.target_title}:"
                f" {it.hated_trait}."
            )
        assert it.betrayal
        return saying(
            f"Cut away to what {who(self.seat)} holds against {self.target_title}, which is"
            f" {it.betrayal.label}",
            self.text,
        )


class StageReached(Event[Wedding], frozen=True):
    """A track entered one of its five stages. The Scheme's stages are the story's chapters."""

    track: Track
    stage: int

    @property
    def beat(self) -> Beat:
        return Beat.CHAPTER if self.track is Track.SCHEME else Beat.TURNING_POINT

    @property
    def heading(self) -> Text:
        return STAGES[self.track][self.stage - 1]

    def tell(self) -> Text:
        if self.track is Track.SCHEME:
            return f"The Scheme enters stage {self.stage} of {len(STAGES[self.track])}."
        return f"{self.heading}."


class PigReleased(Event[Wedding], frozen=True):
    """The Scheme track filled, and the finale began."""

    traits: tuple[PigTrait, ...]

    beat = Beat.CHAPTER
    heading = "The pig is loose"

    def tell(self) -> Text:
        return f"Out it comes, as {listing(self.traits)} as anyone could have hoped."


class TargetConfronted(Event[Wedding], frozen=True):
    """A conspirator had it out with the one who wronged them."""

    seat: int
    target: Spouse
    target_title: Text
    betrayal: Betrayal
    text: Passage | None

    beat = Beat.TURNING_POINT

    def apply(self, state: Wedding) -> Wedding:
        after = replace(
            state.conspirators[self.seat],
            target=self.target,
            betrayal=self.betrayal,
            has_confronted=True,
        )
        return state.with_conspirator(self.seat, after)

    def tell(self) -> Text:
        return saying(
            f"{who(self.seat)} confronts {self.target_title} over {self.betrayal.label}", self.text
        )


class FinaleClosed(Event[Wedding], frozen=True):
    """The game master said whether the pig embarrassed its targets."""

    embarrassed: bool
    text: Passage | None

    beat = Beat.ENDING

    def tell(self) -> Text:
        verdict = (
            "The embarrassment is total." if self.embarrassed else "Somehow, nobody is embarrassed."
        )
        return f"{verdict} {self.text}." if self.text else verdict
