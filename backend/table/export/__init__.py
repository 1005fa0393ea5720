"""A campaign's export: one file with its state, log and pictures. docs/play/export.md gives the format."""
