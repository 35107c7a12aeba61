"""Every roll and draw is the one that the seed and the entropy give. This needs no game's rules."""

from typing import Any

from domain.core.chance import Chance, commitment
from domain.table.entropy import entropy_of
from services.audit.flaw import Flaw
from services.log.export import ExportedEvent

_BRING_ENTROPY = (
    "table.SessionOpened",
    "table.SeatTaken",
    "table.GameStarted",
    "table.RevealsOpened",
)
_TOO_LATE = "entropy was added after it could be chosen to suit the result"

Piles = dict[str, list[str]]


class ChanceCheck:
    """`secret` is a seat's own entropy, which must have counted."""

    def __init__(self, seed: str, secret: str | None = None) -> None:
        self.entropy_from: tuple[int, ...] = ()
        self.entropy_missing: tuple[int, ...] = ()
        self._seed, self._secret = seed, secret
        self._entropy: list[str] = []
        self._commitments: dict[int, str] = {}
        self._revealed: dict[int, str] = {}
        self._is_revealing = False
        self._is_fixed = False
        """Whether a secret may be known or a result seen, so that nothing may be added."""
        self._settled_at: int | None = None
        self._chance: Chance | None = None
        self._piles_at: list[Piles] = [{}]

    def see(self, version: int, event: ExportedEvent) -> None:
        data, draws = event["data"], event["draws"]
        if version == 1 and data["commitment"] != commitment(self._seed):
            raise Flaw(1, "the seed is not the one that was committed to")
        self._gather_entropy(version, event)
        for draw in draws:
            if self._is_revealing:
                raise Flaw(version, "a roll or draw was made before the reveals were closed")
            self._is_fixed = True
            self._chance = self._chance or Chance(self._seed, self._entropy, 0)
            if self._chance.choose(range(draw["of"])) != draw["index"]:
                raise Flaw(version, "a roll or draw is not the one that the seed gives")
        if data["type"] == "DiceRolled":
            thrown = [{"of": data["sides"], "index": face - 1} for face in data["faces"]]
            if thrown != draws:
                raise Flaw(version, "the dice are not those that the seed gives")
        piles = self._piles_at[data["version"] if event["topic"] == "table.Rewound" else -1]
        self._piles_at.append(_after_drawing(piles, data, draws, version))

    def finish(self, last: int) -> None:
        counted = [self._revealed[seat] for seat in self.entropy_from]
        if self._secret is not None and entropy_of(self._secret) not in counted:
            raise Flaw(self._settled_at or last, "your entropy did not count")

    def _gather_entropy(self, version: int, event: ExportedEvent) -> None:
        topic, data = event["topic"], event["data"]
        if topic in _BRING_ENTROPY and data["entropy"]:
            if self._is_fixed:
                raise Flaw(version, _TOO_LATE)
            self._entropy.append(data["entropy"])
        if topic == "table.RevealsOpened":
            if self._is_fixed:
                raise Flaw(version, _TOO_LATE)
            self._is_fixed = self._is_revealing = True
            self._commitments = {n: each for n, each in enumerate(data["commitments"]) if each}
        elif topic in ("table.EntropyRevealed", "table.RevealsClosed") and not self._is_revealing:
            raise Flaw(version, _TOO_LATE)
        elif topic == "table.EntropyRevealed":
            secret = event["command"]["data"]["entropy"]
            opens = (self._commitments.get(data["seat"]), data["entropy"])
            if opens != (commitment(secret), entropy_of(secret)):
                raise Flaw(version, "the revealed entropy is not what that seat committed to")
            self._revealed[data["seat"]] = data["entropy"]
        elif topic == "table.RevealsClosed":
            self._is_revealing = False
            self.entropy_from = tuple(sorted(self._revealed))
            self.entropy_missing = tuple(sorted(self._commitments.keys() - self._revealed.keys()))
            self._entropy += [self._revealed[seat] for seat in self.entropy_from]
        elif topic == "table.GameStarted":
            self._settled_at = version


def _after_drawing(piles: Piles, data: dict[str, Any], draws: list[Any], version: int) -> Piles:
    deck = data.get("deck", "main")
    if data["type"] == "DeckShuffled":
        return {**piles, deck: sorted(data["cards"])}
    if data["type"] != "CardDrawn" and not (draws and "card" in data and deck in piles):
        return piles
    pile = piles[deck]
    if data["card"] not in pile or draws[-1:] != [
        {"of": len(pile), "index": pile.index(data["card"])}
    ]:
        raise Flaw(version, "the card is not the one that the seed gives")
    return {**piles, deck: [card for card in pile if card != data["card"]]}
