"""One long week underground. Any line must suit any scientist."""

from domain.core import Samples

SAMPLES: Samples = {
    "name": ("Dr Okafor", "Dr Lindqvist", "Dr Reyes", "Dr Abara", "Dr Whitlock"),
    "frame_scene.text": (
        "Monday, the lift. Your badge has expired, and the office that renews it is past the lift.",
        "The lab. The cube weighs four grams more than yesterday, and there is a form for that.",
        "The canteen. Hot food has been replaced by a survey about hot food.",
        "The only outside telephone. It is home. A guard is taking notes.",
        "A senator would like to hold the cube, and has been eating ribs.",
        "Your appraisal. You are not cleared to hear your objectives.",
        "The dormitory, at three. A stranger is unpacking a drum kit.",
        "Dr Lee is presenting your results, and getting a better response.",
        "Safety training, hour six. The video has to be restarted if anybody blinks.",
        "Friday, the airstrip. The plane left early, to avoid delays.",
        "The cube is missing. It is found holding a door open.",
    ),
    "mark_stress.text": (
        "I say “no problem” in a voice that I do not recognise.",
        "My eyelid starts up again.",
        "I snap a pencil, and have to sign for another.",
        "I check the smoke alarm for microphones. There are two.",
        "I read the same sentence nine times.",
        "I laugh for slightly too long.",
        "I go and stand in the supply cupboard.",
        "I draft an email that is only the word “why”.",
        "I catch myself whispering to the cube.",
        "I eat a whole sleeve of crackers without breathing.",
        "I work out how many Mondays are left.",
    ),
    "quit_job.text": (
        "I feed my badge into the centrifuge, and walk into the desert in my socks.",
        "I resign over the public address system, with footnotes.",
        "I post myself out in a crate marked as samples.",
        "I say that I am going for coffee, and buy a bakery in Oregon.",
        "I tell the cube what I think of it, and take the director’s golf cart.",
    ),
    "recall_scientist.text": (
        "Your desk, Monday. A man from Legal has flagged clause 90, and mentions the Arctic site.",
        "You are in a meeting, apparently chairing it. Item one is how binding your contract is.",
        "The lift doors open. “People at Object Lima would kill for your job,” says the guard.",
        "You wake in the dormitory. Your contract is on the pillow, with a mint.",
    ),
    "how": (
        "Getting a clearance so high that nobody is allowed to know where to send the plane.",
        "Listing the whole staff as surplus equipment, and bidding for it at auction.",
        "Asking the cube, politely, which nobody had tried.",
    ),
    "narrate.text": (
        "The strip light over the door has started ticking.",
        "“Have you got a minute? It will only take the afternoon.”",
        "The cube does nothing, pointedly.",
        "Somebody has labelled the milk as classified.",
        "Dr Pondo is coming down the corridor with two coffees.",
        "The air conditioning changes key.",
        "A notice has gone up about the number of notices.",
        "Far down the tunnel, a printer begins to grind.",
    ),
}
