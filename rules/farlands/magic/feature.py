"""What the chapter on magic brings to the game. `COMBAT` lists the actions on cards, among its own."""

from dataclasses import replace

from rules.engine.feature import Feature, PageRoute
from rules.farlands.magic import pages
from rules.farlands.magic.grants import Study, Teach
from rules.farlands.magic.miracles import GrantMiracle, Pray, faith
from rules.farlands.requests import topic

MAGIC = Feature(
    actions=(Pray, GrantMiracle, Study, Teach),
    pages=(PageRoute("spellbook", pages.page, pages.links),),
    extensions=(replace(topic("miracle", GrantMiracle), note=faith), topic("spell", Teach)),
)
