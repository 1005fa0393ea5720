"""The Mini App's server: its shell, the JSON API and the WebSocket."""
