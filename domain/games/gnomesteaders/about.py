from domain.core import About

ABOUT = About(
    slug="gnomesteaders",
    title="Gnomesteaders",
    authors=("Drew Mierzejewski",),
    summary=(
        "Heroes seven inches tall lead their people out of disaster, and build them a new home."
    ),
    min_seats=2,
    max_seats=5,
    min_minutes=120,
    max_minutes=180,
    complexity=3,
    genre="fantasy",
    tone=("adventurous",),
    format="gmless",
    content_notes=("hope", "community building", "survival"),
    keywords=("gnomes", "cosy", "village", "community", "family", "nature", "dice"),
    first_game=True,
    how_to_play=(
        "Each player makes a gnome with a different occupation, and a season that suits their"
        " ways.",
        "There are three chapters, each of two events a player. Whoever holds the die poses a"
        " problem, says how they meet it, names a season and rolls. 4 or more solves it.",
        "Once a chapter, after seeing the die, you may add 1 to a roll that lies in your"
        " occupation.",
        "Everyone tells the aftermath, and the roller has the last word. The die passes left,"
        " along with the problem if it is unsolved.",
        "A failure stresses the season that you named, which you then cannot use. Your own season"
        " takes two failures.",
        "Between chapters you may play a scene for each Stress: 4 to 6 lifts it, 2 or 3 lifts it"
        " with a companion’s help, and 1 adds another.",
        "At the end, each gnome says whether they stay or leave.",
    ),
    rulings=(
        "An event is one problem, however many rolls it takes. Only a chapter’s total is fixed, so"
        " seats may pose unequal shares. The die keeps its place between chapters.",
        "In your own season the first failure is free, and the second brings Stress. The count"
        " outlasts successes and chapters, and starts again whenever that season is stressed.",
        "The recovery table is read with high as good, like the main one: 4 to 6, 2 or 3, and 1.",
        "Recovery happens between chapters. Each Stress held as the interlude opens gets one try,"
        " one at a time for each seat. A 1 with all four seasons stressed adds nothing.",
        "A gnome with four Stresses rolls without a season, and gains no more.",
        "An occupation adds only to its owner’s roll on a problem, never to a 6 or to recovery. It"
        " does not carry over unused.",
        "The first seat counts as the youngest, and the last as the oldest. Gnomes are announced"
        " in any order.",
    ),
)
