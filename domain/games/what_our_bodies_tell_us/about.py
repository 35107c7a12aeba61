from domain.core import About

ABOUT = About(
    slug="what-our-bodies-tell-us",
    title="What Our Bodies Tell Us",
    authors=("Caitlynn Aura Belle",),
    summary="A year among a people of the far north, told in stories and the tattoos they leave.",
    min_seats=1,
    max_seats=5,
    min_minutes=60,
    max_minutes=60,
    complexity=1,
    genre="fantasy",
    tone=("serious",),
    format="gmless",
    content_notes=("drawing on skin", "physical contact"),
    keywords=(
        "tattoos",
        "drawing",
        "art",
        "folklore",
        "seasons",
        "worldbuilding",
        "solo",
        "gentle",
    ),
    how_to_play=(
        "You will draw on one another, so each player first says which parts of the body are off"
        " limits, and what they need to feel at ease. You can change this whenever you like.",
        "In turn, each player gives two facts about the Meskarr or their world.",
        "In each of four seasons, each player tells one short story. The teller picks a place on"
        " their own body, and everyone draws one tattoo there while the story is told.",
        "The teller finishes the story, and the table stops to admire the tattoo. The last story of"
        " winter ends the year.",
    ),
    rulings=(
        "The rulebook’s opening speaks of months, but its procedure counts four seasons. They run"
        " spring, summer, autumn, winter.",
        "Each tattoo is a canvas of its own, named for a part of the body. One part may hold"
        " several. Paper is never off limits, so that anyone can play.",
        "Changing your boundaries needs no vote. Your tattoos on a part that you close move to"
        " paper, strokes and all, and stay there.",
        "No one player settles a tattoo, so a story needs a stroke from its teller and one from"
        " another player. The second is waived if you play alone or all the others decline.",
        "A player who has declined may still change their mind and draw.",
        "Strokes are never erased, and a finished tattoo takes no more.",
        "While a story is open, only its teller narrates. Between stories anyone may.",
        "Story seeds may be reused or changed, and no die is rolled for them.",
        "The year can be cut short if every player agrees.",
    ),
)
