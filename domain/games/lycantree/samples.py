"""A hill-farming pack. Write-ups are keyed by what was rolled, and must suit any wolf."""

from domain.core import Samples

SAMPLES: Samples = {
    "you.name": ("Wren",),
    "you.pronouns": ("they/them",),
    "parent.name": ("Maud",),
    "parent.pronouns": ("she/her",),
    "kin.name": ("Ansel", "Rowan", "Hesper"),
    "kin.pronouns": ("he/him", "they/them", "she/her"),
    "add_relative.name": ("Old Gudrun", "Tam Greyback", "Isolde"),
    "add_relative.kinship": ("great-grandmother", "second cousin", "great-aunt"),
    "duty": (
        "Keeps the almanac, and gets everyone indoors in time.",
        "Mends the clothes that we burst out of.",
        "Talks to the police, and to the bank.",
        "Teaches the cubs to stand still.",
        "Goes round at dawn, paying for sheep.",
        "Sits up with whoever is having a bad change.",
        "Knows where everything is buried.",
    ),
    "character": (
        "Once stopped in the middle of a hunt to look at a comet.",
        "Wore a hat through an entire transformation, out of spite.",
        "Sings bass in the chapel choir, and never on a full moon.",
        "Has not spoken to the next valley since a remark made at a wedding.",
        "Carried an orphaned lamb home, and dared us to comment.",
        "Reads the last page of every book first.",
        "Laughed out loud at a vampire.",
    ),
    "trust": (
        "Always eats last. But swore to be home for the thaw, and came in August.",
        "Never repeats a secret, except once, to a priest.",
        "Sleeps across the doorway. On the night of the fire, slept through.",
        "Tells you the worst first. Promised to spare the gamekeeper, and did not.",
        "Bares the throat after every quarrel. Has one apology still owing.",
        "Returns whatever is lent, but lost the key to the cellar and lied.",
        "Comes when called. Once heard the call, and finished the dance first.",
    ),
    "bond": (
        "The eldest of us, for whom the marrow bones are quietly set aside.",
        "Whoever is in disgrace. A plate appears outside their door.",
        "A ferryman who knows nothing, and whose moorings are checked every night.",
        "A twin, long dead, whose grave is kept clear of bracken.",
        "The cubs, who are allowed to win.",
        "An old rival. They groom each other, and complain throughout.",
        "The postmistress, who gets a hare on her step each Friday.",
    ),
    "renown": ("That we keep a bargain to the letter, and can all read.",),
    "mark": ("The railway bends nine miles around our wood, and no engineer can say why.",),
    "laws": (
        "Nobody hunts alone in anger. Nobody shows a human the change, unless a child is lost.",
    ),
    "ambition": ("To buy back the whole hill, field by field, and take down the fences.",),
    "moon": (
        "It came back an hour later, one note lower, and all the milk turned.",
        "It said one word, and the word was a cub’s name, years early.",
    ),
    "den": (
        "Two years’ walk east. It was very small, and still warm.",
        "There is a car park over it now. The scent comes up through the drains.",
    ),
    "hunters": (
        "Six came up the pass. Fog, a loose cairn and patience did the rest.",
        "They were led in circles until they shot at each other’s lanterns.",
    ),
    "enemy_ground": (
        "In the hungry winter, a stag from the Blackmoor lawn, under their windows.",
        "One rabbit, on a dare. The feud lasted sixty years.",
    ),
    "bullet": (
        "It is still in there. It aches before rain, and near churches.",
        "Three days as cold as a step, then a cough, and it rolled across the floor.",
    ),
    "dreams": (
        "A week of ice and mammoths, and waking with a dead language on the tongue.",
        "Someone else’s cubs, in someone else’s snow, missed terribly.",
    ),
    "labyrinth": (
        "By ignoring the walls, and following the smell of our kitchen.",
        "It took one night inside, and eleven years out here.",
    ),
    "hide": (
        "On the floor of a judge’s study. The house burned; the pelt came home.",
        "In a museum, labelled as a bear. We visit on Sundays.",
    ),
    "years": (
        "Nine years on four feet, and came back not knowing the use of a spoon.",
        "The moon asked for a youth, and got it. The muzzle was white at thirty.",
    ),
    "borders": (
        "Forty winters in a shepherd’s hut, so that we never knew there was a danger.",
        "We saw only the tracks, going round and round us like a wedding ring.",
    ),
    "longest_night": (
        "The sun stayed down for nine days. We took turns to remember our names.",
        "We lay in a heap, and whoever was warmest moved to the outside.",
    ),
    "starstone": (
        "It lay cracked in the tarn, and begged us not to mend it.",
        "Something had beaten it before we came. We still wonder what.",
    ),
    "feast": (
        "It is not spoken of. Since then we have all known how to load a gun.",
        "They tasted of fear for their own children. We have not done it again.",
    ),
    "silver": (
        "One spoon, licked daily, for three generations.",
        "We drank from the stream below the mine until it stopped burning.",
    ),
    "first_wolf": (
        "She walked out of the burning barn ahead of us, and the flames made way.",
        "He was smaller than we expected, and he stayed until the fever broke.",
    ),
    "castle": (
        "We went in by the kitchens, for one caged cousin, and left the doors open.",
        "The moat froze at midnight. By one, the baron was up a tree.",
    ),
    "answer": (
        "I will ask it what we are for, and it will have been wondering too.",
        "It will answer in my mother’s voice.",
    ),
    "pilgrimage": (
        "I will carry this book there, and read it aloud to the bones.",
        "I will go last of all of us, and sweep it out.",
    ),
    "openness": (
        "I will put it on a form, under “other”, and the sky will stay up.",
        "I will keep a shop, and close it three nights a month, and say why.",
    ),
    "peace": (
        "I will bring both packs to one table, and make them pass the salt.",
        "I will give back the field that started it.",
    ),
    "deathless": (
        "I will outlast the hill, and somebody will have to remember them all.",
        "Death will call twice, and I will be out running.",
    ),
    "gates": (
        "The tarn will turn white, and I will hold it open until the last cub is through.",
        "Grey grass, black sky, and no fences anywhere.",
    ),
    "revise_entry.text": (
        "I had this from someone who was not there. The truth is quieter, and stays with us.",
        "I have been asked to leave this page for another century.",
        "The diaries disagree, and I love both versions.",
    ),
    "narrate.text": (
        "The diaries smell of woodsmoke and wet dog.",
        "Someone has chewed the corner off this page.",
        "Three nights until the full. My handwriting is getting worse.",
        "I have asked three relatives, and have four answers.",
        "A pressed leaf falls out from between the pages.",
        "The tree creaks, though there is no wind.",
        "Somebody is howling on the hill, mostly for practice.",
        "I sharpen the pencil with my teeth, and go on.",
    ),
}
