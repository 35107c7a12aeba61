from domain.core import About

ABOUT = About(
    slug="mythology",
    title="Mythology",
    authors=("Sasha Sienna", "Jonathan Sims"),
    summary="Heroes out of the tarot face trial after trial, in a myth that explains the world.",
    min_seats=1,
    max_seats=10,
    min_minutes=60,
    max_minutes=120,
    complexity=4,
    genre="fantasy",
    tone=("adventurous",),
    format="gmless",
    content_notes=("tarot", "classic myth"),
    keywords=("tarot", "myth", "legend", "gods", "heroes", "solo", "storytelling"),
    how_to_play=(
        "Give the myth a title that promises an answer. Each player makes a hero from two Major"
        " Arcana, with the virtue of one and the flaw of the other.",
        "The first seat tells, from another Major, what spoils the heroes’ peace. Everyone adds a"
        " detail.",
        "One player draws a Minor and poses a trial: swords try wits, wands creativity, cups spirit"
        " and pentacles strength. The next player draws a card to answer it, then poses the next.",
        "An ace answers with a new strength and a ten with defeat. Otherwise look at the picture:"
        " if it echoes one of your hero’s cards you are equal to the trial, and if not, its mood"
        " says how you fare.",
        "A court card is someone met on the road. Tell the meeting, and draw again.",
        "After the third ace or the third ten, finish the round. One last Major inspires the"
        " homecoming.",
    ),
    rulings=(
        "The rulebook allows ten players in one place and seven in another. Ten stands: their"
        " cards, the impetus and the epilogue use exactly the 22 Majors.",
        "The title and the heroes come in any order. The first title given stands.",
        "The first seat tells the impetus, adds the first detail, poses the first trial and answers"
        " the last, so every hero answers equally often. A solo seat poses trials to itself.",
        "An ace or a ten outranks matching imagery. Drawn for a trial, it is an ordinary trial of"
        " its suit.",
        "Aces and tens are counted apart, for the whole table, whether drawn for a trial or an"
        " answer. The close starts once, and its cause never changes.",
        "If the close starts during a trial that the first seat answers, that trial is the last.",
        "A draw that finds no Minors left shuffles the discards, without the open trial’s card. The"
        " impetus card never returns.",
        "Each card comes with a line on what the traditional deck pictures. You judge its mood"
        " and any echo, and may look at any other deck instead.",
    ),
)
