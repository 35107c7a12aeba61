from domain.core import About

ABOUT = About(
    slug="to-the-bitter-end",
    title="To the Bitter End",
    authors=("Takuma Okada",),
    summary="Two rivals take from each other all that they hold dear, and then settle it.",
    min_seats=2,
    max_seats=2,
    min_minutes=60,
    max_minutes=120,
    complexity=2,
    genre="modern",
    tone=("serious",),
    format="gmless",
    content_notes=("competition", "rivalry", "tragedy"),
    keywords=("rivals", "duel", "two players", "revenge", "anime", "drama"),
    how_to_play=(
        "Agree on a setting and a tone. Each player makes a rival with two abilities and four"
        " Cores: a place, a possession, someone to impress and someone to rely on.",
        "In each of three Rival Battles, both strike one of the other’s Cores. A die says whether"
        " it is damaged, stolen or destroyed. Say which abilities did it, and how you reach the"
        " battlefield.",
        "Take two or three actions each, by turns. Then part, each with a mark from the fight and"
        " a new ability that grows from it.",
        "After every battle, talk as yourselves. Anything written so far can be reworded or"
        " withdrawn if both agree.",
        "With one Core each, agree on a last battlefield and fight until the peak. Rock, paper,"
        " scissors picks the winner, who decides the other’s fate.",
    ),
    rulings=(
        "A 1 or 2 damages a Core, a 3 or 4 steals it, and a 5 or 6 destroys it. All three cross"
        " it out for good, and a stolen Core does not become the thief’s.",
        "Both players strike in every battle, in either order: only that leaves one Core each after"
        " three.",
        "The first player opens battles one and three. The second opens battle two and the Final"
        " Battle.",
        "Parting needs two actions from each player, and the first player to part closes the"
        " actions. The counts need not be equal.",
        "A rival cannot take the same listed ability twice.",
        "The Final Battle needs two actions each before a throw, and has no upper limit. Actions"
        " may go on while only one throw is in. A throw cannot be changed.",
        "After a tie both throw again, with no actions between. A coin settles the tenth tie in a"
        " row, with heads for the first player.",
        "A revision changes words only: names, rolls, crossed-out Cores and the number of"
        " abilities stand. It changes the board from then on. To erase words from the log too,"
        " strike them.",
        "The rulebook’s fates are questions and not a closed set, so the winner may choose"
        " another.",
    ),
)
