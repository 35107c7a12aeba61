from typing import Annotated, Literal

from domain.core import Beat, Command, Line, Name, Passage, Play, ask
from domain.games.broken_swords import events
from domain.games.broken_swords.lists import Aim, Creature, Manner
from domain.games.broken_swords.state import (
    COSTLY,
    DECISIVE,
    DUNGEONS,
    RATING,
    Band,
    March,
    Phase,
    Result,
    Stance,
    Threat,
    Villain,
)
from domain.mechanics import clock, dice, flow, hat, lists, story
from domain.mechanics.clock import Clock
from domain.mechanics.hat import Slip
from domain.mechanics.lists import Own


class WriteTraits(Command[March], frozen=True):
    """Writes five Traits: one to keep, and four for the Treasure pile."""

    keep: Annotated[Line, ask("Which talent, spell, possession or quirk is yours?")]
    treasure: Annotated[tuple[Line, ...], ask("Which four might anyone find?")]

    button = "Write your Traits"
    refusal = "Each Hero writes five Traits, once, at the start."

    def decide(self, play: Play[March]) -> None:
        play.emit(events.TraitKept(play.seat, self.keep))
        play.emit(*(hat.SlipAdded(play.seat, Slip(text)) for text in self.treasure))
        if len(play.state.heroes) == len(play.state.players):
            _draw_treasures(play)
            flow.start_phase(play, Phase.HEROES)


class CreateCharacter(Command[March], frozen=True):
    """Names and introduces your Hero."""

    name: Annotated[Name, ask("What name suits your two Traits?")]
    pronouns: Annotated[Name, ask("What are your pronouns?")]
    introduction: Annotated[Passage, ask("What should the others know of you?")] | None = None

    button = "Name your Hero"
    refusal = "Each Hero takes a name once, after drawing a second Trait."

    def decide(self, play: Play[March]) -> None:
        traits = tuple(trait.text for trait in play.state.heroes[play.seat].traits)
        play.emit(
            events.CharacterCreated(play.seat, self.name, self.pronouns, traits, self.introduction)
        )
        if all(seat in play.state.names for seat in play.state.players):
            flow.start_phase(play, Phase.THREAT)


class PickThreat(Command[March], frozen=True):
    """Makes the Great Threat from three columns. One left out is rolled."""

    manner: Annotated[Manner | Own | None, ask("What is it like?")] = None
    creature: Annotated[Creature | Own | None, ask("What is it?")] = None
    aim: Annotated[Aim | Own | None, ask("What is it about?")] = None

    button = "Make the Great Threat"
    refusal = "The DM makes the Great Threat once, after the Heroes are named."

    def decide(self, play: Play[March]) -> None:
        manner = lists.resolve(play, Manner, self.manner, "the Threat’s manner")
        creature = lists.resolve(play, Creature, self.creature, "the Threat’s kind")
        aim = lists.resolve(play, Aim, self.aim, "the Threat’s aim")
        play.emit(events.ThreatPicked(Threat(manner, creature, aim)))


class DetailThreat(Command[March], frozen=True):
    """Records what the table has decided about the Great Threat."""

    name: Annotated[Name, ask("What is it called?")]
    pronouns: Annotated[Name, ask("What are its pronouns?")]
    motivation: Annotated[Line, ask("Why does it do this?")]
    power: Annotated[Line, ask("What makes it so hard to stop?")]

    button = "Detail the Great Threat"
    refusal = "The DM details the Great Threat once, after making it."

    def decide(self, play: Play[March]) -> None:
        play.emit(
            events.ThreatDetailed(Villain(self.name, self.pronouns, self.motivation, self.power))
        )
        flow.start_phase(play, Phase.THRESHOLD)


class OpenDungeon(Command[March], frozen=True):
    """Describes the next dungeon, and starts its Challenge Rating."""

    text: (
        Annotated[Passage, ask("What reaches their eyes, ears and noses, and what bars the way?")]
        | None
    ) = None

    button = "Open the next dungeon"
    refusal = "The DM opens a dungeon when the party has come to one."

    def decide(self, play: Play[March]) -> None:
        number = play.state.dungeon + 1
        rating = len(play.state.players) + number
        play.emit(events.DungeonOpened(number, rating, self.text))
        clock.start(play, RATING, Clock("The Challenge Rating", rating, rating, peril=1))
        flow.start_phase(play, Phase.DUNGEON)


class Act(Command[March], frozen=True):
    """Takes your turn: 2d6 plus your Unscarred Traits if heroic, or Scarred ones if desperate."""

    stance: Annotated[Stance, ask("Like someone in a ballad, or just to stay alive?")]
    text: Annotated[Passage, ask("How do you meet the danger?")] | None = None

    refusal = "Heroes act in turn inside a dungeon, once the last roll’s cost is settled."

    def decide(self, play: Play[March]) -> None:
        state, seat = play.state, play.seat
        hero = state.heroes[seat]
        faces = dice.pool(play, 2, f"a {self.stance} act", seat=seat)
        total = sum(faces) + hero.bonus(self.stance) + hero.rallies
        checked = total if state.options.death_check == "total" else sum(faces)
        dies = state.dungeon == DUNGEONS and checked <= hero.injuries
        band = Band.DEATH if dies else _band(total)
        play.emit(
            events.HeroActed(
                seat,
                self.stance,
                faces,
                hero.bonus(self.stance),
                hero.rallies,
                total,
                band,
                self.text,
            )
        )
        if band in (Band.DECISIVE, Band.COSTLY):
            clock.tick(play, RATING, -1)
        match band:
            case Band.DEATH:
                play.emit(events.HeroDied(seat, self.stance, checked, hero.injuries))
            case Band.COSTLY if self.stance is Stance.HEROIC and hero.unscarred:
                play.emit(events.ScarOwed(seat))
            case Band.MISS if hero.unscarred:
                play.emit(events.PunishmentOwed(seat))
            case Band.COSTLY | Band.MISS:
                play.emit(events.HeroInjured(seat, hero.injuries + 1))


class Punish(Command[March], frozen=True):
    """Picks the cost of a miss: a Trait to Scar, or with none named, an Injury."""

    trait: Annotated[int, ask("Which Trait is Scarred?")] | None = None

    refusal = "The DM picks the cost after a roll of 6 or less."

    def decide(self, play: Play[March]) -> None:
        seat = play.state.last_roller
        hero = play.state.heroes[seat]
        if self.trait is None:
            play.emit(events.HeroInjured(seat, hero.injuries + 1))
        else:
            play.emit(events.ScarOwed(seat, self.trait, hero.traits[self.trait].text))


class ScarTrait(Command[March], frozen=True):
    """Turns a Trait over, and writes its damaged version."""

    trait: Annotated[int, ask("Which Trait?")]
    scar: Annotated[Line, ask("What is it like, now that it is spoiled?")]

    button = "Scar a Trait"
    refusal = "A Trait is Scarred by its Hero, when a roll has cost one."

    def decide(self, play: Play[March]) -> None:
        was = play.state.heroes[play.seat].traits[self.trait].text
        play.emit(events.TraitScarred(play.seat, self.trait, was, self.scar))


class LastStand(Command[March], frozen=True):
    """Tells your Hero's death. You may rally an ally for +1, or strike 1 off the Rating."""

    choice: Annotated[Literal["rally", "strike", "neither"], ask("What do you spend it on?")]
    ally: Annotated[int, ask("Whom do you rally?")] | None = None
    text: Annotated[Passage, ask("How splendidly do you go down?")] | None = None

    refusal = "A last stand is made once, by a Hero who has just been killed."

    def decide(self, play: Play[March]) -> None:
        play.emit(events.LastStandMade(play.seat, self.ally, self.choice == "strike", self.text))
        if self.choice == "strike":
            clock.tick(play, RATING, -1)


class DescribeEscape(Command[March], frozen=True):
    """Tells how the dungeon is won. Each living Hero then draws a Treasure."""

    text: Annotated[Passage, ask("How does the party win through?")] | None = None

    button = "Tell how it is won"
    refusal = "The last Hero to roll tells the escape, once the Rating is 0."

    def decide(self, play: Play[March]) -> None:
        play.emit(events.DungeonCleared(play.seat, play.state.dungeon, self.text))
        _draw_treasures(play)
        flow.pass_turn(play, None)
        flow.start_phase(play, Phase.EPILOGUES if play.state.dungeon == DUNGEONS else Phase.TRAVEL)


class Travel(Command[March], frozen=True):
    """Tells of a wonder on the road to the next dungeon."""

    text: Annotated[Passage, ask("What marvel do you pass?")] | None = None

    button = "Tell of a wonder"
    refusal = "Each Hero tells of one wonder between dungeons."

    def decide(self, play: Play[March]) -> None:
        story.answer(play, play.state.prompt, "What marvel lies along the way?", self.text)
        if not play.state.yet_to_answer:
            flow.start_phase(play, Phase.THRESHOLD)


class TellEpilogue(Command[March], frozen=True):
    """Tells the rest of your Hero's life, or their legend if they died."""

    text: Annotated[Passage, ask("What became of you, or what do they say of you now?")] | None = (
        None
    )

    button = "Tell your epilogue"
    refusal = "Each Hero tells one epilogue, when the last dungeon is over."

    def decide(self, play: Play[March]) -> None:
        question = (
            "What of the years after?"
            if play.seat in play.state.living
            else "What is told of the fallen?"
        )
        story.answer(play, play.state.prompt, question, self.text, Beat.ENDING)
        if not play.state.yet_to_answer:
            flow.end(play, _result(play.state))


def _band(total: int) -> Band:
    if total >= DECISIVE:
        return Band.DECISIVE
    return Band.COSTLY if total >= COSTLY else Band.MISS


def _draw_treasures(play: Play[March]) -> None:
    for seat in play.state.living:
        slip = play.pick(play.state.hats[hat.MAIN].slips)
        play.emit(events.TreasureDrawn(seat, slip, play.state.phase is Phase.TRAITS))


def _result(state: March) -> Result:
    if not state.living:
        return Result.DEFEAT if state.rating else Result.MARTYRS_VICTORY
    return (
        Result.CLEAN_VICTORY if len(state.living) == len(state.players) else Result.COSTLY_VICTORY
    )
