"""The GM stays in charge: improvised actions, bonuses, pinned numbers, permits and corrections."""
