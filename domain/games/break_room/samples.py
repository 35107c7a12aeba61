"""A long Friday. Any pitch must suit any workplace, incident and action."""

from domain.core import Samples

_NAMES = ("Dot", "Barnaby", "Priya", "Kofi", "Yolanda", "Fergus", "Mei", "Otto")

SAMPLES: Samples = {
    "propose_workplace.own": ("the lost property office of a moon base", "a haunted garden centre"),
    "name": _NAMES,
    "initial": tuple(name[0] for name in _NAMES),
    "statement": (
        "The vending machine takes your money and gives advice.",
        "We have been ‘moving to a new system’ for eleven years.",
        "There is one good chair, and it is never spoken of.",
        "The fridge has its own entry in the risk register.",
        "Our motto is ‘Nearly There’, and it is on the mugs.",
        "The window is a poster of a window.",
        "Overtime is paid in branded pens.",
        "The heating answers only to Greg.",
    ),
    "connect.text": (
        "We were stuck in the goods lift for the whole of induction.",
        "You reversed into my bicycle on your first day.",
        "I have been getting your post since March.",
        "We were both halves of the horse in the staff pantomime.",
        "My aunt still asks after you.",
        "You were my partner for the trust fall.",
        "We failed the fire warden course together.",
        "I drew you in the gift swap, twice.",
    ),
    # The opener has nobody to reply to, so the first line is skipped.
    "connect.reply": (
        "I still have the socks.",
        "And you ate the emergency biscuits.",
        "It was parked very aggressively.",
        "That explains the birthday I never had.",
        "I did all the galloping.",
        "Tell her I am keeping the casserole dish.",
        "I have said I was sorry about the floor.",
        "In fairness, it was a very small fire.",
    ),
    "set_incident.own": ("the sprinklers went off, and it was soup", "head office sent a bard"),
    "pitch.text": (
        "I was nearest when it happened, holding a full tray, and somebody just watched.",
        "I led nine visitors to safety. One wept. Certain people were under the desk.",
        "I know who wedged the fire door open, and I have carried that alone since ten.",
        "I filled in the accident book in triplicate, with a pen that somebody had chewed.",
        "Greg called me his rock, right after he saw what you did to the rota.",
        "My lunch had my name on it. It was all I had left.",
        "I cleaned it up. All of it. With your scarf.",
        "I saw everything, and so did the camera.",
        "My left ear has not stopped ringing, thanks to you.",
        "My goldfish is graduating!",
        "You know what you did!",
        "I left the bath running!",
    ),
    "rebut.text": (
        "I was supervising. It can look a lot like hiding.",
        "Bold words from someone wearing my lanyard.",
        "I was on my break, and I have the crumbs to prove it.",
        "That was my twin!",
    ),
    "clock_out.text": (
        "I shall think of you all from the bath.",
        "The printer is jammed, by the way.",
    ),
    "narrate.text": (
        "The microwave pings. Nobody claims the fish.",
        "Greg’s shadow drifts past the frosted glass.",
        "I stir my tea, very loudly.",
    ),
}
