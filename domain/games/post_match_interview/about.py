from domain.core import About

ABOUT = About(
    slug="post-match-interview",
    title="Post-Match Interview",
    authors=("James Mendez Hodes",),
    summary="Reporters put ever stranger questions to an athlete who only wants to go to bed.",
    min_seats=3,
    max_seats=10,
    min_minutes=30,
    max_minutes=60,
    complexity=1,
    genre="sports",
    tone=("funny",),
    format="gmless",
    content_notes=("sports", "surrealism", "improv"),
    keywords=(
        "comedy",
        "sport",
        "football",
        "press conference",
        "improv",
        "party",
        "surreal",
        "timed",
    ),
    first_game=True,
    how_to_play=(
        "Agree on a sport. The athlete gives a name, one detail and a dull outline of the match.",
        "Each reporter prepares four questions in secret. The first is ordinary. The rest let on,"
        " bit by bit, that something bizarre happened, while still asking about the sport. Roll"
        " for an oddity if you need one.",
        "The athlete starts a fifteen-minute timer and calls on one reporter after another."
        " Reword your question as you ask it, to fit what has come out.",
        "The athlete answers as flatly as possible, and may allow a follow-up. Any question may"
        " be passed, with no reason given.",
        "When the questions or the minutes run out, one reporter predicts the next match and"
        " thanks the viewers.",
    ),
    rulings=(
        "The rulebook sets no limit on players. Ours is ten, as 36 questions already overfill the"
        " time.",
        "The last four oddities are numbered 7 to 10 in printed order. A reporter takes one at"
        " most, before writing their questions.",
        "Questions are asked in written order, which stands for rising weirdness. The service"
        " judges no content.",
        "The athlete calls on someone other than the reporter who last asked, unless nobody else"
        " has a prepared question left.",
        "A follow-up is improvised and uses up no prepared question. The athlete may grant up to"
        " 200, one at a time, but none with a pass. One granted on the very last question is"
        " played before the stop.",
        "Passing is unlimited and needs no reason, since it is a safety tool. The question is"
        " used up.",
        "Until a called reporter asks, the athlete may withdraw the call or the follow-up, at no"
        " cost to the reporter.",
        "The timer stops only while the whole table is paused. Once it rings, nothing more is"
        " asked or answered, and an open question is recorded as unanswered.",
    ),
)
