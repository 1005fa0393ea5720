"""The web page on which three people play against the stand-in."""
