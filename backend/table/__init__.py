"""The one path for every change: authorise, let the rules decide, commit, then tell each viewer."""
