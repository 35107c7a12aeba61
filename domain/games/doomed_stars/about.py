from domain.core import About

ABOUT = About(
    slug="doomed-stars",
    title="Doomed Stars",
    authors=("Adira Slattery",),
    summary="Two stars in love drift together, story by story, until they collide.",
    min_seats=2,
    max_seats=2,
    min_minutes=60,
    max_minutes=120,
    complexity=2,
    genre="science_fiction",
    tone=("serious",),
    format="gmless",
    content_notes=("romance", "over-the-top drama"),
    keywords=("romance", "love", "space", "stars", "drawing", "two players", "duet", "gentle"),
    first_game=True,
    how_to_play=(
        "Name your limits first. Then pick three secret words for your star, draw it without"
        " writing, and agree on a name for the system.",
        "Take turns to answer one of five prompts. The listener moves 2 to 4 inches nearer.",
        "When the gap closes you collide. Agree on what remains, and draw it together.",
    ),
    rulings=(
        "The stars start 36 inches apart, unless the host picks another distance.",
        "Moves are whole inches and stop at contact. The collision is immediate.",
        "Prompts may be repeated, and nothing is timed.",
        "A star’s words are private until the collision. Both stars may pick the same ones.",
        "Which star is A and which is B is never decided.",
        "Either seat may stop the game without a vote, or set a boundary, even during a pause."
        " Only the two seats can read a boundary, and a"
        " rewind can undo one; the table’s lines and veils outlast rewinds.",
    ),
)
