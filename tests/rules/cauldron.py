"""Writes homebrew through the GM's own actions."""

from rules.features.homebrew.entries import HomebrewEntry, entries_of


class Cauldron:
    def __init__(self, game, entry=""):
        self.game, self.id = game, entry

    @property
    def record(self):
        return self.game.sight().record(HomebrewEntry, self.id)

    @property
    def key(self):
        return self.record.entry

    def new(self, kind, name, like=""):
        self.game.act("brew", kind=kind, name=name, like=like)
        return Cauldron(self.game, entries_of(self.game.world)[-1].id)

    def set(self, **fields):
        for field, value in fields.items():
            self.game.act("brew_set", entry=self.id, field=field.replace("__", "."), value=value)
        return self

    def add(self, field, value="", amount=""):
        self.game.act("brew_add", entry=self.id, field=field, value=value, amount=str(amount))
        return self

    def drop(self, field, place=""):
        self.game.act("brew_drop", entry=self.id, field=field, place=str(place))
        return self

    def delete(self):
        self.game.act("brew_delete", entry=self.id)

    def refused(self, field, value):
        return self.game.refused("brew_set", entry=self.id, field=field, value=value)
