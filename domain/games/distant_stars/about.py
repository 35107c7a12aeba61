from domain.core import About

ABOUT = About(
    slug="distant-stars",
    title="Distant Stars",
    authors=("Laura Simpson",),
    summary="The team that ruined first contact tells an inquiry one story, and remembers another.",
    min_seats=4,
    max_seats=4,
    min_minutes=90,
    max_minutes=90,
    complexity=3,
    genre="science_fiction",
    tone=("serious",),
    format="rotating",
    content_notes=("failure", "guilt", "regret"),
    keywords=("first contact", "aliens", "space", "inquiry", "regret", "no dice", "four players"),
    how_to_play=(
        "Each player claims one of the four crew. Play out the mission’s First Briefing, and each"
        " claim one of the four Mistakes.",
        "Each Mistake has a scene before the inquiry. Its owner frames the official account, which"
        " is played to flatter them without an outright lie.",
        "At the moment of the mistake, the witness opens a flashback to what really happened. They"
        " cut it with a word of regret, then give the official ending. Both go on the timeline.",
        "Anyone may call a monologue, from themselves or another. Play waits while that character"
        " voices a hidden desire or fear.",
        "After the fourth scene, each gives an epilogue, tells the others how they could have"
        " helped them, and then shares a favourite moment out of character.",
    ),
    rulings=(
        "Scenes run in the order of the Mistakes, whatever their days. The Briefing ends when all"
        " four are claimed and the owner of the first frames its scene.",
        "The six months are days 0 to 180. A flashback takes its scene’s day unless given another."
        " Entries on one day keep the order in which they were added.",
        "A flashback goes on the timeline when it is cut, and a scene when it ends.",
        "Every scene has one flashback, which only the witness starts and cuts. Cutting and the"
        " word of regret are one step.",
        "The witness is always in the cast, and may be alone. Another seat may play its own"
        " character, supporting roles or both. Only those with a part narrate.",
        "Monologues are called from the Briefing to the end of the fourth scene, on any seat, one"
        " at a time. Its target may decline one, and its caller may withdraw it.",
        "Fifteen minutes a scene is advice. Status is only a cue for acting.",
        "Epilogues come before reconciling. All four finish each closing step before the next.",
    ),
)
