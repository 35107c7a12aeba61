from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from domain.core import Line, Listed, Options, Passage, State, Value, put, replace
from domain.games.truth_in_the_mirage.lists import GatewayPrompt
from domain.mechanics.ballot import Ballots
from domain.mechanics.story import Answers

MOST_SEATS = 6
MOST_PASSAGES = 200
"""In the story, and again in the Mirage before its final details."""
MOST_RETELLINGS = 20
ADVANCE = "advance"


class Phase(Listed):
    GATEWAY = "gateway", "the Gateway"
    JOURNEY = "journey", "the Journey"
    HEARTS = "hearts", "the Hearts"
    RETELLING = "retelling", "the retelling"
    MIRAGE = "mirage", "the Mirage"
    FINAL_DETAILS = "final_details", "the final details"


class Result(Listed):
    MIRAGE_SEEN = "mirage_seen", "the air stills, the image goes, and what it meant stays with you."


class Onward(Listed):
    """What may follow a retelling. Each is also the purpose of its ballot."""

    AGAIN = (
        "again",
        "retell it with new Hearts",
        "a longer game: each finds a new moral in the changed story",
    )
    MIRAGE = "mirage", "go on to the Mirage", "the ending: one image that sums it up"


class Edit(Listed):
    ALTER = "alter"
    ADD = "add"
    REMOVE = "remove"


class MirageOptions(Options, frozen=True, kw_only=True):
    """Who guides the table."""

    reader: Annotated[
        int,
        Meta(
            ge=0,
            le=MOST_SEATS - 1,
            title="Who is the Reader",
            description="They get a few lines to read out at each stage, and otherwise play like"
            " anyone.",
            extra_json_schema={"x-widget": "seat"},
        ),
    ] = 0


class Part(Value, frozen=True):
    """One passage of the story. It is `original` if no retelling has added or altered it."""

    text: Passage
    original: bool


Telling = tuple[Part, ...]


class Heart(Value, frozen=True):
    """The moral that one seat found in one version of the story."""

    seat: int
    moral: Line


class Crossing(State, frozen=True, kw_only=True):
    """A game of Truth in the Mirage. `turns` and `changes` count within the open telling."""

    options: MirageOptions
    phase: Phase = Phase.GATEWAY
    answers: Answers = ()
    story: Telling = ()
    versions: tuple[Telling, ...] = ()
    turns: int = 0
    changes: int = 0
    edits: dict[Edit, int] = {}
    hearts: tuple[Heart, ...] = ()
    mirage: tuple[Passage, ...] = ()
    final_details: int = 0
    contributions: dict[int, int] = {}
    ballots: Ballots = ()

    @property
    def gateway_prompt(self) -> GatewayPrompt:
        return list(GatewayPrompt)[len(self.answers)]

    @property
    def latest_hearts(self) -> dict[int, Line]:
        return {heart.seat: heart.moral for heart in self.hearts}

    @property
    def may_advance(self) -> bool:
        if self.phase is Phase.MIRAGE:
            return bool(self.mirage)
        return self.turns >= self.seats and self.changes > 0

    def crediting(self, seat: int) -> "Crossing":
        return replace(
            self, contributions=put(self.contributions, seat, self.contributions.get(seat, 0) + 1)
        )

    def retold(self, seat: int, story: Iterable[Part]) -> "Crossing":
        return replace(
            self.crediting(seat), story=tuple(story), turns=self.turns + 1, changes=self.changes + 1
        )
