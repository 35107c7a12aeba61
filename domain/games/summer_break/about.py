from domain.core import About

ABOUT = About(
    slug="summer-break",
    title="Summer Break!",
    authors=("Joey Barranco",),
    summary="Kids defend their Fort from a monster that has nothing at all to do with growing up.",
    min_seats=1,
    max_seats=4,
    min_minutes=30,
    max_minutes=60,
    complexity=3,
    genre="modern",
    tone=("adventurous",),
    format="gmless",
    content_notes=("monsters", "nostalgia", "growing up"),
    keywords=(
        "kids",
        "childhood",
        "fort",
        "treehouse",
        "monster",
        "solo",
        "cooperative",
        "nostalgia",
    ),
    first_game=True,
    how_to_play=(
        "Each player makes a kid, with 6 points shared among Think, Feel and Do. Together you agree"
        " on a Fort, spending up to 6 points and 1 more for each kid.",
        "The referee rolls the Danger, which has 6 HP and 1 more for each kid, and the turn order.",
        "On your turn the next player tells how the Danger attacks, and you answer with a talent."
        " Your d6 adds that talent, and 2 for the Fort’s weapons. Its d6 adds the number of kids.",
        "If the Danger is higher, the Fort loses 2 HP. If you are, deal 2 damage or repair 1 HP."
        " A 6 on the Danger’s die sets off its special, whoever wins.",
        "Bring the Danger to 0 and you have one more summer. Lose the Fort and childhood is over.",
    ),
    rulings=(
        "The Fort’s HP is the sum of the HP that its traits state, not of their cost. Only weapons"
        " differ.",
        "A Fort has at least one trait, and each at most once. Unspent points are lost.",
        "A talent may be from 0 to 6, and the kid judges which applies. The Clown tests Feel.",
        "Seats that tie for the order roll again among themselves, and the order is set once. A"
        " lone seat tells both sides.",
        "Nobody wins a tied contest.",
        "The special fires whoever wins, and its extra damage lands even without the usual 2.",
        "The Danger’s damage lands first, then its special, then the kid’s effect. The alarm puts"
        " the kid’s effect first and changes no dice. The table has one use of it, which a kid"
        " takes by acting before the Danger does.",
        "The Alien’s second attack is a new contest against the same kid with the same modifiers."
        " The kid gains nothing by winning it, and a 6 in it sets off nothing.",
        "Losing electricity takes 2 from the Fort’s HP and from its maximum, once. The alarm and"
        " weapons still work.",
        "The Shadow’s penalty does not stack, and spares the roll that caused it.",
        "Weapons add 2 with any talent, though the rulebook’s sample turn leaves this out.",
        "A repair cannot pass the maximum or follow a weapon attack. When none is possible, damage"
        " is dealt without asking. The Danger never heals.",
    ),
)
