"""The emoji that stands for a creature, alike in a roster and on the keypad."""


def of_creature(side: str, *, down: bool, dead: bool) -> str:
    if dead:
        return "💀"
    if down:
        return "💤"
    return "🔵" if side == "party" else "🔴"
