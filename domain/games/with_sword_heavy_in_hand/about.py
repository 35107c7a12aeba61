from domain.core import About

ABOUT = About(
    slug="with-sword-heavy-in-hand",
    title="With Sword Heavy in Hand",
    authors=("Kienna Shaw",),
    summary="A warrior, sent to stop an old companion, writes them six letters along the road.",
    min_seats=1,
    max_seats=1,
    min_minutes=30,
    max_minutes=60,
    complexity=1,
    genre="fantasy",
    tone=("serious",),
    format="gmless",
    content_notes=("revenge", "nostalgia", "regret"),
    keywords=("solo", "journal", "letters", "swords"),
    first_game=True,
    how_to_play=(
        "Describe your warrior, then the companion whom you must now stop.",
        "Travel to a place, where a memory finds you. Pick each one, or leave it to the die.",
        "Choose two questions, and answer them in a letter to your companion.",
        "After six letters you meet. Then you raise your blade, or you do not.",
    ),
    rulings=(
        "No place is visited twice: a roll for one already seen is made again, and the last place"
        " needs no die. It still counts as rolled if you did not pick it.",
        "Memories may repeat. One that was rolled and is already in a letter may be rolled again,"
        " until the new letter is written.",
        "A letter’s two questions differ, but later letters may return to them.",
        "Places and memories come from the lists alone.",
        "A letter is final. No fight is rolled: what follows your choice is yours to tell.",
    ),
)
