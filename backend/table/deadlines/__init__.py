"""Whom the table waits for and how long: reminders, deadlines, absences and time zones."""
