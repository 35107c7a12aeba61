"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide
from domain.games.wonders.state import BREAKING_POINT, LINE, Phase, Rehearsal
from domain.mechanics import ballot

GUIDE = guide(
    "You are best friends in a band, writing the one song that will make you famous. Agree on 24"
    " lines, while each of you secretly wants it to say something different. You win if a founding"
    " member is still in the band at the end.",
    principles=(
        "Back lines that suit your Mantra, and fight the ones that do not.",
        "A very particular Mantra makes a harder game and a funnier song.",
        "Keep to your quirk in everything that you say. It is why you are impossible to work with.",
        "Lines need not be good. Offer the first thing that comes.",
        "When you storm out, knock something over and call somebody a sell-out.",
    ),
    terms={
        "Mantra": "Your secret message for the song, such as “never trust a goose”. It guides your"
        " votes, and scores nothing.",
        "Truth": "Why you are in a band at all. It is only for colour.",
        "Quirk": "A habit that comes with your instrument.",
        "Locked": "In the song for good, because more than half of the band backed it.",
        "Tension": "You gain 1 when a line is locked against your vote, or without your being"
        " asked. At 3 you quit, and come back as a new musician.",
        "Founder": "One of the band’s first musicians. One must last until the song is done.",
    },
)


def advice(state: Rehearsal, seat: int) -> Text:
    if state.phase is Phase.AFTERWARDS:
        if seat in state.epilogues:
            return "The others are telling their endings. Then every Mantra is shown."
        return "The song is done. Tell what became of each musician that you played."
    if seat in state.vacancies:
        if state.song:
            return "You have had enough. Tell how you storm out, and make your replacement."
        return "Make your musician, and tell nobody your Mantra."
    if state.vacancies:
        return "The band is waiting for a musician."
    if state.phase is Phase.BAND:
        return (
            "A name has been suggested. It needs everyone’s yes."
            if state.ballots
            else "Anyone may suggest a name and a sound for the band."
        )
    if vote := ballot.find(state, LINE):
        return _on_a_line(state, seat, vote)
    return "Anyone may offer the next line. Steer the song toward your Mantra."


def _on_a_line(state: Rehearsal, seat: int, vote: ballot.Ballot) -> Text:
    if seat not in vote.voters:
        return "Nobody asked you. If this line goes in, you gain 1 Tension."
    if seat not in vote.waiting:
        return "The rest of the band is voting on the line."
    if state.next_keyboardist not in (None, seat):
        return "Keys vote first, and may change a word. Then it is up to you."
    if state.line_up[seat].tension == BREAKING_POINT - 1:
        return "Vote on the line. If you say no and it goes in anyway, you will storm out."
    return "Vote on the line. Does it fit your Mantra?"
