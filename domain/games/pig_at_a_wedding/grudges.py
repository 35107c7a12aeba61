"""The cutaways that tell a grudge, and the finale that settles it."""

from typing import Annotated

from domain.core import Beat, Command, Event, Line, Passage, Play, Text, ask, replace, saying, who
from domain.games.pig_at_a_wedding.actions import open_roll
from domain.games.pig_at_a_wedding.lists import Betrayal, Cutaway, Spouse
from domain.games.pig_at_a_wedding.state import Conspirator, Result, Wedding
from domain.games.pig_at_a_wedding.tracks import move_tracks
from domain.mechanics import dice, flow, lists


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


class TellCutaway(Command[Wedding], frozen=True):
    """Before your failure lands, we cut away to learn why you are doing this."""

    dream: (
        Annotated[Line, ask("In your fondest hopes, how does the pig humiliate the couple?")] | None
    ) = None
    target: Annotated[Spouse, ask("Which of the couple wronged you?")] | None = None
    hated_trait: (
        Annotated[
            Line,
            ask(
                "Which habit of theirs do you loathe? Face them while they show it, and you add 2."
            ),
        ]
        | None
    ) = None
    betrayal: Annotated[Betrayal, ask("What did they do, that you cannot forgive?")] | None = None
    text: Annotated[Passage, ask("Take us back there. How did it happen?")] | None = None

    refusal = "A cutaway is told after each of your first three failures."

    def decide(self, play: Play[Wedding]) -> None:
        roll, me = open_roll(play.state), play.state.conspirators[play.seat]
        cutaway = me.next_cutaway
        assert cutaway
        match cutaway:
            case Cutaway.DREAM:
                me = replace(me, dream=self.dream)
            case Cutaway.HATRED:
                me = replace(
                    me, target=self.target or _roll_target(play), hated_trait=self.hated_trait
                )
            case Cutaway.BETRAYAL:
                me = replace(
                    me, betrayal=lists.resolve(play, Betrayal, self.betrayal, "a betrayal")
                )
        title = play.state.options.title_of(me.target) if me.target else None
        play.emit(
            CutawayTold(play.seat, cutaway, replace(me, cutaways=me.cutaways + 1), title, self.text)
        )
        move_tracks(play, roll)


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


class Confront(Command[Wedding], frozen=True):
    """Have it out with the one who wronged you. You cannot win without doing so."""

    target: Annotated[Spouse, ask("Which of the couple wronged you?")] | None = None
    betrayal: Annotated[Betrayal, ask("What can you not forgive?")] | None = None
    text: Annotated[Passage, ask("What have you waited so long to say?")] | None = None

    button = "Confront your target"
    refusal = "Each conspirator confronts their target once, when the pig is loose."
    bot_weight = 5

    def decide(self, play: Play[Wedding]) -> None:
        me = play.state.conspirators[play.seat]
        target = me.target or self.target or _roll_target(play)
        betrayal = lists.resolve(play, Betrayal, me.betrayal or self.betrayal, "a betrayal")
        title = play.state.options.title_of(target)
        play.emit(TargetConfronted(play.seat, target, title, betrayal, self.text))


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


class CloseFinale(Command[Wedding], frozen=True):
    """End the game, once everyone has had their say.

    If the couple were shamed, each conspirator who confronted their target wins.
    """

    embarrassed: Annotated[bool, ask("Has the pig shamed the couple?")]
    text: Annotated[Passage, ask("What is the last photograph in the album?")] | None = None

    button = "Close the finale"
    refusal = "The game master closes the finale, once the pig is loose."

    def decide(self, play: Play[Wedding]) -> None:
        play.emit(FinaleClosed(self.embarrassed, self.text))
        confronted = any(each.has_confronted for each in play.state.conspirators.values())
        flow.end(
            play,
            Result.REVENGE_COMPLETE if self.embarrassed and confronted else Result.HOLLOW_RELEASE,
        )


def _roll_target(play: Play[Wedding]) -> Spouse:
    return Spouse.BRIDE if dice.roll(play, "a target", seat=play.seat) <= 3 else Spouse.GROOM
