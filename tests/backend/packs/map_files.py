"""Small map files, as the two programs write them."""

import base64
import io
import json

from PIL import Image


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def picture(size=(160, 120), form="PNG"):
    Image.new("RGB", size, "#806040").save(output := io.BytesIO(), form)
    return base64.b64encode(output.getvalue()).decode()


def vtt(**changes):
    """Eight cells by six, parted by a wall between D and E with a door in row 3."""
    file = {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 8, "y": 6}, "pixels_per_grid": 20},
        "line_of_sight": [points((4, 0), (4, 2)), points((4, 3), (4, 6))],
        "portals": [{"bounds": points((4, 2), (4, 3)), "closed": True}],
        "lights": [{"position": {"x": 6.4, "y": 1.7}, "range": 3.6}],
        "environment": {"ambient_light": "ff101010"},
        "image": picture(),
    }
    return json.dumps(file | changes).encode()


def dungeon(**changes):
    """From the way in: a hall, a door, a flooded room, a secret door and stairs, all in row 3."""
    doors = ((0, 3), (4, 1), (8, 6), (10, 8))
    rooms = [{"x": x, "y": -1, "w": 3, "h": 3} for x in (1, 5)]
    file = {
        "title": "Tomb of Ash",
        "story": "Nobody has come back.",
        "rects": [*rooms, *({"x": x, "y": 0, "w": 1, "h": 1} for x in (0, 4, 8, 9, 10))],
        "doors": [{"x": x, "y": 0, "dir": {"x": 1, "y": 0}, "type": kind} for x, kind in doors],
        "notes": [{"text": "A chest holds gems.", "ref": "1", "pos": {"x": 6.5, "y": -0.5}}],
        "columns": [],
        "water": points((7, 1), (8, 1)),
    }
    return json.dumps(file | changes).encode()
