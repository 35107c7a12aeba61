from domain.core import Listed


class Station(Listed):
    PIRATE = "pirate", "a pirate station"
    SPORTS = "sports", "a sports news station"
    COMEDY = "comedy", "a comedy and shock-jock station"
    GOSSIP = "gossip", "a showbiz gossip station"
    CORPORATE = "corporate", "a corporation’s in-house station"
    STUDENT = "student", "a student station"


class Disaster(Listed):
    POWER_CUT = "power_cut", "a sudden power cut"
    REVOLT = "revolt", "a citizens’ revolt"
    ALIENS = "aliens", "aliens"
    ANCIENT_EVIL = "ancient_evil", "an ancient evil, rising"
    WEATHER = "weather", "extreme weather"
    LOCKDOWN = "lockdown", "a government lockdown"


class Category(Listed):
    ROUTINE = "routine", "Daily Routine"
    THREAT = "threat", "Something Threatening"
    CALL = "call", "Call to Action"


class Routine(Listed):
    WEATHER_REPORT = "weather_report", "the weather report"
    SMOKE_BREAK = "smoke_break", "a rooftop smoke break"
    EVENING_NEWS = "evening_news", "the evening news"


class Threat(Listed):
    CREAKING = "creaking", "ominous creaking"
    BROKEN_EQUIPMENT = "broken_equipment"
    FIRE = "fire", "fire"


class CallToAction(Listed):
    FIGHT_BACK = "fight_back"
    HIDE = "hide"
    LOOK_BEHIND_YOU = "look_behind_you"
