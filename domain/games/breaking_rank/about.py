from domain.core import About

ABOUT = About(
    slug="breaking-rank",
    title="Breaking Rank",
    authors=("Nell Raban",),
    summary="Defectors break into an empire’s archive to burn the files that say who they were.",
    min_seats=2,
    max_seats=5,
    min_minutes=120,
    max_minutes=240,
    complexity=2,
    genre="science_fiction",
    tone=("adventurous",),
    format="game_master",
    content_notes=("suspense", "stealth", "guilt"),
    game_master="Facilitator",
    keywords=("heist", "stealth", "rebels", "empire", "escape", "dice"),
    first_game=True,
    how_to_play=(
        "Each player makes a defector with a former career, three of its skills, three gifts and a"
        " wish. In a party of one or two, each adds a skill from another career.",
        "The Facilitator poses problems one at a time, and says how many successes each needs.",
        "One player leads an Action and names the skills and gifts that apply. Others may add"
        " theirs. The Facilitator strikes out any that do not fit, may change the successes"
        " needed, and rolls. A failure costs whatever the Facilitator tells, and you may try"
        " again.",
        "The pool is 2 dice and one more for each skill. Each 6 is a success. With one gift 5s"
        " count too, and with two or more so do 4s.",
        "At the dossiers you keep your skills or your gifts. What you keep works as before, and a"
        " bonus makes up for the rest: without gifts your 5s always count, and without skills you"
        " start with 3 dice.",
        "A twist then bars the way you came. Get past at least one more problem, escape, and say"
        " what you do with your freedom.",
    ),
    rulings=(
        "Failure costs whatever the Facilitator narrates. The party may try again, or the"
        " Facilitator may drop the problem unsolved. Nobody dies or leaves play.",
        "The four dice a person in the equipment list do not cap the pool.",
        "In a group, the starting dice and range are the leader’s. Each ally adds at least one"
        " skill or gift that they still have, and the same skill from two characters counts twice.",
        "An ally’s gifts widen the range of a leader who kept their skills, but never beyond 4 to"
        " 6.",
        "Skills and gifts are never used up. Each counts once in an Action.",
        "A character cannot take the same listed gift twice.",
        "One Action is open at a time, and its leader may withdraw it. It cannot be rolled while"
        " it needs more successes than it has dice.",
        "A problem needs from 1 to 14 successes, since no pool can be larger. A revised number"
        " stands for later attempts.",
        "Each dossier is destroyed with its owner’s choice, which everyone must make.",
        "The twist changes no numbers. The Facilitator strikes out the help of anyone who is"
        " caught or cut off. The way out has at least one problem, and no upper limit.",
        "The rulebook has no defeat. The mission fails if everyone agrees to end it before the"
        " escape.",
    ),
)
