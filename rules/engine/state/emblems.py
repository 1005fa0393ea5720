"""The emblems that stand for a creature without a portrait. Each is the name of a Lucide icon."""

from typing import Literal

Emblem = Literal[
    "user-round", "sword", "swords", "axe", "hammer", "bow-arrow", "crosshair",
    "shield", "flag", "hand-fist", "crown", "venetian-mask", "hat-glasses", "compass",
    "wand-sparkles", "flask-conical", "moon", "eye", "flame", "droplet", "mountain",
    "leaf", "sprout", "paw-print", "dog", "rat", "bird", "fish",
    "bug", "worm", "angry", "skull", "ghost",
]  # fmt: skip
