"""The last week of the holidays. Any line must suit any Danger."""

from domain.core import Samples

SAMPLES: Samples = {
    "name": ("Priya", "Dez", "Wren", "Ollie"),
    "looks": (
        "scabbed knees and a borrowed cycling helmet",
        "a cape that used to be a curtain",
        "glasses mended with fuse wire",
        "freckles, and last year’s football shirt",
    ),
    "attitude": (
        "in charge until told otherwise",
        "will do anything for a dare",
        "has read about this",
        "cheerful in all weathers",
    ),
    "ties": (
        "founded the club, and wrote its rules",
        "lives next door, and came through the hedge",
        "met them all in detention",
        "is somebody’s cousin, here until September",
    ),
    "description": (
        "Six pallets and a garage door, at the far end of the orchard.",
        "Behind the railway cutting, under a sign that bans adults.",
        "Half a caravan, and a great deal of rope.",
    ),
    "danger_acts.text": (
        "It steps out of the nettles and asks what you want to be when you are older.",
        "It leans on the wall until the nails begin to squeak.",
        "It calls you in for tea, in your mother’s voice.",
        "It posts next term’s timetable through every gap in the planks.",
        "It tears off the roof and holds it up like a bad report.",
        "It points out, quite kindly, that the Fort is only some wood.",
        "It makes the sun go down an hour early.",
        "It measures you against the doorpost, and tuts.",
        "It hammers on the wall like a teacher on a desk.",
        "It starts packing your things into labelled boxes.",
        "It circles the Fort, a little closer each time.",
    ),
    "kid_acts.text": (
        "I pull the rope that we agreed nobody would ever pull.",
        "I demand the password, and I keep on demanding it.",
        "I empty the whole jar of marbles down the ramp.",
        "I start the club song, and the others join in.",
        "I remember what worked in a comic once, and try that.",
        "I shut my eyes and charge with the dustbin lid.",
        "I let fly with everything in my pockets.",
        "I tell it that it is not invited, and my voice only wobbles once.",
        "I rig the bucket over the door.",
        "I climb up top, where it cannot ignore me.",
        "I cross my fingers and call a do-over.",
    ),
    "narrate.text": (
        "Somewhere a long way off, an ice-cream van is playing.",
        "“Nobody is going home,” I say. “It is not even dark.”",
        "We share out the last of the lemonade.",
        "I check that the password is still the password.",
        "My knee has started bleeding again, which is quite impressive.",
        "The grass smells hot.",
        "I have a plan, but it needs a much longer plank.",
        "Somebody’s mum is calling, three gardens away. Not mine.",
    ),
}
