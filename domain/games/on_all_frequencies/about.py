from domain.core import About

ABOUT = About(
    slug="on-all-frequencies",
    title="On All Frequencies",
    authors=("Nathan Blades",),
    summary=(
        "A radio station stays on air through one day of disaster, to the table’s own playlist."
    ),
    min_seats=4,
    max_seats=5,
    min_minutes=60,
    max_minutes=120,
    complexity=3,
    genre="modern",
    tone=("adventurous",),
    format="game_master",
    game_master="DJ",
    content_notes=("apocalypse", "music", "isolation"),
    keywords=("radio", "music", "playlist", "DJ", "disaster", "apocalypse", "improv"),
    how_to_play=(
        "Everyone, the DJ too, brings up to four songs, openly or in secret, and writes three"
        " prompts for the pool. Mixed moods and few lyrics work best. The DJ records the station"
        " and the disaster.",
        "The day runs Morning, Afternoon and Evening. In each, every member of the Crew leads one"
        " scene, in any order.",
        "To lead, draw a prompt, swap it once if you like, and say where you are and with whom."
        " The DJ picks a song, and you are live.",
        "The DJ speaks through the music: a new song, a silence, a question about why the mood"
        " has turned, or a signal to wrap up. The leader ends the scene.",
        "After the Evening, everyone gives one sentence on what becomes of the station and the"
        " world.",
    ),
    rulings=(
        "All three kinds of prompt share one pool, and none is tied to a Segment. Identical"
        " phrases are separate slips.",
        "A prompt may be swapped once a scene, before the framing. The new slip is drawn before"
        " the old one goes back, so the same one cannot return at once.",
        "A seat may bring no songs. A scene opens on a song, or on silence only if the playlist"
        " is empty.",
        "Each seat submits its songs once, and songs may be replayed. A secret song is known to"
        " its submitter and the DJ until it is first played.",
        "The service plays no audio: it records what is on. Cutting a scene stops the music.",
        "The DJ may set the music up to 100 times in one scene.",
        "The wrap signal is a hint, given at most once a scene, and ends nothing. Only the leader"
        " cuts, and only once the scene is live.",
        "A break between Segments lasts until the next prompt is drawn.",
        "All seats may agree to stop early, until the last scene is cut.",
        "The DJ leads no scene, but does give an epilogue. The service does not count sentences.",
        "A scene’s company is picked from the Crew. Anyone else who is there goes in the framing.",
    ),
)
