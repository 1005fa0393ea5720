"""What the feature brings to a game."""

from rules.engine.feature import Feature, PageRoute
from rules.features.homebrew import pages
from rules.features.homebrew.actions import AddToBrew, DeleteBrew, DropFromBrew, NewBrew, RestoreBrew, SetBrew
from rules.features.homebrew.entries import HomebrewEntry
from rules.features.homebrew.imports import ApplyParcel, DiscardParcel, PendingImport

HOMEBREW = Feature(
    actions=(NewBrew, SetBrew, AddToBrew, DropFromBrew, DeleteBrew, RestoreBrew, ApplyParcel, DiscardParcel),
    records=(HomebrewEntry, PendingImport),
    pages=(PageRoute(pages.KEY, pages.page, pages.links, section="desk", access="gm_in_private", rank=3),),
)
