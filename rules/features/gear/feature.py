from rules.engine.feature import Feature
from rules.engine.gear.heaps import Heap
from rules.engine.gear.market import Market
from rules.features.gear.loot import Give, Loot, Take
from rules.features.gear.transfers import Hand, Pay, Show, Split, Stash

GEAR = Feature(
    actions=(Take, Hand, Stash, Split, Show, Pay, Loot, Give),
    records=(Heap, Market),
)
