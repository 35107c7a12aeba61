"""An autumn and a winter. The letters and their enclosures alternate, from Marnie's."""

from domain.core import Samples

SAMPLES: Samples = {
    "own": ("hospitals", "the dog we lost", "who owes money to whom"),
    "welcome_topic.topic": ("bad cooking", "the songs we used to know", "being homesick"),
    "walks": ("The turning back. You always went a little further first.",),
    "staying": ("You think that if you go, somebody will come home and find the house dark.",),
    "oma": ("You bicker like gulls, and each of you saves the other the last biscuit.",),
    "hotel": ("The heating broke. We talked until five, and you tried out your name on me.",),
    "leaving": ("Everyone there had already finished deciding who you were.",),
    "flat": ("One window, facing a wall. You can stir the soup without leaving the bed.",),
    "send_letter.text": (
        "Dear Ridley,\n\nThey have taken the deckchairs in. Oma asks if you are eating, and I say"
        " yes, so please make it true. I hardly notice that you have gone.\n\nMarnie",
        "Marnie,\n\nI am eating magnificently: toast, twice a day. I have dozens of friends. One"
        " of them is the man who mends the lift.\n\nRidley",
        "Dear Ridley,\n\nI have a job at the chandler’s, selling rope to people who own no boats."
        " I walked out to the point on Sunday, and caught myself leaving room on the path."
        "\n\nMarnie",
        "Marnie,\n\nThere was a yellow raincoat in a window, so exactly yours that I said hello"
        " to it. It cost a month’s rent. Consider yourself given it.\n\nRidley",
        "Dear Ridley,\n\nThe storm took the end off the pier, with our bench on it. I am not"
        " upset. It was an uncomfortable bench.\n\nMarnie",
        "Marnie,\n\nSorry this is late. There is a room going on my landing from January. I only"
        " mention it as news.\n\nRidley",
        "Dear Ridley,\n\nJanuary is difficult, because of Oma’s chest. February too. I did look"
        " up the trains, as one might look up the moon.\n\nMarnie",
        "Marnie,\n\nThe room went to a trombonist. I dreamed that the tide came up my street,"
        " and I was so glad, and then I woke.\n\nRidley",
        "Dear Ridley,\n\nThe shop gets busy from now on, so do not worry if I am slow. They have"
        " put in a new bench. I sit at my end.\n\nYours, Marnie",
        "Marnie,\n\nI may be moving, and I do not know the address yet. Keep an eye on the sea"
        " for me. I was happy there more often than I let on.\n\nYours, Ridley",
        "Dear Ridley,\n\nThe deckchairs are out again. That is all, really.\n\nMarnie",
        "Marnie,\n\nI saw a gull today, miles from anywhere. I let it have my lunch.\n\nRidley",
    ),
    "enclosure": (
        "a piece of green sea glass",
        "a tram ticket with a lucky number",
        "six inches of best rope",
        "a yellow button",
        "a splinter with blue paint on it",
        "a railway timetable, unmarked",
        "Oma’s recipe for barley soup",
        "the words of a song, copied from memory",
    ),
    "narrate.text": (
        "The post goes at four, from the box by the lifeboat station.",
        "I have bought far too many stamps.",
        "We said goodbye on the platform as if it were any Tuesday.",
        "I have a new pen, and no idea how to begin.",
        "The train takes most of a day, with the change.",
        "I know the address by heart already.",
        "It is easier to say things to paper.",
        "There is still sand in the pockets of this coat.",
    ),
}
