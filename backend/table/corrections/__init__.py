"""Going back to an old entry: correcting it, overruling its rolls, rolling back to it, taking it back."""
