from domain.core import About

ABOUT = About(
    slug="pig-at-a-wedding",
    title="Pig at a Wedding",
    authors=("Grant Howitt",),
    summary=(
        "Bitter guests smuggle a pig into a wedding, and try to loose it before anyone notices."
    ),
    min_seats=3,
    max_seats=5,
    min_minutes=120,
    max_minutes=120,
    complexity=2,
    genre="comedy",
    tone=("funny",),
    format="game_master",
    content_notes=("revenge", "farce", "social chaos"),
    game_master="game master",
    keywords=("pig", "wedding", "farce", "heist", "revenge", "party", "dice"),
    first_game=True,
    how_to_play=(
        "The referee rolls the pig. Each player makes a conspirator with an expertise and a flaw;"
        " the game master plays the pig and the whole wedding.",
        "Say what you try. The game master picks a gambit die, from d4 to d10 as the risk grows,"
        " and you roll it with a d20. Expertise adds 3 to the d20, and disdain 2.",
        "The d20 says which track moves, and the gambit die how far. Up to 5, Suspicion gains it"
        " all; up to 10, half; up to 15, both tracks gain half; up to 19, the Scheme gains it all;"
        " and from 20, a second die as well.",
        "Let your flaw put the plan at risk and you gain Drama. Spend it, with a dramatic"
        " revelation, to reroll a failure.",
        "Your first three failures each bring a cutaway: your dream for the pig, whom you hate,"
        " and what they did to you.",
        "If Suspicion reaches 25 first, you are found out. If the Scheme does, the pig is loose:"
        " embarrass your target and confront them, and you win.",
    ),
    rulings=(
        "The printed 3 to 5 players include the game master. A repeated pig trait is rolled again.",
        "The gambit value is the face rolled, not the size of the die. Halves round up, so every"
        " roll moves a track.",
        "Bonuses add together and count toward every band, so a 20 need not be natural. A natural"
        " 1 is not special.",
        "A failure is 10 or less. A reroll throws both dice with the same bonuses, and stands."
        " Only the final result moves a track or brings a cutaway.",
        "Drama starts at 0. It cannot be awarded to someone who holds it, or between a roll and"
        " its final result.",
        "Cutaways are counted for each conspirator, in printed order, and are told before the"
        " tracks move. Disdain needs the second. A confrontation supplies any target or betrayal"
        " still untold, so good luck never bars a win.",
        "The Scheme’s last stage runs from 21 to 25. A track is full at 25 and stops there, and a"
        " jump announces every stage entered.",
        "If both tracks fill on one roll, the pig is released.",
        "There is no turn order. One action is open at a time, until its reroll and cutaway are"
        " settled. The game master may wave one off without a roll.",
        "The game master says whether the targets were embarrassed. If so, each conspirator who"
        " confronted theirs wins.",
        "The host may rename the bride and the groom, so that any two people can be marrying.",
    ),
)
