from domain.core import About

ABOUT = About(
    slug="heartbeats",
    title="Heartbeats",
    authors=("Keith Baker", "Jenn Ellis"),
    summary=(
        "One episode of a hospital melodrama, in which everyone is both a doctor and a patient."
    ),
    min_seats=3,
    max_seats=5,
    min_minutes=60,
    max_minutes=120,
    complexity=2,
    genre="modern",
    tone=("funny",),
    format="gmless",
    content_notes=("melodrama", "absurdism", "goofs"),
    keywords=("hospital", "doctors", "soap opera", "television", "comedy", "romance", "cards"),
    first_game=True,
    how_to_play=(
        "Each player makes a doctor, tied to the doctor on their left, and then makes that doctor’s"
        " patient. Pick from the lists, draw a card for an idea, or make something up.",
        "So you have two storylines: your relationship, played with the player on your left, and"
        " your patient, played by the player on your right.",
        "On your turn, pick one and set the scene. A card is turned up: red goes your way and"
        " black does not. A court card adds a twist or an emergency. Play it out, with cameos and"
        " beeping from the others, and cut.",
        "A storyline keeps its cards, and court cards count nothing. When they add up to 10 it"
        " ends: well if red is ahead, and in tragedy if black is.",
        "After four scenes each, everyone may give a glimpse of next week’s episode.",
    ),
    rulings=(
        "An ace counts 1.",
        "A court card keeps the direction of its colour, uses up the scene and is not replaced.",
        "If red and black are level when a storyline ends, the card just drawn decides.",
        "A finished storyline cannot be picked while your other one is open. With both finished,"
        " you play out your four scenes as aftermaths, whose cards guide the scene and change no"
        " result.",
        "Each seat may draw once for each column of ideas, and is not bound by the card. A"
        " specialty, trait or relationship that is left out is taken from that card, which is"
        " drawn then if need be. A twist that is left out means no twist.",
        "Cards drawn for ideas are shuffled back before the first scene. Doctors may share a"
        " specialty or a trait.",
        "A storyline belongs to the seat that drives it. Appearing in a neighbour’s scene adds no"
        " card and uses none of your four scenes.",
    ),
)
