"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide
from domain.games.lycantree.state import Lycantree, Phase

GUIDE = guide(
    "You are the youngest in a family of werewolves who live for centuries. By asking questions"
    " and reading old diaries you write the pack’s history, wolf by wolf, and at last see your"
    " own future in the family tree. You play alone, and cannot lose.",
    principles=(
        "A rolled tale is only a title. What it means, and every strange name in it, is yours to"
        " invent.",
        "Tie entries together. Let one wolf’s deed explain another’s grudge.",
        "Write as much or as little as you like. Any entry can be rewritten until you close the"
        " journal.",
        "Incest, child abuse and sexual abuse have no place among these wolves. Pause whenever"
        " you need to.",
    ),
    terms={
        "Lycantree": (
            "Your family tree, and the events that made the family. It may be a real tree in the"
            " pack’s grove."
        ),
        "Pack": "The three to five living relatives who run together, you among them.",
        "Deed": "One of three rolled tales from the life of each wolf but you.",
        "Vision": "One of three rolled glimpses of your own future.",
        "Starstone": (
            "A thing of legend that the pack may find already beaten. You decide what it is: a"
            " fallen star, a weapon, a creature."
        ),
        "Moonscape": "A realm behind gates that you may one day open. You decide what lies there.",
    },
)


def advice(state: Lycantree, seat: int) -> Text:
    if state.phase is Phase.PACK:
        return (
            "Begin by naming your pack: yourself, your maternal parent, and one to three older"
            " relatives."
        )
    if state.is_complete:
        return "Your visions are written. Reread or rewrite what you like, then close the journal."
    if state.phase is Phase.FUTURE:
        return (
            "The tree shows you three visions. Write how each comes true, drawing on what you"
            f" have learned.{_on_repeats(state)}"
        )
    if state.untold:
        return (
            "The dice have turned up some old tales. Each is only a title: invent what happened,"
            f" and what any strange name means.{_on_repeats(state)}"
        )
    if state.phase is Phase.MEMBERS:
        return (
            "Pick a wolf, and answer four questions about them. For anyone but you, dice then"
            " turn up three deeds."
        )
    return (
        "Now answer four questions about the whole pack. Dice then turn up three things that you"
        " all lived through."
    )


def _on_repeats(state: Lycantree) -> Text:
    rolled = [(each.section, each.member, each.topic) for each in state.entries]
    repeats = any(rolled.count(rolled[number]) > 1 for number in state.untold)
    return " A title that came up again is another occasion." if repeats else ""
