"""Finding damaged rows of a campaign, playing on without them, and mending them."""
