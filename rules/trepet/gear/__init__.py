"""Items, the containers that hold them, and the load that a fighter bears."""
