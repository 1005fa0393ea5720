"""The shapes in which a game shows sheets, inventories and pages, for the chat and the app to draw."""
