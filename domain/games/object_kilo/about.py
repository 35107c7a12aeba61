from domain.core import About

ABOUT = About(
    slug="object-kilo",
    title="Object Kilo",
    authors=("Jason Morningstar",),
    summary="Scientists study a grey cube in the desert, and are ground down by everything else.",
    min_seats=2,
    max_seats=6,
    min_minutes=60,
    max_minutes=120,
    complexity=2,
    genre="modern",
    tone=("funny",),
    format="rotating",
    content_notes=("dark comedy", "stress", "magical realism"),
    keywords=("comedy", "science", "office", "work", "bureaucracy", "stress", "satire"),
    how_to_play=(
        "One or two seats are the Aggravation, and play everyone who makes life hard. The rest are"
        " scientists. The Aggravation is given a briefing of its own at the table.",
        "Each scientist has a name, a problem at home, a bad choice at work and four stress boxes.",
        "The Aggravation frames scene after scene of the working week, and all play them out.",
        "When the job gets to you, check a box and say what form the stress takes.",
        "Stop by agreement, when the fun runs out or someone has broken the cycle for good.",
    ),
    rulings=(
        "The Aggravation is the first seat, unless the host picks one or two others. Scientists"
        " must outnumber it, except that two seats may play one against one.",
        "The rulebook calls the game rotating, but roles are fixed. The scenes go round.",
        "Only a scientist judges their own stress, troubles at home included. They must be in the"
        " scene, and may check several boxes in it.",
        "Scientists may share a problem or a bad choice. Both last all game.",
        "Only agreement ends the game. A proposal says who broke the cycle and how, if any did.",
        "A game has room for 1,000 scenes. After that, all that is left is to agree to stop.",
        "One die or a choice picks one of the Aggravation’s lists of annoyances, and another the"
        " entry."
        " What was attached to each scene is revealed at the end.",
        "Some rulings are for the Aggravation alone, and are in its briefing.",
    ),
)
