"""Starting and ending fights and turns, and answering what a fight waits for."""
