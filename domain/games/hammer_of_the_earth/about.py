from domain.core import About

ABOUT = About(
    slug="hammer-of-the-earth",
    title="Hammer of the Earth",
    authors=("Ben Meredith", "Sasha Sienna", "Jonathan Sims", "Anil Godigamuwe"),
    summary="Outriders race to find fuel for the last train-city, and one must answer for it.",
    min_seats=3,
    max_seats=5,
    min_minutes=120,
    max_minutes=240,
    complexity=4,
    genre="science_fiction",
    tone=("adventurous",),
    format="game_master",
    content_notes=("apocalypse", "tragedy", "strife"),
    game_master="Navigator",
    keywords=(
        "post-apocalyptic",
        "train",
        "expedition",
        "survival",
        "dice",
        "sacrifice",
        "adventure",
    ),
    how_to_play=(
        "Every player but the Navigator’s makes an Outrider, with Mind, Body, Spirit and the trait"
        " of their faction.",
        "The referee rolls three places where fuel may lie. Talk them over, and the Navigator"
        " records the choice. One Outrider takes 3 Responsibility for it, willingly or by lot.",
        "The group has 4 Hours to spare for each Outrider. Lose more than that and the city dies.",
        "The Navigator poses obstacles. An Outrider meets each with a trait, rolling one die and"
        " another for each mark on it. Every 1 loses an Hour. The trait then gains a mark.",
        "You may reroll your 1s three times in all: twice with an Option, then with your Life.",
        "To rest, everyone seals a bid of Hours and clears that many marks. The group loses the top"
        " bid, and its bidder takes their lead over the next as Responsibility.",
        "The Navigator says when the fuel is home. Win or lose, whoever has most Responsibility is"
        " held to account.",
    ),
    rulings=(
        "The six printed faction entries are three factions, each with its trait. Outriders may"
        " share a faction.",
        "An opportunity that comes up twice is rolled again. A game is one expedition.",
        "The rulebook says rolling can bring Responsibility, but not how. Here the roller takes"
        " 1 for each Hour lost.",
        "The Navigator decides how many obstacles there are, from 1 to 200. Each is always"
        " overcome: only time is at stake.",
        "The group survives at exactly 0 Hours, and fails below that.",
        "Marks have no limit, so a roll may have more than five dice.",
        "Only the roller pays for a reroll, and may pay several times on a roll. A reroll names its"
        " price, so nobody spends a Life by mistake.",
        "A spent Life kills once the roll settles. The dead narrate and can be held to account, but"
        " never roll, vote or bid. A death takes no Hours away.",
        "If the last Outrider’s dying roll also overruns the Hours, the group is out of time.",
        "More than half of the living must agree to a rest. There may be one after each obstacle;"
        " a rest that was voted down may be proposed again.",
        "A bid runs from 0 to the Hours left. It clears that many marks, split as the bidder likes,"
        " or all of them if there are fewer. Not even the Navigator sees a bid until all are in.",
        "Tied top bids bring no Responsibility. A lone survivor’s lead is over 0.",
        "Outriders who tie for most Responsibility are all held to account.",
    ),
)
