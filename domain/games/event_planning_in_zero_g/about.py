from domain.core import About

ABOUT = About(
    slug="event-planning-in-zero-g",
    title="Event Planning in Zero G",
    authors=("Jenn Martin",),
    summary=(
        "The best caterers that a thin budget could hire throw a party for an alien’s last moult."
    ),
    min_seats=2,
    max_seats=8,
    min_minutes=120,
    max_minutes=240,
    complexity=1,
    genre="science_fiction",
    tone=("funny",),
    format="gmless",
    content_notes=("whimsical", "farcical", "weird alien stuff"),
    keywords=("party", "aliens", "space", "farce", "catering", "improv"),
    first_game=True,
    how_to_play=(
        "One player should be the Party Planner. Everyone else is a Specialist, in food,"
        " atmosphere, music, decor, the guest list, entertainment or gravity.",
        "At any time, anyone may invent a species or a detail, or take out something that they"
        " would rather not have in the game.",
        "Each Specialist pitches something lavish. The Planner gives it a number from 1 to 6, and"
        " a d6 is rolled: an exact match funds Plan A, 1 or 2 off is Plan B, 3 or 4 off is Plan C,"
        " and 5 off is Plan Z.",
        "The Planner walks everyone through the perfect evening, and each Specialist rolls a Prep"
        " die. Every number that comes up more than once is a problem.",
        "Each Specialist shows a guest having a good time. Then, with no problems, all take a bow."
        " Otherwise those who matched tell what went wrong.",
        "If every Prep die is the same, or nobody was the Planner, the party is a catastrophe.",
    ),
    rulings=(
        "The party fails outright only when two or more Specialists all roll one number. Two"
        " separate pairs are drama.",
        "Three or more of a number is one problem. Problems are told from the lowest number up.",
        "A lone Specialist with a Planner matches nobody, and seven Specialists always match.",
        "The distance between number and die is the plain difference, with no wrapping. The"
        " Planner may use a number twice.",
        "Plan letters and the height of a Prep roll colour the story. Only matches decide the"
        " outcome.",
        "No two Specialists share a specialty, except that an eighth seat may repeat one once all"
        " seven are taken.",
        "With no Planner, everyone pitches and gets Plan Z, and no dice are rolled.",
        "The guests’ scenes are told even when the party is doomed.",
        "Each seat may add 50 details, and take out 50 things that were never listed. A listed"
        " detail can always be taken out.",
        "The rulebook spells the host’s name two ways. Here it is the Gantrofax.",
    ),
)
