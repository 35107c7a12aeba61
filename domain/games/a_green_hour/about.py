from domain.core import About

ABOUT = About(
    slug="a-green-hour",
    title="A Green Hour",
    authors=("Jeeyon Shim",),
    summary=(
        "Two betrothed strangers have one night in which to become a god, and save a dying land."
    ),
    min_seats=2,
    max_seats=2,
    min_minutes=60,
    max_minutes=120,
    complexity=2,
    genre="fantasy",
    tone=("serious",),
    format="gmless",
    content_notes=("intimacy", "sex", "cultural pressure"),
    keywords=("romance", "wedding", "gods", "nature", "two players", "intimate"),
    first_game=True,
    how_to_play=(
        "You are two Scions who have freely agreed to an arranged marriage. If that premise sits"
        " badly with either of you, play something else.",
        "Each makes a Scion, and the referee rolls their Honorable, their Impious and their"
        " mantle. Together you name an old god.",
        "In Part One you say what your families tend and what you see in each other, and play your"
        " last talk as humans. In Part Two you answer four questions as you become one god.",
        "After each of those parts, each Scion adds the higher of 2d6 to Honorable, and then to"
        " Impious.",
        "Honorable of 9 or more brings the pair a boon that heals the land. With Impious of 9 or"
        " more you may deny your fate, which frees you both and dooms the land.",
        "Part Three tells where that leaves you, a century later.",
    ),
    rulings=(
        "Honorable and Impious are each rolled once, to set them. Scenes have no rolls.",
        "Reckonings follow Parts One and Two only, since by Part Three the fate is settled.",
        "Scores are each Scion’s own, and never summed. There is one boon a game.",
        "One denial binds both, at once. A Scion who accepted after Part One is asked again after"
        " Part Two.",
        "With both a boon and a denial, the boon is still described, and the denial sets the"
        " outcome.",
        "The pair flee together only if both say so. A fugitive god is one being, and is not"
        " asked.",
        "Both may roll the same mantle. Mantles change no numbers.",
        "Parts Two and Three ask their questions one at a time, and either seat answers for both.",
    ),
)
