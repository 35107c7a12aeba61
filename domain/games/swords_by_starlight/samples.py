"""An heir of the tides and an heir of the mirrors. Any line must suit either."""

from domain.core import Samples

SAMPLES: Samples = {
    "house": ("Petrichor", "Invictus"),
    "house_detail": (
        "Its fleets are grown, not built.",
        "It has never forgiven a debt, or mentioned one.",
    ),
    "planet": ("Denevi", "Ceres"),
    "name": ("Lyra", "Cassini"),
    "pronouns": ("she/her", "they/them"),
    "allure": ("a laugh that arrives a moment late", "perfect stillness, and ink on one cuff"),
    "finery": ("a gown of living kelp, still wet", "a coat sewn with one mirror for each debtor"),
    "rumour": (
        "Three engagements, each broken off at swordpoint.",
        "They write the speeches that their family is feared for.",
    ),
    "attraction": (
        "Nobody else here looks as bored as I feel.",
        "They counted the exits, just as I did.",
    ),
    "probe.text": (
        "“Our shipyards are so dull this season. Nothing but night shifts.”",
        "“That business at the Veil was beautifully done. Was it expensive?”",
        "“I am told that the hedge maze is best appreciated by two.”",
        "I turn us under the lanterns, so that I can see who is watching you.",
        "“Your uncle has left early. I do hope that he is well.”",
    ),
    "gain_trust.text": ("I press my signet into your glove. “It opens every door we have.”",),
    "sign": ("Your hand is shaking, and you hate that it is.",),
    "disclosure": ("“I was told to keep you on the floor until midnight. I was not told why.”",),
    "blunder": ("You use the name that only my mother’s spies would know.",),
    "name_assassin.text": ("A page runs through the dancers with red to the elbows.",),
    "terrain": ("overgrown", "abandoned, with the tables still laid"),
    "change": (
        "I have cut off my hair and stopped sleeping.",
        "I give orders now, and people die of them.",
    ),
    "encounter": (
        "I follow a distress call into the old opera house.",
        "I sent that call, and sent my guard away.",
    ),
    "escalate.text": (
        "I use the step that you taught me, with a blade at the end of it.",
        "A lamp goes over, and neither of us looks down.",
        "I back out along the gantry. “Keep up.”",
        "I throw my helmet away, so that you have to see my face.",
        "Overhead, my own ships begin the bombardment that I ordered.",
    ),
    "decisive_strike.text": ("I drop my guard as if to bow, and come up under yours.",),
    "decide_fate.text": ("“You were always half a beat early,” I say, and hold you up.",),
    "explain_miss.text": ("Your sword rings away down the stairs. Mine rests on your collar.",),
    "give_epilogue.text": (
        "The war lasts nine more cycles, and no history of it mentions the opera house.",
        "Every year on Saros, someone pays the orchestra to play one tune to an empty lawn.",
    ),
    "narrate.text": (
        "I hold your gaze a moment longer than is wise.",
        "“My family warned me about you. They were vague on the details.”",
        "I think of what my House would say, and do not step back.",
        "Starlight catches on a clasp at your throat.",
        "“You are not what I was told to expect.”",
        "I breathe out, slowly, so that you will not notice.",
        "Far overhead, a ship crosses the stars.",
        "“Careful. Someone might think that you meant it.”",
    ),
}
