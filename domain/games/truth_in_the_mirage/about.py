from domain.core import About

ABOUT = About(
    slug="truth-in-the-mirage",
    title="Truth in the Mirage",
    authors=("Amr Ammourazz",),
    summary=(
        "The table tells one traveller’s desert crossing, then retells it until its meaning shows."
    ),
    min_seats=2,
    max_seats=6,
    min_minutes=60,
    max_minutes=120,
    complexity=3,
    genre="fantasy",
    tone=("serious",),
    format="gmless",
    content_notes=("traditional storytelling", "analysis", "reinterpretation"),
    keywords=("storytelling", "desert", "myth", "folk tale", "journey", "writing", "reflective"),
    how_to_play=(
        "By turns, answer six questions that make one nameless traveller, shared by all. The"
        " Reader has a few lines to read out at each stage.",
        "By turns, tell the Journey a passage at a time, in the first person. Anyone may chip in."
        " It is finished when all agree.",
        "Each player says what the story means to them, and boils that down to one sentence: their"
        " Heart.",
        "By turns, retell the story to bring out your own Heart: alter, move, add or remove a"
        " passage. Then agree to go round again with new Hearts, or to move on.",
        "Together, describe the one image that the Desert keeps of it all. Each player adds a last"
        " detail from their Heart.",
    ),
    rulings=(
        "The Reader only guides, and plays like any other player.",
        "One turn marker runs through the whole game: each stage opens with the player after the"
        " last to take a turn. Describing the Mirage does not move it.",
        "Any player may propose that the Journey, a retelling or the Mirage is finished, which"
        " needs every other player’s yes. Play waits for the vote, and after a no the same player"
        " is in turn.",
        "The Journey or a retelling can close once every player has had a turn in it, a pass"
        " included, and it holds a passage or an edit. The Mirage needs one contribution. No"
        " prompt closes anything.",
        "Whether Hearts differ enough, and whether the story’s core survives, is for the table to"
        " judge. The referee refuses only to remove the last passage.",
        "One retelling is required, and there may be up to 20. The story holds up to 200 passages,"
        " and so does the Mirage.",
        "Any player may edit any passage. The Gateway answers are fixed, and so is each finished"
        " version.",
        "A final detail belongs to the player’s latest Heart.",
        "The Mirage is painted in words, so there is no canvas.",
    ),
)
