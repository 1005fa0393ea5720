"""The GM's changes to the lists of hazards, classes, skills and proficiencies."""
