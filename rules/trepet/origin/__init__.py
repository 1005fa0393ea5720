"""Making a character: the questionnaire, the five life periods, and traits."""
