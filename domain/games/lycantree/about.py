from domain.core import About

ABOUT = About(
    slug="lycantree",
    title="Lycantree",
    authors=("Brie Beau Sheldon",),
    summary="The youngest of a werewolf pack writes its history, and finds a future there.",
    min_seats=1,
    max_seats=1,
    min_minutes=180,
    max_minutes=240,
    complexity=2,
    genre="horror",
    tone=("serious",),
    format="gmless",
    content_notes=("monsters", "family drama", "journalling"),
    keywords=("werewolf", "solo", "journal", "writing", "family", "history"),
    how_to_play=(
        "Name a pack of three to five: yourself, the youngest; your maternal parent; and others,"
        " among them a sibling, aunt or uncle. Draw the tree and add other kin whenever you like.",
        "Answer four questions about each member. For each but yourself, the referee then rolls"
        " three deeds, and you write what happened.",
        "Answer four questions about the whole pack, and write up three rolls on its past.",
        "Last, write up three visions of your own future, and close the journal.",
        "Incest, child abuse and sexual abuse have no place in these stories.",
    ),
    rulings=(
        "The five include your own wolf, and the kin that a pack must have make three the least.",
        "You are at least 18, and every other member is older. The only upper limit is the"
        " service’s own, a million years.",
        "The pack is fixed once made. The tree takes up to 200 more relatives, of any age,"
        " who get no questions or rolls.",
        "Results are rolled, never chosen. A repeated roll stands, and is another occasion.",
        "Members, the questions of a step and the results of a roll are taken in any order. One"
        " command may carry several answers, or several write-ups, on the same subject.",
        "Any entry may be rewritten until the end, which never rolls again. The recap keeps only"
        " the last wording.",
        "The journal may be closed at any time, and is then left unfinished.",
    ),
)
