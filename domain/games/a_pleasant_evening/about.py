from domain.core import About

ABOUT = About(
    slug="a-pleasant-evening",
    title="A Pleasant Evening",
    authors=("Jordan Shiveley",),
    summary="Friends fight for six hours to stop a quiet night in from becoming a party, or a nap.",
    min_seats=3,
    max_seats=6,
    min_minutes=120,
    max_minutes=180,
    complexity=1,
    genre="modern",
    tone=("funny",),
    format="gmless",
    content_notes=("surreal oddness", "likely failure"),
    keywords=("comedy", "party", "cosy", "silly", "friends", "light"),
    first_game=True,
    how_to_play=(
        "The evening has six hours, from 6 p.m. to midnight. Each has its own Host, who opens it"
        " with something that might liven things up or send everyone to sleep.",
        "The referee rolls a die for each other player. On 5 or 6, that guest is close to the"
        " event.",
        "Talk over what to do. The Host writes down the plan, its best and worst case, and a job"
        " for every player.",
        "The referee rolls a die for everyone, with 1 added for being close. If most players reach"
        " 5, the hour is a plus. If not, it is a minus.",
        "Tell together how it turns out. The Host closes the hour, and the next seat takes over.",
        "At midnight, a majority of pluses means that you all dozed off, and a majority of minuses"
        " that it was a party. Only three of each makes a pleasant evening.",
    ),
    rulings=(
        "An hour is a minus when half of the seats or fewer succeed. The rulebook counts the low"
        " rolls there, which would give some hours two marks and some none.",
        "The Host rolls, and counts as a guest. So 3, 4, 5 and 6 seats need 2, 3, 3 and 4"
        " successes.",
        "A close guest’s 6 makes 7, which succeeds.",
        "The Host is never close to the event, and closeness lasts for one hour.",
        "If nobody is close, everyone still has a role and rolls, with no bonus.",
        "Hosting goes by seat order in place of age, and comes round again. The Host of an hour"
        " need not be the person who opened the session.",
        "Which way an event leans is colour: a plan that works is always a plus. Nobody may reroll"
        " or fail on purpose to balance the Clock.",
        "All six hours are played, even when the outcome is already certain.",
    ),
)
