from domain.core import Listed, State, Text, Value, put, replace, who
from domain.games.to_the_bitter_end.lists import Ability, Core, Harm, Verdict
from domain.mechanics.ballot import Ballots
from domain.mechanics.lists import Own

RIVAL_BATTLES = 3
FEWEST_ACTIONS, MOST_ACTIONS = 4, 6
"""In one battle, for both seats together. They alternate, so that is two or three each."""
MOST_TIES = 10

SETTING, TONE, BATTLEFIELD = "setting", "tone", "battlefield"
REVISION, THROW = "revision", "throw"
WITHDRAWN = "(withdrawn)"


class Phase(Listed):
    SETTING = "setting", "the setting"
    RIVALS = "rivals", "the rivals"
    STRIKES = "strikes", "the strikes"
    ARRIVALS = "arrivals", "the arrivals"
    ACTIONS = "actions", "the fight"
    PARTING = "parting", "the parting"
    CHECK_IN = "check_in", "a word out of character"
    BATTLEFIELD = "battlefield", "the last battlefield"
    FINAL_BATTLE = "final_battle", "the last fight"
    FATE = "fate", "the loser’s fate"


class Result(Listed):
    RIVAL_RUINED = "rival_ruined", "one rival is left with nothing at all."
    RIVAL_SPARED = "rival_spared", "the last blow is never struck."
    RIVALS_BONDED = "rivals_bonded", "each turns out to be what the other has left."
    OTHER_FATE = "other_fate", "it ends as neither of them had foreseen."


RESULTS = dict(zip(Verdict, Result, strict=True))


class Fate(Listed):
    WON = "won", "won the Final Battle"
    LOST = "lost", "lost the Final Battle"


class Note(Value, frozen=True):
    """Something written down, which a revision may reword."""

    label: Text
    text: Text


class Battle(Value, frozen=True):
    """The seats that have taken each step of one battle, and how many actions it has had."""

    struck: tuple[int, ...] = ()
    arrived: tuple[int, ...] = ()
    actions: int = 0
    parted: tuple[int, ...] = ()
    checked_in: tuple[int, ...] = ()


def rival_of(seat: int) -> int:
    return 1 - seat


def note_key(seat: int, part: str, number: int | None = None) -> str:
    return f"{part}:{seat}" if number is None else f"{part}:{seat}:{number}"


class Feud(State, frozen=True, kw_only=True):
    """A game of To the Bitter End. All its words are in `notes`, so that any can be revised."""

    phase: Phase = Phase.SETTING
    notes: dict[str, Note] = {}
    proposed: dict[str, Note] = {}
    abilities: dict[int, tuple[Ability | Own, ...]] = {}
    losses: dict[int, dict[Core, Harm]] = {}
    battles: tuple[Battle, ...] = ()
    ballots: Ballots = ()
    ties: int = 0
    winner: int | None = None
    verdict: Verdict | None = None

    @property
    def battle(self) -> Battle:
        return self.battles[-1]

    def unstruck(self, seat: int) -> list[Core]:
        return [core for core in Core if core not in self.losses[seat]]

    def intact(self, seat: int) -> list[Core]:
        is_ruined = self.verdict is Verdict.RUINED and seat != self.winner
        return [] if is_ruined else self.unstruck(seat)

    def written(self, seat: int, part: str, number: int | None = None) -> Text:
        return self.notes[note_key(seat, part, number)].text

    def ability_names(self, seat: int) -> dict[int, Text]:
        return {
            place: self.written(seat, "ability", place)
            for place in range(len(self.abilities[seat]))
        }

    def with_battle(self, battle: Battle) -> "Feud":
        return replace(self, battles=(*self.battles[:-1], battle))

    def noting(self, key: str, label: Text, text: Text | None) -> "Feud":
        return (
            self if text is None else replace(self, notes=put(self.notes, key, Note(label, text)))
        )

    def gaining(self, seat: int, ability: Ability | Own) -> "Feud":
        held = self.abilities.get(seat, ())
        state = self.noting(
            note_key(seat, "ability", len(held)),
            f"{who(seat)}’s ability {len(held) + 1}",
            ability.label,
        )
        return replace(state, abilities=put(self.abilities, seat, (*held, ability)))
