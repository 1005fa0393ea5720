"""The GM's changes to the lists of hazards, blueprints, classes, skills and proficiencies."""
