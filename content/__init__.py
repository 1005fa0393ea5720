"""The games' data and every message in Russian and English, with the code that reads them."""
