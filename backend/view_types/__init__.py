"""The type of every view. A view is worded data that one viewer may see, ready to send as JSON.

`backend.table.views` builds them. The chat, the app, the pictures and the API's description read them.
They use the `TypedDict` of `typing_extensions`, since on Python 3.11 pydantic can describe no other.
"""
