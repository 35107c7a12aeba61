"""Each scene, the Terror that breaks into it, and the roll to resist."""

from typing import Annotated

from domain.core import Beat, Command, Cue, Event, Play, Value, replace, secret
from domain.core.prose import Line, Name, Passage, Text, Word, ask
from domain.core.sentences import listing, player, saying, sentence, who
from domain.games.it_wants_souls.lists import Gap, Question, TerrorKind
from domain.games.it_wants_souls.state import (
    STRENGTH_BONUS,
    Build,
    Discover,
    Episode,
    Haunting,
    Household,
    OutsiderCard,
    Phase,
    Terror,
)
from domain.mechanics import dice, flow, lists, story
from domain.mechanics.lists import Own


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


class FrameScene(Command[Household], frozen=True):
    """Open your one scene. It runs until the Outsider breaks in with a Terror."""

    plan: Annotated[Build | Discover, ask("What is the scene for?")]

    refusal = "Each Family seat frames one scene, in its turn."

    def decide(self, play: Play[Household]) -> None:
        assert play.state.gap
        play.emit(SceneOpened(Episode(play.seat, play.state.gap, self.plan)))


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


class MakeTerror(Command[Household], frozen=True):
    """Break into the scene with something dreadful. One of the Family then rolls to resist."""

    kind: Annotated[TerrorKind | Own | None, ask("What kind of Terror is it?")] = None
    target: (
        Annotated[
            int, ask("Whom does it come for? If you name nobody, any of the Family may face it.")
        ]
        | None
    ) = None
    text: Annotated[Passage, ask("What happens that should not?")] | None = None
    cards: (
        Annotated[
            Haunting, ask("Your four secrets. They lie face down until the Family discovers them.")
        ]
        | None
    ) = None

    button = "Make Terror"
    refusal = "Only the Outsider makes Terror: once in each scene, when it is under way."
    bot_cue = Cue.SCENE_PLAYED

    def decide(self, play: Play[Household]) -> None:
        if self.cards:
            cover = play.state.characters[play.seat].name
            play.emit(OutsiderRevealed(play.seat, cover, self.cards))
        kind = lists.resolve(play, TerrorKind, self.kind, "the kind of Terror")
        terror = Terror(kind, self.target, is_described=self.kind is not None)
        play.emit(TerrorMade(play.seat, terror, self.text))


class TerrorDescribed(Event[Household], frozen=True):
    """The Outsider gave shape to the kind of Terror that it rolled."""

    seat: int
    text: Passage | None

    def apply(self, state: Household) -> Household:
        assert state.terror
        return replace(state, terror=replace(state.terror, is_described=True))

    def tell(self) -> Text:
        return saying("The Terror takes shape", self.text)


class DescribeTerror(Command[Household], frozen=True):
    """Tell what happens, to fit the kind of Terror that you just rolled."""

    text: Annotated[Passage, ask("What happens that should not?")] | None = None

    button = "Describe the Terror"
    refusal = "The Outsider describes a Terror after rolling for its kind."

    def decide(self, play: Play[Household]) -> None:
        play.emit(TerrorDescribed(play.seat, self.text))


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
        return (
            f"The Outsider crosses out {who(self.seat)}’s scene card, and gains a die for the"
            " confrontation."
        )


class ResistTerror(Command[Household], frozen=True):
    """Face the Terror and roll one die against it. The higher total wins, and the scene ends."""

    strength: Annotated[int, ask("Does one of your strengths help? It adds 1.")] | None = None
    text: Annotated[Passage, ask("What do you do?")] | None = None

    button = "Resist the Terror"
    refusal = "A Terror, once described, is resisted by its target, or by any of the Family."

    def decide(self, play: Play[Household]) -> None:
        play.emit(TerrorResisted(play.seat, self.text))
        if episode := play.state.episode:
            _settle_scene(play, episode, self._contest(play))
        else:
            play.emit(StandMade(play.seat, None))
            flow.start_phase(play, Phase.LIVING)
        _next_scene(play)

    def _contest(self, play: Play[Household]) -> Contest:
        state = play.state
        assert state.terror
        strengths = state.characters[play.seat].strengths
        while True:
            contest = Contest(
                terror_faces=dice.pool(play, state.terror.dice, "the Terror", seat=state.outsider),
                adds_faces=state.options.exploit_dice == "sum",
                face=dice.roll(play, "a stand", seat=play.seat),
                strength=None if self.strength is None else strengths[self.strength],
            )
            if contest.family_total != contest.terror_total:
                return contest
            play.emit(RollTied(contest.family_total))


def _settle_scene(play: Play[Household], episode: Episode, contest: Contest) -> None:
    plan = episode.plan
    if contest.family_total < contest.terror_total:
        play.emit(FamilyTerrorized(play.seat, contest))
        if isinstance(plan, Build):
            play.emit(SceneCardCrossed(episode.seat, plan.statement))
    elif isinstance(plan, Discover):
        play.emit(StandMade(play.seat, contest, plan.seeks))
        read_out(play, plan.seeks)
    else:
        play.emit(StandMade(play.seat, contest))


def read_out(play: Play[Household], question: Question) -> None:
    card = play.state.cards[question]
    play.emit(story.SecretRevealed(card.seat, sentence(question.label), card.answer))


def _next_scene(play: Play[Household]) -> None:
    if waiting := play.state.family[len(play.state.episodes) :]:
        play.emit(TimePassed(waiting[0], Gap.rolled(dice.roll(play, "the time gone by"))))
    else:
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.CONFRONTATION, chapter="The confrontation")
