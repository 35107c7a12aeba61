from domain.core import About

ABOUT = About(
    slug="swords-by-starlight",
    title="Swords by Starlight",
    authors=("Anna Anthropy",),
    summary="The heirs of two rival Houses meet twice: once to dance, and once to duel.",
    min_seats=2,
    max_seats=2,
    min_minutes=60,
    max_minutes=90,
    complexity=1,
    genre="fantasy",
    tone=("serious",),
    format="gmless",
    content_notes=("romance", "angst", "sexual tension"),
    keywords=(
        "romance",
        "duel",
        "dance",
        "space opera",
        "enemies to lovers",
        "two players",
        "duet",
    ),
    first_game=True,
    how_to_play=(
        "Each player makes a House and its heir. The two meet at a ball on Saros, and whoever is"
        " more at ease takes the Lead.",
        "The Lead either probes, which adds a die and hands over the Lead, or bids for trust and"
        " rolls the pool. At five dice the Lead must roll.",
        "Any 6 wins trust and a true confidence. Without one, the roller has blundered. Then a"
        " House’s head is murdered, and whoever came off better says by which side.",
        "The heirs meet again at war, and the keener takes the Lead. Escalate to add a die, or"
        " strike and roll the pool.",
        "Any 6 lands the blow, and the striker decides the rival’s fate. Without one, the striker"
        " is at the rival’s mercy. Each player adds a detail to the epilogue.",
    ),
    rulings=(
        "The duel’s pool starts empty: the dance’s dice were spent on its roll.",
        "The Lead may roll an empty pool, which counts as no 6. Rolling adds no die.",
        "Extra 6s add nothing, and the dance gives no bonus in the duel.",
        "The seats settle the Lead by talk, and the first choice sent in each act stands.",
        "The listed ways to probe, bid for trust and escalate may repeat, and any other way is"
        " allowed, as none changes the dice.",
        "The chooser may blame either House for the murder, their own included.",
        "What becomes of a striker at the rival’s mercy is left to the epilogue. A killed heir’s"
        " seat still adds its detail.",
    ),
)
