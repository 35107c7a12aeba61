from typing import Annotated, Literal

from msgspec import Meta

from domain.core import Listed, Options, State, Value, count, replace, who
from domain.core.prose import Line, Name, Text, Word, ask
from domain.core.secret import EVERYONE, Audience, secret
from domain.games.it_wants_souls.lists import Aim, Gap, Purpose, Question, TerrorKind
from domain.mechanics.lists import Own
from domain.mechanics.story import Answers

OUTSIDER_DICE = 3
STRENGTH_BONUS = 1


class Phase(Listed):
    CHARACTERS = "characters"
    ARRIVAL = "arrival"
    LIVING = "living", "living in the house"
    CONFRONTATION = "confrontation"
    ENDING = "ending", "the ending"


class Result(Listed):
    FAMILY_ESCAPED = "family_escaped", "the Family is free of the Outsider."
    SOUL_CLAIMED = "soul_claimed", "the Outsider has its soul."


class Fate(Listed):
    ESCAPED = "escaped", "escaped"
    CLAIMED = "claimed", "lost their soul"
    BEREAVED = "bereaved", "was left to grieve"
    SATED = "sated", "claimed a soul"
    THWARTED = "thwarted", "went hungry"


class SoulsOptions(Options, frozen=True, kw_only=True):
    """How hard the Outsider hits."""

    exploit_dice: Annotated[
        Literal["sum", "highest"],
        Meta(
            title="When a Terror preys on a fear or weakness",
            description="It rolls two dice. Counting only the better one gives the Family a fairer"
            " fight.",
            extra_json_schema={
                "enum": ["sum", "highest"],
                "x-labels": ["add both dice", "count the better die"],
            },
        ),
    ] = "sum"


class Allegiance(Value, frozen=True):
    """The side that a seat was dealt."""

    seat: int
    is_outsider: Annotated[bool, secret("seat")]


class Character(Value, frozen=True):
    """A member of the Family, or the Outsider's cover."""

    name: Name
    role: Name
    age: int
    strengths: tuple[Word, ...]
    weakness: Word
    fear: Line


class Haunting(Value, frozen=True):
    """What the Outsider writes on its four cards."""

    trapped_for: Annotated[Line, ask("For how long have you been shut in this house?")]
    bound_to: Annotated[Line, ask("Which room or object holds you fastest?")]
    purpose: Annotated[Purpose, ask("What would you do with a soul?")]
    wanted: Annotated[int, ask("Whose soul do you hunger for?")]

    @property
    def answers(self) -> dict[Question, Text]:
        return {
            Question.TRAPPED_FOR: self.trapped_for,
            Question.BOUND_TO: self.bound_to,
            Question.PURPOSE: self.purpose.label,
            Question.WANTED: who(self.wanted),
        }


class OutsiderCard(Value, frozen=True):
    """One of the Outsider's four answers."""

    seat: int
    answer: Annotated[Text, secret("readers")]
    face_up: bool = False

    @property
    def readers(self) -> Audience:
        return EVERYONE if self.face_up else self.seat


class Build(Value, frozen=True, tag_field="kind", tag="build"):
    """A scene that builds the Family up, and puts a scene card on the table."""

    aim: Annotated[Aim, ask("What does the Family try?")]
    statement: Annotated[
        Line, ask("What did the Family do? One sentence, such as “We had the priest to tea.”")
    ]


class Discover(Value, frozen=True, tag_field="kind", tag="discover"):
    """A scene that searches the house for one of the Outsider's cards."""

    place: Annotated[Line, ask("Where in the house do you look?")]
    seeks: Annotated[Question, ask("What do you hope to learn about the Outsider?")]


class Episode(Value, frozen=True):
    """One Family seat's scene. `stood` is null until its Terror is settled."""

    seat: int
    gap: Gap
    plan: Build | Discover
    stood: bool | None = None


class Terror(Value, frozen=True):
    """A Terror that awaits an answer: from `target`, or from any of the Family."""

    kind: TerrorKind | Own
    target: int | None
    is_described: bool

    @property
    def dice(self) -> int:
        return 2 if self.kind is TerrorKind.EXPLOIT else 1


class Pool(Value, frozen=True):
    """One side's dice for the confrontation, by where they come from."""

    base: int
    scene_cards: int
    outsider_cards: int

    @property
    def dice(self) -> int:
        return self.base + self.scene_cards + self.outsider_cards


class Showdown(Value, frozen=True):
    """The confrontation's pools, and the sums that settled it."""

    family: Pool
    outsider: Pool
    family_sum: int
    outsider_sum: int

    @property
    def family_won(self) -> bool:
        return self.family_sum > self.outsider_sum


def pools_told(family: Pool, outsider: Pool) -> Text:
    return (
        f"The Family has {family.dice} dice: {count(family.base, 'member')}"
        f" + {count(family.scene_cards, 'uncrossed scene card')}"
        f" + {count(family.outsider_cards, 'card')} face up."
        f" The Outsider has {outsider.dice}: {outsider.base} of its own"
        f" + {count(outsider.scene_cards, 'cross', 'crosses')}"
        f" + {count(outsider.outsider_cards, 'card')} face down."
    )


class Household(State, frozen=True, kw_only=True):
    """A game of It Wants Souls. `outsider` is null until that seat unmasks itself."""

    options: SoulsOptions
    phase: Phase = Phase.CHARACTERS
    allegiances: dict[int, Allegiance] = {}
    characters: dict[int, Character] = {}
    house: Line | None = None
    answers: Answers = ()
    outsider: int | None = None
    cards: dict[Question, OutsiderCard] = {}
    wanted: Annotated[int | None, secret("outsider")] = None
    gap: Gap | None = None
    episodes: tuple[Episode, ...] = ()
    terror: Terror | None = None
    stands: int = 0
    exploits: int = 0
    showdown: Showdown | None = None
    victim: int | None = None

    @property
    def family(self) -> tuple[int, ...]:
        """Every seat that is not known to be the Outsider."""
        return tuple(seat for seat in self.everyone if seat != self.outsider)

    @property
    def yet_to_show(self) -> list[int]:
        """The seats that have shown nothing of their home life on the first night."""
        shown = {answer.seat for answer in self.answers}
        return [seat for seat in self.everyone if seat not in shown]

    @property
    def episode(self) -> Episode | None:
        """The scene being played, after the first night."""
        return next((each for each in self.episodes if each.stood is None), None)

    @property
    def face_down(self) -> list[Question]:
        return [question for question, card in self.cards.items() if not card.face_up]

    @property
    def pools(self) -> tuple[Pool, Pool]:
        """The Family's dice and the Outsider's, were the confrontation to come now."""
        built = [each for each in self.episodes if isinstance(each.plan, Build)]
        crossed, hidden = sum(each.stood is False for each in built), len(self.face_down)
        family = Pool(len(self.family), len(built) - crossed, len(self.cards) - hidden)
        return family, Pool(OUTSIDER_DICE, crossed, hidden)

    def turning_up(self, *questions: Question) -> "Household":
        turned = {each: replace(self.cards[each], face_up=True) for each in questions}
        return replace(self, cards=self.cards | turned)

    def after_terror(self, *, stood: bool) -> "Household":
        episodes = tuple(
            replace(each, stood=stood) if each.stood is None else each for each in self.episodes
        )
        return replace(self, terror=None, episodes=episodes, stands=self.stands + stood)
