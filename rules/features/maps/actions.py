"""The GM keeps a list of maps, takes the party to them, and prepares them off stage."""

from functools import partial

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.names import clean_name, exactly
from rules.engine.language.phrases import Phrase, Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.scene import off_stage, saved_maps
from rules.engine.scene.saved_maps import AnySavedMap
from rules.engine.sight import AnySight
from rules.engine.state.maps import map_title
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step, Sure, confirmation, insist
from rules.engine.steps.conditions import between_fights, in_private
from rules.features.maps import stairs

_ID = "A saved map's id."


def ask_map(sight: AnySight, prompt: str) -> Asking[AnySavedMap]:
    known = {each.id: each for each in saved_maps.listed(sight)}
    if not known:
        raise Irrelevant("no-encounters")
    options = [Option(each.id, each.title, each.summary) for each in known.values()]
    return known[(yield Step("encounter", say(prompt), options, if_unlisted=Refusal("encounter-unknown")))]


def _named(sight: AnySight, name: str) -> AnySavedMap | None:
    return next(
        iter(exactly(name, [(each, saved_maps.spellings(each.name)) for each in saved_maps.listed(sight)])),
        None,
    )


def _tell_gm(play: AnyPlay, code: str, saved: AnySavedMap) -> None:
    with play.secretly():
        play.tell(code, name=saved.title, summary=saved.summary)


class SaveMap(GmAction, type="save_encounter"):
    """Save a copy of this map as it stands, with all that is on it. A name that is taken is overwritten."""

    name: str
    sure: Sure = True

    icon = "save"
    takes_long = True
    menu = "page"
    shelf = "map"
    conditions = (between_fights, in_private)

    def steps(self, sight: AnySight) -> Steps:
        # The chat's buttons take no text, so one of them has a name ready.
        free, overwrite = saved_maps.free_name(sight), say("encounter-overwrite")
        options = [
            Option(free, map_title(free)),
            *(Option(e.name, e.title, overwrite) for e in saved_maps.listed(sight)),
        ]
        name = clean_name((yield Step("name", say("ask-encounter-name"), options, "text")))
        if same := _named(sight, name):
            if same.id != sight.map.id and saved_maps.scenes_on(sight, same.id):
                raise Refusal("map-in-use", name=same.title)
            yield confirmation(say("ask-sure-overwrite", name=same.title))
        else:
            saved_maps.need_room(sight)

        def change(play: AnyPlay) -> None:
            copy = saved_maps.packed(play, same.id if same else play.chance.new_id(), name)
            _tell_gm(play, "encounter-saved", play.keep(copy.but(in_play=copy.id == play.map.id)))

        return change


class GoToMap(GmAction, type="load_encounter"):
    """Take the party to a saved map, and keep the one that it leaves.

    The map that the party is on starts over, as it was when they came or when it was last saved.
    """

    encounter: str = Field(description=_ID)
    sure: Sure = True

    icon = "folder-open"
    takes_long = True
    menu = "page"
    shelf = "map"
    conditions = (off_stage.check_party_can_go,)

    def steps(self, sight: AnySight) -> Steps:
        saved, party = (yield from ask_map(sight, "ask-encounter-load")), off_stage.stage(sight)
        question = "ask-sure-start-over" if saved.id == party.map.id else "ask-sure-load"
        yield confirmation(say(question, name=saved.title))
        return partial(off_stage.take_party, saved=saved)


def why_not_prepare(sight: AnySight, saved: AnySavedMap) -> Phrase | None:
    return say("map-in-use", name=saved.title) if saved_maps.scenes_on(sight, saved.id) else None


class PrepareMap(GmAction, type="prepare_map"):
    """Open a saved map off stage, where the GM's actions change it and no player learns of them."""

    encounter: str = Field(description=_ID)

    icon = "pencil-ruler"
    takes_long = True
    menu = "page"
    shelf = "map"
    conditions = (in_private,)

    def steps(self, sight: AnySight) -> Steps:
        saved = yield from ask_map(sight, "ask-map-prepare")
        insist(why_not_prepare(sight, saved))
        return partial(off_stage.prepare, saved=saved)


def _is_off_stage(sight: AnySight) -> None:
    if not sight.scene.off_stage:
        raise Irrelevant("not-preparing")


class CloseMap(GmAction, type="close_map"):
    """Put away the map that is open off stage, as it stands, and return to the party."""

    icon = "log-out"
    shelf = "maps"
    moments = ("preparing",)
    shortcut = "under_map"
    emphasis = "foremost"
    conditions = (_is_off_stage,)

    def steps(self, sight: AnySight) -> Steps:
        yield from ()

        def change(play: AnyPlay) -> None:
            play.tell("map-closed", name=map_title(play.scene.name))
            off_stage.close(play)

        return change


class RenameMap(GmAction, type="rename_map"):
    """Rename a saved map. Only the GM reads its name."""

    encounter: str = Field(description=_ID)
    name: str

    icon = "pencil"
    menu = "page"
    shelf = "map"

    def steps(self, sight: AnySight) -> Steps:
        saved = yield from ask_map(sight, "ask-map-rename")
        name = clean_name((yield Step("name", say("ask-encounter-name"), accepts="text")))
        if (same := _named(sight, name)) and same.id != saved.id:
            raise Refusal("map-name-taken", name=same.title)

        def change(play: AnyPlay) -> None:
            play.keep(saved.but(name=name))
            for there in saved_maps.scenes_on(play, saved.id):
                if there.scene.off_stage:
                    with play.within(there.scene_id):
                        play.change_scene(name=name)
            with play.secretly():
                play.tell("map-renamed", was=saved.title, name=name)

        return change


class CopyMap(GmAction, type="copy_map"):
    """Copy a saved map as it stands, with all that is on it."""

    encounter: str = Field(description=_ID)

    icon = "copy"
    menu = "page"
    shelf = "map"

    def steps(self, sight: AnySight) -> Steps:
        saved = yield from ask_map(sight, "ask-map-copy")
        saved_maps.need_room(sight)

        def change(play: AnyPlay) -> None:
            name, now = saved_maps.free_name(play, saved.name), saved_maps.as_it_stands(play, saved)
            _tell_gm(play, "encounter-saved", play.keep(now.but(id=play.chance.new_id(), name=name)))

        return change


class DeleteMap(GmAction, type="delete_encounter"):
    """Delete a saved map, and the stairs that lead to it. A group that is on the map stays there."""

    encounter: str = Field(description=_ID)
    sure: Sure = True

    icon = "trash-2"
    shelf = "map"
    menu = "page"

    def steps(self, sight: AnySight) -> Steps:
        saved = yield from ask_map(sight, "ask-encounter-delete")
        yield confirmation(say("ask-sure-remove", name=saved.title))

        def change(play: AnyPlay) -> None:
            off_stage.put_away(play, saved.id)
            play.discard(saved)
            stairs.remove_all_to(play, saved.id)
            _tell_gm(play, "encounter-deleted", saved)

        return change
