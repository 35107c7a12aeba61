from domain.core import About

ABOUT = About(
    slug="broken-swords",
    title="Broken Swords and Twisted Trails",
    authors=("Brandon Leon-Gambetta",),
    summary=(
        "Heroes fight through three dungeons to a Great Threat, and wear out all they have on the"
        " way."
    ),
    min_seats=2,
    max_seats=6,
    min_minutes=60,
    max_minutes=120,
    complexity=3,
    genre="fantasy",
    tone=("adventurous",),
    format="game_master",
    content_notes=("classic", "player-driven creativity"),
    game_master="Dungeon Master",
    keywords=("dungeon", "monsters", "heroes", "sword and sorcery", "dungeon crawl", "dice"),
    first_game=True,
    how_to_play=(
        "Each Hero writes five Traits, keeps one and puts the rest in the Treasure pile, then"
        " draws a second and takes a name. The Dungeon Master (DM) makes the Great Threat.",
        "There are three dungeons. Their Challenge Ratings are the number of Heroes plus 1, 2 and"
        " 3, and each success takes 1 off.",
        "On your turn act heroically, with 2d6 plus your Unscarred Traits, or desperately, with"
        " 2d6 plus your Scarred ones.",
        "10 or more succeeds. 7 to 9 succeeds at a cost: a Scar if heroic, an Injury if desperate."
        " 6 or less fails, and the DM picks the cost.",
        "A cleared dungeon gives each Hero a Treasure as a new Trait.",
        "In the last dungeon, a roll no higher than your Injuries kills you. As you fall you may"
        " rally an ally for +1, or strike 1 off the Rating. At the end, everyone tells an"
        " epilogue.",
    ),
    rulings=(
        "The DM writes no Traits and adds nothing to the Rating.",
        "The Hero chooses the stance. Every Trait of the right kind counts, relevant or not, and a"
        " bonus of 0 is allowed.",
        "The order of turns carries over between dungeons and skips the dead. A lone Hero rolls"
        " twice running.",
        "A Hero who owes a Scar and has no Unscarred Trait takes an Injury instead. Nothing heals.",
        "Death compares the roll’s total with the Injuries held before it. The host may choose to"
        " compare the bare dice instead, which is deadlier.",
        "Death takes the place of the roll’s result, even a success. The Rating is not worked out"
        " again for the smaller party.",
        "Rallies add up, count toward the total, and are spent on the ally’s next roll.",
        "A roll’s cost is settled before the next turn or the escape. If a dying strike clears the"
        " dungeon, the fallen Hero tells how.",
        "A Hero may draw a Trait that they wrote. The last dungeon’s Treasure is drawn as a"
        " keepsake, by the living.",
        "The rulebook has no defeat. It is one when every Hero is dead and the Rating is above 0.",
    ),
)
