"""What a newcomer is told: before the game, and at each moment of it."""

from domain.core import Text, guide, who
from domain.games.mythology.pictures import picture
from domain.games.mythology.state import FORCED_SHOWINGS, Myth, Phase
from domain.games.mythology.tarot import is_court, rank_of, suit_of
from domain.mechanics import cards

GUIDE = guide(
    "Together you tell a brand-new myth, the kind that explains why something in the world is as"
    " it is. Each of you is one of its larger-than-life heroes, and tarot cards suggest the"
    " trials on their road. Nobody wins, and you need no deck and no knowledge of tarot.",
    principles=(
        "Tell it as if by a fire: bold, simple and a little impossible.",
        "Take one thing from a card’s picture, and build on that.",
        "Let your hero’s flaw cause as much as their virtue. A defeat is good story.",
        "Keep the title in mind. The homecoming must answer it.",
        "You may help another hero in the telling, though only their card decides how it goes.",
    ),
    terms={
        "Major Arcana": (
            "The 22 named cards, such as the Fool. They make the heroes, the beginning and the end."
        ),
        "Minor Arcana": "The 56 cards in four suits, drawn for trials and answers.",
        "Impetus": "The trouble that sends the heroes out.",
        "Trial": (
            "An obstacle for one hero. Swords test wits, wands creativity, cups spirit and"
            " pentacles strength."
        ),
        "Echo": (
            "Your answer card shows something that one of your hero’s cards does, such as water"
            " or a crown. You succeed."
        ),
        "Aces and tens": (
            "As an answer, an ace is a new strength and a ten is defeat. The third ace or third"
            " ten drawn starts the last round."
        ),
        "Court card": (
            "Someone met on the road. Pages and queens are friends. Knights and kings are foes,"
            " however kind they seem."
        ),
        "Friends and foes": (
            "Those of swords bring news, of wands act, of cups stir feelings, and of pentacles"
            " give or take something vital."
        ),
    },
)


def advice(state: Myth, seat: int) -> Text:
    if state.turn is None:
        if seat not in state.heroes:
            return "Make your hero: a grand title, a virtue from one card and a flaw from another."
        if not state.title:
            return "The myth still needs a title, which anyone may give. What will it explain?"
        return "Your hero is ready. The tale starts when everyone has one."
    if state.turn != seat:
        return f"{who(state.turn)} has the tale for now. Listen, or add a line of your own."
    return _in_turn(state, seat)


def _in_turn(state: Myth, seat: int) -> Text:
    if state.phase is Phase.IMPETUS:
        return (
            f"Your card shows {picture(state.majors_drawn[0])}. Tell what trouble sends the heroes"
            " out."
        )
    if state.phase is Phase.DETAILS:
        return "Add a detail to the trouble: whom it hurts, or why it cannot wait."
    if state.phase is Phase.EPILOGUE:
        return (
            f"The last card shows {picture(state.majors_drawn[-1])}. Tell how the heroes come home"
            " changed."
        )
    if is_court(state.card):
        return f"You drew {picture(state.card)}. Tell the meeting, then draw again."
    if state.phase is Phase.TRIAL:
        return (
            f"Invent a trial of {suit_of(state.card).label} for {who(state.left_of(seat))}, from"
            " the picture on your card."
        )
    if forced := FORCED_SHOWINGS.get(rank_of(state.card)):
        return f"This card leaves no doubt: your hero {forced.label}. Tell how."
    return (
        f"You drew the {cards.name_of(state.card)}. If it shows something that one of your hero’s"
        " two cards does, you succeed. If not, go by its mood."
    )
