from domain.core import About

ABOUT = About(
    slug="hero-dog-saves-town",
    title="Hero Dog Saves Town",
    authors=("Alex Roberts",),
    summary="Television writers pitch an episode to their star, director and boss, who is a dog.",
    min_seats=3,
    max_seats=10,
    min_minutes=15,
    max_minutes=30,
    complexity=1,
    genre="animals",
    tone=("funny",),
    format="gmless",
    content_notes=("work stress", "wholesome television", "acting like a dog"),
    keywords=("dog", "television", "writers", "party game", "quick", "drawing", "family"),
    first_game=True,
    how_to_play=(
        "One player is the dog, who stars in the show and runs it. Everyone else is a writer.",
        "The episode needs answers to seven questions. Any writer pitches an answer to any open"
        " one, in words, a drawing or both.",
        "The dog accepts or rejects each pitch, and says so as a dog would. An accepted answer goes"
        " on the board and closes its question.",
        "With all seven closed, a writer presents the whole episode. The dog then fires somebody,"
        " who gets to be the dog next time.",
    ),
    rulings=(
        "Hold the barking contest among yourselves. The host says who is the dog, or else it is"
        " the first player. The outcome names the fired writer, for next time.",
        "If the host chooses to start with the last shot, nothing else is pitched until it is"
        " settled.",
        "A writer has one pitch waiting on each question at most, and may try again after every"
        " rejection.",
        "Acceptance is final. Other pitches on that question lapse, and do not count as rejected.",
        "The dog never pitches. It is for the table to see that it keeps to dog noises.",
        "The dog cannot turn down the finished episode. It must fire one writer, and may pick one"
        " who never pitched.",
        "A dog might refuse everything, so all may agree to shelve the episode. Nobody is fired.",
        "The rulebook’s caution about petting and nuzzling is shown at the start.",
    ),
)
