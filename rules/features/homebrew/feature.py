from rules.engine.feature import Feature, PageRoute
from rules.engine.scene.saved_maps import SavedMap
from rules.features.homebrew import pages
from rules.features.homebrew.actions import (
    AddToEntry,
    DeleteEntry,
    DropFromEntry,
    NewEntry,
    RestoreEntry,
    SetEntryField,
)
from rules.features.homebrew.entries import HomebrewEntry
from rules.features.homebrew.imports import ApplyImport, DiscardImport, PendingImport

HOMEBREW = Feature(
    actions=(
        NewEntry,
        SetEntryField,
        AddToEntry,
        DropFromEntry,
        DeleteEntry,
        RestoreEntry,
        ApplyImport,
        DiscardImport,
    ),
    records=(SavedMap, HomebrewEntry, PendingImport),
    pages=(PageRoute(pages.KEY, pages.page, pages.links, section="desk", access="gm_in_private", rank=3),),
)
