"""What a newcomer is told: before the game, and at each moment of it."""

from collections.abc import Container

from domain.core import Text, guide, who
from domain.games.swords_by_starlight.state import EPILOGUE, FULL_POOL, Phase, Rivalry
from domain.mechanics import story

GUIDE = guide(
    "You are the heirs of two rival Houses among the stars, and you are drawn to each other. You"
    " meet twice: at a ball on the night that the truce fails, and later with swords. Play to find"
    " out what is left between you.",
    principles=(
        "Want two things at once: an edge for your House, and this person.",
        "At the ball, say it sideways. Open flirting would be a scandal, so save it for your big"
        " gesture.",
        "Talk and taunt as much as you like. Only the Lead’s move touches the dice.",
        "Each die that you add helps whoever rolls, and your partner gets the next chance.",
        "Let the duel echo the dance.",
    ),
    terms={
        "House": "A great family, with its own planet. You are in line to lead yours.",
        "Armicryst": "The truce between the Houses, now fifteen cycles old.",
        "The Insignificance": "The common enemy that the Houses once drove beyond the Veil"
        " together.",
        "Saros": "The garden planet where the ball is held.",
        "Lead": "Whoever moves next. The Lead adds a die and hands over, or rolls and ends the"
        " act.",
        "Pool": "The dice that you have both built up, five at most. The roller needs one 6.",
        "Probe": "Fishing for secrets while you dance. It adds a die.",
        "Bid for trust": "Rolling the pool, which ends the dance. A 6 wins you a true secret.",
        "Escalate": "Making the duel more dangerous. It adds a die.",
    },
)


def advice(state: Rivalry, seat: int) -> Text:
    if state.needs_lead:
        who_leads = "more at ease" if state.phase is Phase.DANCE else "keener to fight"
        return f"Talk over which heir is {who_leads}. Either of you then names them as Lead."
    if state.turn is not None:
        return (
            _on_your_turn(state)
            if state.turn == seat
            else f"It is {who(state.turn)}’s move. You may speak meanwhile."
        )
    tasks: dict[Phase, tuple[Container[int], Text]] = {
        Phase.HEIRS: (state.heirs, "Make your House and its heir. The board has ideas."),
        Phase.MEETING: (
            state.impressions,
            "You meet on the dance floor. Read their sheet, and say what you make of them.",
        ),
        Phase.BATTLEFIELD: (
            state.arrivals,
            "The Houses are at war. Say how you have changed, and where you meet again.",
        ),
        Phase.EPILOGUE: (
            story.answered(state, EPILOGUE),
            "The duel is over. Add one detail of what came after.",
        ),
    }
    done, task = tasks[state.phase]
    return "You have done your part. The other heir is still writing." if seat in done else task


def _on_your_turn(state: Rivalry) -> Text:
    is_full = state.pool == FULL_POOL
    match state.phase:
        case Phase.DANCE if is_full:
            return "The pool is full, and the music is ending. You must bid for their trust."
        case Phase.DANCE:
            return "You have the Lead. Probe to add a die, or bid for their trust and roll for a 6."
        case Phase.DUEL if is_full:
            return "The pool is full. You must strike."
        case Phase.DUEL:
            return "You have the Lead. Escalate to add a die, or strike and roll for a 6."
        case Phase.ASSASSINATION:
            return "You came off better in the dance, so you choose which House has done murder."
    succeeded = state.rolls[-1].succeeded
    if state.phase is Phase.TRUST:
        return (
            "Their gesture has won you over. Tell them something true."
            if succeeded
            else "Their gesture misfires. Say how, and whether you laugh."
        )
    return "Your blow lands. Decide their fate." if succeeded else "Their blow fails. Say why."
