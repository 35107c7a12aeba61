from domain.core import About

ABOUT = About(
    slug="fall",
    title="Fall",
    authors=("Peter Malmberg",),
    source="Fall",
    summary="Desperate people slide toward rock bottom, and some of them catch hold in time.",
    min_seats=3,
    max_seats=4,
    min_minutes=180,
    max_minutes=180,
    complexity=2,
    genre="modern",
    tone=("serious", "tragic"),
    format="gmless",
    content_notes=("desperation", "ruin", "emotional conflict"),
    keywords=("drama", "cards", "tragedy", "relationships"),
    how_to_play=(
        "Each player adds one or two facts about the setting, makes a character with a desire and"
        " two trait numbers, and says what that character wants from each of the others. The"
        " referee then deals everyone two number cards.",
        "Anyone proposes a scene, and frames it if all agree. Whatever you narrate for your"
        " character is true until another seat calls it.",
        "When called, play a favourable card in the suit of your approach and get your way, or"
        " discard one and tell the complication. Black cards are favourable from ace up to your"
        " trait number, and red ones from that number up to ten.",
        "Playing draws one card. Discarding draws two, and you keep one. Each court card drawn is a"
        " point of desperation, and the third is rock bottom.",
        "Open up to someone who matters to you, and another seat may lift one of your court cards.",
        "The game ends when everyone has fallen, or when all agree that those still standing have"
        " broken their fall.",
    ),
    rulings=(
        "The rulebook prints no character sheet. Here one trait number covers clubs and hearts, and"
        " the other spades and diamonds. An approach is a suit. The host may rename the four, and"
        " add the table’s own questions to the sheet.",
        "A seat that could play a card may discard instead.",
        "Rock bottom stops the drawing at once. The seat’s number cards are discarded and its court"
        " cards stay out. It still calls, votes, narrates and grants recovery.",
        "One call is open at a time. A scene cannot be cut while a call, a choice of card or an"
        " untold fate is open. Nobody calls themselves, a fallen character or a non-player"
        " character.",
        "One sharing allows one recovery, until the scene is cut.",
        "The discards are shuffled at the moment a draw finds the pile empty.",
        "One proposal is voted on at a time, and calls and discards wait for its result.",
    ),
)
