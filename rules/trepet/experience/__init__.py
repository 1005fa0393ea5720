"""ОО: the GM awards them for deeds, and players spend them."""
