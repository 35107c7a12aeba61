from domain.core import About

ABOUT = About(
    slug="tales-from-the-corner-coven",
    title="Tales from the Corner Coven",
    authors=("Jonaya Kemper",),
    summary="Four Brooklyn shop cats try to concentrate for long enough to banish an evil.",
    min_seats=4,
    max_seats=4,
    min_minutes=60,
    max_minutes=180,
    complexity=3,
    genre="animals",
    tone=("funny",),
    format="gmless",
    content_notes=("horror", "supernatural", "demons"),
    keywords=("cat", "cats", "animals", "comedy", "supernatural", "witches", "New York", "dice"),
    first_game=True,
    how_to_play=(
        "Each player makes a Cat, with an Arcane Power, a Bodega and a ritual item. Agree on an"
        " enemy, then introduce your Cats in turn.",
        "In a temptation another player plays the enemy, describes a lure and rolls a d6. Your Cat"
        " resists only by rolling lower. Your Power rerolls your die once in the whole game.",
        "By day each Cat is tempted once. Resist, and tell how you hid it from the shopkeeper."
        " Fail, and you forget your ritual item.",
        "At midnight everyone presents their item and meows, and each Cat is tempted again. Once"
        " your Power is spent, your item gives one more reroll.",
        "If two or more Cats hold firm at midnight, the enemy is banished. Either way, everyone"
        " tells a part of the ending.",
    ),
    rulings=(
        "There is one shared enemy, and a foe named in an introduction is colour. The enemy, its"
        " method and its motive may come from different rows of the table.",
        "Every Power has one use, as the rulebook prints no exception.",
        "A reroll replaces the Cat’s die alone, so an enemy’s 1 cannot be beaten. Rerolling against"
        " it is allowed and wasted, and the board warns of this.",
        "A tie is a failure.",
        "A Cat that resists by day tells how before the next temptation, in writing or aloud.",
        "At midnight a Cat may use its Power and then its item in one temptation. The item never"
        " comes first, and gives one reroll.",
        "Midnight temptations use the daytime contest, with a fresh die for the enemy.",
        "By day each player tempts the player before them, and at night the one after.",
        "A Cat that forgot its item still joins the ritual, is tempted and may use its Power.",
        "All four Cats are tempted, even when the result is already certain.",
        "The order of joining decides who goes first, in place of counting real cats.",
    ),
)
