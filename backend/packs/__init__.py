"""A GM's content and map files. Only `intake` and `problems` run in the server, the rest in the worker."""
