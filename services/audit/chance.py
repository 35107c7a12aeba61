"""Every roll and draw is the one that the committed seed gives. This needs no game's rules."""

from typing import Any

from domain.core.chance import Chance, commitment
from services.audit.flaw import Flaw, reading
from services.log.export import Export

_BRING_ENTROPY = ("table.SessionOpened", "table.SeatTaken", "table.GameStarted")

Piles = dict[str, list[str]]


def check_chance(export: Export) -> None:
    with reading(1):
        if export.events[0]["data"]["commitment"] != commitment(export.seed):
            raise Flaw(1, "the seed is not the one that was committed to")
    entropy: list[str] = []
    chance: Chance | None = None
    piles_at: list[Piles] = [{}]
    for version, event in enumerate(export.events, start=1):
        with reading(version):
            data, draws = event["data"], event["draws"]
            if event["topic"] in _BRING_ENTROPY and data["entropy"]:
                entropy.append(data["entropy"])
            for draw in draws:
                chance = chance or Chance(export.seed, entropy, 0)
                if chance.choose(range(draw["of"])) != draw["index"]:
                    raise Flaw(version, "a roll or draw is not the one that the seed gives")
            if data["type"] == "DiceRolled":
                thrown = [{"of": data["sides"], "index": face - 1} for face in data["faces"]]
                if thrown != draws:
                    raise Flaw(version, "the dice are not those that the seed gives")
            piles = piles_at[data["version"] if event["topic"] == "table.Rewound" else -1]
            piles_at.append(_after_drawing(piles, data, draws, version))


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
