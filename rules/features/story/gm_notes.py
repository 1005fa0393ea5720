"""Moved to the engine."""

from rules.engine.steps.gm_notes import NoteFrom, ask, divide, has_note, refuse_in

__all__ = ["NoteFrom", "ask", "divide", "has_note", "refuse_in"]
