from domain.core import About

ABOUT = About(
    slug="super-overtime",
    title="Super Overtime",
    authors=("Omari Akil",),
    summary="Superpowered basketball teams play the last five minutes of a tied final.",
    min_seats=3,
    max_seats=7,
    min_minutes=60,
    max_minutes=180,
    complexity=3,
    genre="sports",
    tone=("adventurous",),
    format="game_master",
    game_master="GM",
    content_notes=("over the top", "surreal"),
    keywords=("basketball", "superheroes", "powers", "teams", "competitive", "dice"),
    how_to_play=(
        "The GM splits the players into two teams of two or three, and plays a hero in each empty"
        " place. You name your hero, and the referee rolls a Motivation, a Power and a Limitation.",
        "Overtime starts at 86–86 with five minutes left. Each round, from the ball holder"
        " clockwise, every hero declares an action, with or without their Power.",
        "The GM pairs clashing heroes into contests and gives the rest a difficulty from 1 to 20. A"
        " Power rolls a d20 and anything else 2d6. Meet the difficulty, or beat your opponent.",
        "Succeed in a way that suits your Motivation and you are Amped: you may reroll your next"
        " action once. The referee applies your Limitation for you.",
        "The GM closes the round with any basket (2 points), any fouls (1 point off each) and the"
        " time left. At the buzzer the team ahead wins. If they are level, the next basket does.",
    ),
    rulings=(
        "The GM’s heroes sit at the GM’s seat in the order created, the home side’s first. Heroes"
        " may share any rolled trait.",
        "Everyone rolls a tied tip-off again. The winning team’s highest die takes the ball, and"
        " the earliest hero on a tie.",
        "Powers are fiction, Immunity and Absorb Power included. The GM’s checks reflect them.",
        "An uncontrolled Power is compared as usual, but in closing the round the GM may overturn"
        " its success for all purposes. A beaten opponent still fails.",
        "Being Amped, a failure, Exhaustion and Painful bear on the next action only, with all its"
        " rerolls. Amped lapses even if unused, and can be earned again at once.",
        "Pure Focus costs 2 even if both its conditions hold. Painful compares whole totals. A"
        " total has no floor, no face succeeds by itself, and a failed Power still counts as used.",
        "Amped heroes decide after all the first rolls, unless they have already met a difficulty."
        " Rerolls are thrown once all have decided, before ties are broken, and they stand."
        " Overcharge and Sporadic dice are never rerolled.",
        "A contest is between exactly two heroes, and each hero has one check a round.",
        "A round has one basket at most, by any hero whose action succeeded. Without one, the GM"
        " may give the ball to anyone.",
        "The game clock is not real time, and falls by at least a second a round. The last round’s"
        " basket and fouls count.",
        "In sudden death a foul still costs a point, but the next basket wins whatever the score.",
    ),
)
