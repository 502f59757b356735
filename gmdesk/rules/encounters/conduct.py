"""What those who are met do: as the GM knows it, and as the players can see it."""

from typing import NamedTuple

from gmdesk.rules.defcon import Reaction


class Conduct(NamedTuple):
    """One thing to do, phrased to follow "You meet …," whether that is one creature or many.

    `seen` tells no intention, and needs no speech, so that it suits a wolf as well as a watchman.
    It is empty for what is done unseen.
    """

    meant: str
    seen: str


# What they do if their morale holds, by the d4.
CONDUCT = {
    Reaction.FRIENDLY: (
        Conduct("calling out a greeting", "coming up to greet you"),
        Conduct("keen to make small talk", "falling in beside you"),
        Conduct("ready with a compliment", "making a great fuss of you"),
        Conduct("bursting with gossip", "chattering away at you"),
    ),
    Reaction.SUSPICIOUS: (
        Conduct("ducking warily out of sight", ""),
        Conduct("spying on your every move", ""),
        Conduct("wanting to know your business", "looking you up and down"),
        Conduct("complaining about your kind", "grumbling at the sight of you"),
    ),
    Reaction.HOSTILE: (
        Conduct("hurling insults", "snarling at you"),
        Conduct("sending a warning shot your way", "threatening you from a distance"),
        Conduct("shouting at you to keep back", "loudly warning you off"),
        Conduct("barring the way with demands", "barring your way"),
    ),
    Reaction.ATTACK: (
        Conduct("attacking from a distance", "attacking from a distance"),
        Conduct("charging straight at you", "charging straight at you"),
        Conduct("slipping ahead to set an ambush", ""),
        Conduct("advancing steadily to attack", "coming steadily towards you"),
    ),
    Reaction.INDIFFERENT: (Conduct("paying you no heed", "paying you no heed"),) * 4,
}
# What they do if it fails (ours).
CONDUCT_WITHOUT_NERVE = {
    Reaction.ATTACK: Conduct("running off to fetch help against you", "hurrying away"),
    Reaction.HOSTILE: Conduct("glaring at you from a safe distance", "glaring at you from afar"),
    Reaction.SUSPICIOUS: Conduct("hiding at the sight of you", ""),
    Reaction.INDIFFERENT: Conduct("moving off without a second glance", "moving off"),
    Reaction.FRIENDLY: Conduct("hoping that you will speak first", "glancing your way"),
}
