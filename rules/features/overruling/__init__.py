"""The GM stays in charge: improvised actions, bonuses, waivers and corrections."""
