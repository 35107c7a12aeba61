"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, player
from domain.games.truth_in_the_mirage.state import Crossing, Phase

GUIDE = guide(
    "Together you tell the story of one nameless traveller who crosses the Desert. Then each of"
    " you finds a moral in it, and you retell it, as stories are retold, until those meanings"
    " show. Nobody wins.",
    principles=(
        "Your Desert need not be sand. It can be any vast thing that must be crossed.",
        "Use what the others have said, and what the traveller told you at the Gateway.",
        "Linger on details, but hand over before it becomes a speech.",
        "In a retelling, embellish, blur and rearrange freely. It should still be the same story.",
    ),
    terms={
        "Reader": "One player, whose screen has a few lines to read out at each stage.",
        "Gateway": "The Desert’s edge, where six questions make the traveller.",
        "Journey": "The first telling of the crossing.",
        "Passage": "One turn’s piece of the story. Passages are numbered on the board.",
        "Heart": "The moral that you find in the story, in one sentence.",
        "Retelling": "Going round again, each altering, adding or removing a passage to bring out"
        " their Heart.",
        "Mirage": "The single image that the Desert keeps when the details are forgotten.",
    },
)


_ON_YOUR_TURN = {
    Phase.GATEWAY: "You all play one traveller. Answer the next question as them.",
    Phase.JOURNEY: "Tell the next part of the crossing, or pass. Once it has reached its end,"
    " propose to move on.",
    Phase.HEARTS: "Read the story through. Say what it means to you, and give its moral.",
    Phase.RETELLING: "Alter, move, add or remove one passage, so that the story says what your"
    " Heart says.",
    Phase.FINAL_DETAILS: "Add one last thing to the Mirage, large or small, that comes from your"
    " Heart.",
}
_MEANWHILE = {
    Phase.GATEWAY: "is answering for the traveller, whom you all share.",
    Phase.JOURNEY: "is telling the next part. You may offer an idea.",
    Phase.HEARTS: "is saying what the story means. Each of you finds a different moral.",
    Phase.RETELLING: "is retelling a part. You may offer an idea.",
    Phase.FINAL_DETAILS: "is adding a last detail.",
}


def advice(state: Crossing, seat: int) -> Text:
    if state.ballots:
        return "Someone thinks that this stage is finished. One no keeps it going."
    if state.phase is Phase.MIRAGE or state.turn is None:
        return (
            "In any order, describe one image that holds the whole story. Propose to move on when"
            " it is clear."
        )
    if state.turn == seat:
        return _ON_YOUR_TURN[state.phase]
    return f"{player(state.turn)} {_MEANWHILE[state.phase]}"
