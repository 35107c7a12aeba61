from domain.core import About

ABOUT = About(
    slug="wonders",
    title="Wonders",
    authors=("Alex Flanigan",),
    summary="A band of best friends writes its one great song, and comes apart line by line.",
    min_seats=3,
    max_seats=6,
    min_minutes=30,
    max_minutes=90,
    complexity=2,
    genre="modern",
    tone=("funny",),
    format="gmless",
    content_notes=("arguments", "improvisation", "role-playing challenges"),
    keywords=("comedy", "music", "band", "song", "lyrics", "writing", "voting", "party"),
    how_to_play=(
        "Make a musician with a stage name, an instrument, a truth and a secret Mantra, the"
        " message that you want the song to carry. Your instrument gives you a quirk to play. Then"
        " agree on the band’s name and sound.",
        "Anyone offers the next line, and says whose opinion they want. Back the lines that suit"
        " your Mantra. A line is locked if more than half of the band is for it.",
        "If a line is locked against your vote, or without your being asked, you gain 1 Tension."
        " At 3 you storm out, and come back as a new musician.",
        "The song has 24 lines. You win if a founding member is still there at the end. Then tell"
        " what became of everyone.",
    ),
    rulings=(
        "A majority is of all players, asked or not, and the proposer counts as a yes. You must ask"
        " enough players to reach one.",
        "A player who is not asked cannot vote. The vote waits for everyone who is, so slowness"
        " never costs Tension, but it fails as soon as a majority is out of reach.",
        "A line that fails gives no Tension, and may be offered again.",
        "Quirks are left to the players, except that of keys. Keyboardists who are asked vote"
        " first, in turn order, and their yes must bring new wording. Earlier yeses stand, and the"
        " rest vote on the last wording. The table judges whether a word really changed.",
        "Instruments and truths may repeat within the band.",
        "One line is open at a time, and none while a place in the band is empty. Locked lines"
        " never change.",
        "Tension from the last line counts before the win is judged, and whoever quits then is"
        " not replaced.",
        "Play goes on after the last founder has left.",
        "Hidden Tension can be worked out from the votes, as at a real table. Every Mantra is"
        " shown when the last epilogue is told.",
    ),
)
