"""Imports aiogram without building all its models, which takes four seconds and 80 MB.

The models are declared with `defer_build`, but aiogram then rebuilds each one at import, only to hand it the
names of the others. Here those names go where pydantic finds them by itself, when a model is first used.
This leans on how aiogram imports itself, so pyproject.toml holds it to one minor version.
"""

import inspect
import re
import sys
from importlib import import_module
from typing import Any

from pydantic import BaseModel

#: Built at start, since building a model in play would stall every campaign. The first makes the rest quick.
_TYPES = ("Message", "CallbackQuery", "Update", "ErrorEvent", "InlineKeyboardButton", "InlineKeyboardMarkup")
_METHODS = ("SendMessage", "EditMessageText", "SendPhoto", "SendDocument")


def load_aiogram() -> None:
    if "aiogram" in sys.modules:
        return
    names: dict[str, Any] = {}
    put_off: list[type[BaseModel]] = []
    rebuild = vars(BaseModel)["model_rebuild"].__func__

    def put_off_types(model: type[BaseModel], /, **how: Any) -> Any:
        if not (model.__module__.startswith("aiogram.types.") and how.get("_types_namespace")):
            return rebuild(model, **how)
        names.update(how["_types_namespace"])
        return put_off.append(model)

    type.__setattr__(BaseModel, "model_rebuild", classmethod(put_off_types))
    try:
        import_module("aiogram")
    finally:
        type.__setattr__(BaseModel, "model_rebuild", classmethod(rebuild))
    for model in put_off:
        # An inherited field is looked up in the heir's module.
        annotations = str(
            [inspect.get_annotations(base) for base in model.__mro__[: -len(BaseModel.__mro__)]]
        )
        for name in names.keys() & re.findall(r"\w+", annotations):
            vars(sys.modules[model.__module__]).setdefault(name, names[name])
    for module, used in (("aiogram.types", _TYPES), ("aiogram.methods", _METHODS)):
        for name in used:
            getattr(import_module(module), name).model_rebuild()
