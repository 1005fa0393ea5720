"""Values made from a JSON schema."""

ODD_TEXTS = (
    *("", " ", "x", "0", "-1", "+9999", "=-2", "1e9", "²", "٣", "9" * 900, "A1", "ZZ999", "A1-ZZ99", "0x0"),
    *(
        "<b>",
        "{ $x }",
        "%s",
        "\0",
        "\n\n",
        "'; --",
        "../..",
        "🔥" * 60,
        "ß" * 48,
        "\u202e",
        "1d20",
        "[[1d6]]",
    ),
)
ODD_NUMBERS = (0, -1, 1, 2, 20, 99, 10**9, -(10**9), 2**63, 0.5)
ANY_TYPE = (None, True, [], {}, [[]], {"": None}, *ODD_TEXTS[:4], *ODD_NUMBERS[:3])


def resolved(schema, root):
    while "$ref" in schema:
        path, schema = schema["$ref"].split("/")[1:], root
        for name in path:
            schema = schema[name]
    return schema


def plainest(schema, root):
    """The least that fits."""
    schema = resolved(schema, root)
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return plainest(choices[0], root)
    if "const" in schema or "enum" in schema:
        return schema.get("enum", [schema.get("const")])[0]
    if schema.get("type") == "object":
        return {name: plainest(schema["properties"][name], root) for name in schema.get("required", ())}
    if schema.get("type") == "array":
        return [plainest(schema["items"], root)] * schema.get("minItems", 0)
    return {"integer": schema.get("minimum", 1), "number": 1, "boolean": True}.get(schema.get("type"), "x")


def odd(schema, root, rng, known):
    """Mostly what fits, at its edges; now and then what does not. `known` are texts that mean something."""
    schema = resolved(schema, root)
    if rng.random() < 0.02:
        return rng.choice(ANY_TYPE)
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return odd(rng.choice(choices), root, rng, known)
    if "const" in schema or "enum" in schema:
        return rng.choice(schema.get("enum", [schema.get("const")]))
    match schema.get("type"):
        case "object" if "properties" in schema:
            return {
                name: odd(each, root, rng, known)
                for name, each in schema["properties"].items()
                if name in schema.get("required", ()) or rng.random() < 0.4
            }
        case "object":
            return {rng.choice(["type", *known]): rng.choice(known) for _ in range(rng.randrange(3))}
        case "array":
            return [odd(schema.get("items", {}), root, rng, known) for _ in range(rng.randrange(3))]
        case "integer" | "number":
            return rng.choice([*ODD_NUMBERS, schema.get("minimum", 1), schema.get("maximum", 1)])
        case "boolean":
            return rng.random() < 0.5
        case "null":
            return None
    return rng.choice(known if rng.random() < 0.6 else ODD_TEXTS)
