from typing import Annotated

from msgspec import Meta

from domain.core import Command, Kind, Line, Name, Passage, Play, Word, ask, sentence
from domain.games.it_wants_souls import events, setup_events
from domain.games.it_wants_souls.lists import Gap, Glimpse, Question, TerrorKind
from domain.games.it_wants_souls.state import (
    Build,
    Character,
    Discover,
    Episode,
    Haunting,
    Household,
    Phase,
    Result,
    Showdown,
    Terror,
)
from domain.mechanics import dice, flow, lists, story
from domain.mechanics.lists import Own

Age = Annotated[int, Meta(ge=0, le=120)]


class CreateCharacter(Command[Household], frozen=True):
    """Makes your member of the Family. The Outsider makes one too, as cover."""

    name: Annotated[Name, ask("What are you called?")]
    role: Annotated[Name, ask("What is your place in the Family?")]
    age: Annotated[Age, ask("How old are you?")]
    strengths: Annotated[
        tuple[Word, ...], Meta(min_length=2, max_length=2), ask("You at your best, in two words")
    ]
    weakness: Annotated[Word, ask("You at your worst, in one word")]
    fear: Annotated[Line, ask("What frightens you above all?")]

    button = "Create your character"
    refusal = "Each seat creates one character."

    def decide(self, play: Play[Household]) -> None:
        made = Character(self.name, self.role, self.age, self.strengths, self.weakness, self.fear)
        play.emit(setup_events.CharacterCreated(play.seat, made))


class DescribeHouse(Command[Household], frozen=True):
    """Records what the new home is like."""

    text: Annotated[Line, ask("What sort of house have you moved into?")]

    button = "Describe the house"
    refusal = "The house is described once, as the Family arrives."

    def decide(self, play: Play[Household]) -> None:
        play.emit(setup_events.HouseDescribed(self.text))


class ShowFamily(Command[Household], frozen=True):
    """Shows your routine, affections or troubles on the first night."""

    routine: Annotated[Passage, ask(Glimpse.ROUTINE.label)] | None = None
    affection: Annotated[Passage, ask(Glimpse.AFFECTION.label)] | None = None
    trouble: Annotated[Passage, ask(Glimpse.TROUBLE.label)] | None = None

    button = "Show the Family at home"
    refusal = "Each seat shows its home life once, between the house and the first Terror."
    action_kind = Kind.EXTRA
    bot_weight = 3

    @property
    def shown(self) -> dict[Glimpse, Passage]:
        written = zip(Glimpse, (self.routine, self.affection, self.trouble), strict=True)
        return {glimpse: text for glimpse, text in written if text}

    def decide(self, play: Play[Household]) -> None:
        for glimpse, text in self.shown.items():
            story.answer(play, glimpse, glimpse.label, text)


class FrameScene(Command[Household], frozen=True):
    """Opens your scene, to build the Family up or to discover one of the Outsider's cards."""

    plan: Annotated[Build | Discover, ask("What is the scene for?")]

    refusal = "Each Family seat frames one scene, in its turn."

    def decide(self, play: Play[Household]) -> None:
        assert play.state.gap
        play.emit(events.SceneOpened(Episode(play.seat, play.state.gap, self.plan)))


class MakeTerror(Command[Household], frozen=True):
    """Breaks into the scene as the Outsider. The first Terror unmasks you, and lays your cards."""

    kind: Annotated[TerrorKind | Own | None, ask("What kind of Terror is it?")] = None
    target: Annotated[int, ask("Whom does it come for? Left out, anyone may answer.")] | None = None
    text: Annotated[Passage, ask("How does the scene turn?")] | None = None
    cards: Annotated[Haunting, ask("Your four face-down cards")] | None = None

    button = "Make Terror"
    refusal = "Only the Outsider makes Terror: once in each scene, when it is under way."

    def decide(self, play: Play[Household]) -> None:
        if self.cards:
            cover = play.state.characters[play.seat].name
            play.emit(events.OutsiderRevealed(play.seat, cover, self.cards))
        kind = lists.resolve(play, TerrorKind, self.kind, "the kind of Terror")
        terror = Terror(kind, self.target, is_described=self.kind is not None)
        play.emit(events.TerrorMade(play.seat, terror, self.text))


class DescribeTerror(Command[Household], frozen=True):
    """Describes the Terror whose kind you have just rolled."""

    text: Annotated[Passage, ask("How does the scene turn?")] | None = None

    button = "Describe the Terror"
    refusal = "The Outsider describes a Terror after rolling for its kind."

    def decide(self, play: Play[Household]) -> None:
        play.emit(events.TerrorDescribed(play.seat, self.text))


class ResistTerror(Command[Household], frozen=True):
    """Faces the Terror, and rolls against it. That ends the scene."""

    strength: Annotated[int, ask("Does one of your strengths help? It adds 1.")] | None = None
    text: Annotated[Passage, ask("What do you do?")] | None = None

    button = "Resist the Terror"
    refusal = "A Terror, once described, is resisted by its target, or by any of the Family."

    def decide(self, play: Play[Household]) -> None:
        play.emit(events.TerrorResisted(play.seat, self.text))
        if episode := play.state.episode:
            _settle_scene(play, episode, self._contest(play))
        else:
            play.emit(events.StandMade(play.seat, None))
            flow.start_phase(play, Phase.LIVING)
        _next_scene(play)

    def _contest(self, play: Play[Household]) -> events.Contest:
        state = play.state
        assert state.terror
        strengths = state.characters[play.seat].strengths
        while True:
            contest = events.Contest(
                terror_faces=dice.pool(play, state.terror.dice, "the Terror", seat=state.outsider),
                adds_faces=state.options.exploit_dice == "sum",
                face=dice.roll(play, "a stand", seat=play.seat),
                strength=None if self.strength is None else strengths[self.strength],
            )
            if contest.family_total != contest.terror_total:
                return contest
            play.emit(events.RollTied(contest.family_total))


def _settle_scene(play: Play[Household], episode: Episode, contest: events.Contest) -> None:
    plan = episode.plan
    if contest.family_total < contest.terror_total:
        play.emit(events.FamilyTerrorized(play.seat, contest))
        if isinstance(plan, Build):
            play.emit(events.SceneCardCrossed(episode.seat, plan.statement))
    elif isinstance(plan, Discover):
        play.emit(events.StandMade(play.seat, contest, plan.seeks))
        _read_out(play, plan.seeks)
    else:
        play.emit(events.StandMade(play.seat, contest))


def _read_out(play: Play[Household], question: Question) -> None:
    card = play.state.cards[question]
    play.emit(story.SecretRevealed(card.seat, sentence(question.label), card.answer))


def _next_scene(play: Play[Household]) -> None:
    if waiting := play.state.family[len(play.state.episodes) :]:
        play.emit(events.TimePassed(waiting[0], Gap.rolled(dice.roll(play, "the time gone by"))))
    else:
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.CONFRONTATION, chapter="The confrontation")


class Confront(Command[Household], frozen=True):
    """Leads the Family against the Outsider, and rolls both pools."""

    text: Annotated[Passage, ask("Where and how does the Family face it?")] | None = None

    button = "Confront the Outsider"
    refusal = "One of the Family begins the confrontation, once each of them has had a scene."

    def decide(self, play: Play[Household]) -> None:
        play.emit(events.OutsiderConfronted(play.seat, self.text))
        family, outsider = play.state.pools
        while True:
            ours = sum(dice.pool(play, family.dice, "the Family", seat=play.seat))
            its = sum(dice.pool(play, outsider.dice, "a soul", seat=play.state.outsider))
            if ours != its:
                break
            play.emit(events.RollTied(ours))
        play.emit(events.ConfrontationSettled(Showdown(family, outsider, ours, its)))
        flow.start_phase(play, Phase.ENDING)


class TellEnding(Command[Household], frozen=True):
    """Tells the ending for the side that won, and shows any cards still face down."""

    escape: Annotated[Passage, ask("How do you get out, or drive it out?")] | None = None
    claim: Annotated[Passage, ask("How do you take your soul?")] | None = None

    button = "Tell the ending"
    refusal = "The side that won the confrontation tells the ending."

    def decide(self, play: Play[Household]) -> None:
        victim = play.state.wanted if play.seat == play.state.outsider else None
        for question in play.state.face_down:
            _read_out(play, question)
        play.emit(events.EndingTold(play.seat, victim, self.escape or self.claim))
        flow.end(play, Result.FAMILY_ESCAPED if victim is None else Result.SOUL_CLAIMED)
