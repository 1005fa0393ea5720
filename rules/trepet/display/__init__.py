"""Sheets, tokens, inventories and the rules reference, as the chat and the app show them."""
