"""What pydantic finds wrong with a field, in the reader's own language and without the field's key."""

from pydantic import ValidationError

from rules.engine.language.phrases import Phrase, Refusal, say

_LONGEST_PATH = 60
_PLAIN = {
    "missing": "misfit-missing",
    "extra_forbidden": "misfit-unknown",
    "string_too_short": "misfit-missing",
    "too_short": "misfit-missing",
    "int_type": "misfit-not-whole",
    "int_parsing": "misfit-not-whole",
    "int_from_float": "misfit-not-whole",
    "string_type": "misfit-not-text",
    "literal_error": "misfit-unlisted",
}


def problem(invalid: ValidationError) -> Phrase:
    error = invalid.errors()[0]
    limits = error.get("ctx", {})
    match error["type"]:
        case "string_too_long":
            return say("misfit-too-long", limit=limits["max_length"])
        case "too_long":
            return say("misfit-too-many", limit=limits["max_length"])
        case "greater_than_equal":
            return say("request-field-too-small", least=int(limits["ge"]))
        case "less_than_equal":
            return say("request-field-too-large", most=int(limits["le"]))
    return say(_PLAIN.get(error["type"], "misfit-other"))


def path(invalid: ValidationError) -> str:
    return ".".join(map(str, invalid.errors()[0]["loc"]))[:_LONGEST_PATH]


def refusal(invalid: ValidationError) -> Refusal:
    """The refusal for a request's first faulty field."""
    field, why = path(invalid) or "body", problem(invalid)
    match invalid.errors()[0]["type"]:
        case "missing":
            return Refusal("request-field-missing").at(field)
        case "extra_forbidden":
            return Refusal("request-field-unknown").at(field)
        case "greater_than_equal" | "less_than_equal":
            return Refusal.of(why).at(field)
    return Refusal("request-field-invalid", problem=why).at(field)
