from domain.core import About

ABOUT = About(
    slug="dead-planet",
    title="Dead Planet",
    authors=("Ash McAllan",),
    summary="A crew crashes on a silent Mars, and those who die take over the telling of it.",
    min_seats=3,
    max_seats=5,
    min_minutes=120,
    max_minutes=240,
    complexity=4,
    genre="science_fiction",
    tone=("scary",),
    format="rotating",
    content_notes=("gore", "body horror", "tragic horror"),
    keywords=("horror", "space", "Mars", "survival", "mystery", "dice"),
    how_to_play=(
        "Make a crew member with 7 points over twelve skills, and name one crewmate you loathe"
        " and one you love.",
        "The ship loses power and everyone draws a straw. Talk in turn until someone says that you"
        " are all doomed. The crash kills whoever holds the short straw.",
        "The dead run Mars together. When the living try something hard, the dead name the skill,"
        " count the factors for and against, and set the stake: a goal or a clock.",
        "Roll your points plus and minus those factors, and keep the highest die. Up to 3 fails, 4"
        " or 5 succeeds, 6 succeeds cleanly, and two sixes are a great success. Below 6, the dead"
        " impose consequences. A group uses its best result, but its leader takes Stress for each"
        " failure.",
        "Accept a consequence, or roll to resist it: 4 or 5 voids it for 2 Stress, and 6 for free.",
        "With no dice, roll two and keep the lower. A clock moves 1 on a 4 or 5, 2 on a 6, and 4"
        " on two sixes.",
        "At 8 Stress you develop a symptom and start again from none. The second time, you are"
        " lost and join the dead. Each hour of rest clears 1.",
        "Find out what destroyed the colony. Play ends when nobody is left, or when all agree that"
        " the survivors have gone home or are stranded.",
    ),
    rulings=(
        "The rulebook has no ending, so the three outcomes are ours. Only the dead are told that"
        " they will never leave.",
        "Anyone may declare the crew doomed out of turn, so that one seat cannot stall the fall.",
        "Any dead seat acts for them all, and the first command stands. The dead never roll or"
        " rest, and they record the colony’s fate once.",
        "You may love and loathe the same crewmate, but not yourself.",
        "A great success needs both sixes in one pool of two dice or more. Factors, up to 9 each"
        " way, apply to everyone in a group. Declaring afresh drops the framing and the helpers.",
        "The dead impose consequences one at a time, saying whether more follow. The living answer"
        " once the last is named.",
        "A consequence aimed at a character is theirs to accept or resist, and any living seat"
        " settles the others. Each gets one attempt, on points alone, with no new consequences.",
        "Stress from leading or resisting cannot be resisted, and Stress past 8 is dropped."
        " A consequence lapses if its character is gone or its clock has closed.",
        "Injuries, symptoms and limited success are notes, which the dead may count as factors.",
        "A clock has 2 to 12 segments and stops at either end. It closes at an end that has an"
        " outcome, and so cannot start there.",
        "One project awaits its clock at a time. That clock’s outcome is what the thing does.",
        "One Action is open at a time, and those in it cannot rest. No Action, rest or fresh"
        " consequence begins while a consequence or a symptom is unsettled.",
        "A rest lasts up to 24 hours and may be repeated. The dead answer it by moving clocks.",
        "A game has room for 1,000 Actions and 200 clocks, and 20 consequences may wait at"
        " once. The dead can add no injury to a character who has 20, and no setback once there"
        " are 200.",
    ),
)
