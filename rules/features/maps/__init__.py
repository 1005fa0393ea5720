"""The campaign's saved maps, and the stairs between them."""
