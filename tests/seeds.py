"""CI runs the first seed of each random test. `scripts/soak` sets SEEDS to run more."""

import os

SEEDS = range(1, 1 + int(os.environ.get("SEEDS", "1")))
