"""What only the Mini App uses: its shell, its HTML fragments and its WebSocket."""
