"""A GM's files of content. Only `intake` and `problems` run in the server; the rest is the worker's."""
