"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, who
from domain.games.tales_from_the_corner_coven.state import Coven, Phase, Temptation

GUIDE = guide(
    "You are four cats who guard the corner shops of Brooklyn from the supernatural. Tonight you"
    " must hold a ritual to banish an enemy, who will try to distract you. If two of you can"
    " concentrate at midnight, you win.",
    principles=(
        "Be a mighty sorcerer and an ordinary cat at the same time.",
        "When you play the enemy, make the lure outrageous, and fit it to that Cat.",
        "The shopkeeper must never find out.",
        "Only midnight decides the game. A Power spent by day will not be there at night.",
    ),
    terms={
        "Bodega": "A corner shop, the heart of its block and the source of your power.",
        "Coven": "The four of you, met for the ritual.",
        "Temptation": "Another player, as the enemy, distracts you and rolls a die. You must roll"
        " lower. Each Cat faces one by day and one at midnight.",
        "Curiosity": "What gets the better of a Cat who fails.",
        "Arcane Power": "Your magic. It rerolls your die once in the whole game.",
        "Ritual item": "Something from your shop. Fail by day and you forget it. At midnight it"
        " gives one reroll, once your Power is spent.",
        "Holding firm": "Resisting at midnight. Two Cats must, to banish the enemy.",
    },
)


def advice(state: Coven, seat: int) -> Text:
    if state.phase is Phase.CATS:
        return (
            "The other Cats are still arriving."
            if seat in state.cats
            else "Make your Cat and its shop. The board has ideas."
        )
    if state.phase is Phase.ENEMY:
        return (
            "An enemy has been suggested. It needs everyone’s yes."
            if state.ballots
            else "Something threatens your shops. Anyone may suggest what."
        )
    if state.turn is None:
        return (
            "Keep meowing until the circle is complete."
            if seat in state.circle
            else "It is midnight. Say what your item is for, and start meowing."
        )
    if state.turn != seat:
        return f"It is {who(state.turn)}’s move. You may add to the scene."
    if state.temptation:
        return _when_tempted(state.temptation)
    if state.target is not None:
        return (
            f"For a moment, you are the enemy. Think of something that {who(state.target)} cannot"
            " ignore."
        )
    if state.phase is Phase.INTRODUCTIONS:
        return "Introduce your Cat: its daily round, and the foe that it watches for."
    return (
        "The ritual worked. Tell part of the enemy’s defeat."
        if state.is_won
        else "Too few Cats held firm. Tell part of the enemy’s triumph."
    )


def _when_tempted(temptation: Temptation) -> Text:
    if not temptation.rolls:
        return f"You are being tempted. Say how you fight it, and roll under {temptation.lure}."
    if temptation.is_resisted:
        return "You resisted. Tell how you foil the enemy without the shopkeeper noticing."
    if temptation.lure == 1:
        return "Nothing rolls under 1, so a reroll would be wasted. Give in."
    if temptation.at_midnight:
        return "You are slipping, and there is nothing left to save a reroll for. Use it."
    return (
        "You failed. Spend your Power to try again, or forget your item and save the Power for"
        " midnight."
    )
