"""Randomness in play comes from the operating system."""

import secrets


class SystemChance:
    def roll(self, faces: int) -> int:
        return secrets.randbelow(faces) + 1

    def new_id(self) -> str:
        return secrets.token_hex(6)
