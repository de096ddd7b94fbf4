"""JSON Schemas of rule, variant and theme files, from the models that read them.

They give editors completion and catch misspelt keys. Only `aidgen check` knows whether the rules work.
"""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from aidgen.authoring.descriptions import descriptions
from aidgen.drawing.theme_file import ThemeFile
from aidgen.files.validation import Model
from aidgen.formulas.values import show
from aidgen.rules.rules import Rules
from aidgen.rules.schema.game import Game, VariantHead

Schema = dict[str, Any]

DIALECT = "http://json-schema.org/draft-07/schema#"  # The latest that every editor reads.
SCALAR: Schema = {"type": ["string", "number", "boolean"]}  # Our readers take any of them as text.
NULL: Schema = {"type": "null"}
DIRECTIVES: dict[str, Schema] = {
    "add": {"type": "boolean", "description": "Must be `true` on a new entry, so that a typo is an error."},
    "before": SCALAR | {"description": "Places or moves the entry before the one with this key."},
    "after": SCALAR | {"description": "Places or moves the entry after the one with this key."},
}
_VALUE = "What a plain entry, such as an option, is set to when it also has `add`, `before` or `after`."


class _AsWritten(GenerateJsonSchema):
    """Describes what people write, where pydantic would describe what the model holds."""

    def str_schema(self, schema: Any) -> Schema:
        return dict(SCALAR)

    def function_before_schema(self, schema: Any) -> Schema:
        inner = super().function_before_schema(schema)
        if inner.get("type") == "array":
            return {"anyOf": [inner, inner["items"]]} if "items" in inner else inner
        return one_or_more(inner) if inner == SCALAR else inner

    def default_schema(self, schema: Any) -> Schema:
        inner, default = self.generate_inner(schema["schema"]), schema.get("default")
        return inner | {"default": default} if isinstance(default, str | int | float) else inner

    def tuple_schema(self, schema: Any) -> Schema:
        made = super().tuple_schema(schema)
        if "prefixItems" in made:
            made["items"] = made.pop("prefixItems")
        return made

    def tagged_union_schema(self, schema: Any) -> Schema:
        return {"anyOf": super().tagged_union_schema(schema)["oneOf"]}

    def dict_schema(self, schema: Any) -> Schema:
        return {key: value for key, value in super().dict_schema(schema).items() if key != "propertyNames"}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> Schema:
        made = super().model_schema(schema)
        for key, text in descriptions(schema["cls"]).items():
            made["properties"][key] = described(made["properties"][key], text)
        return made

    def sort(self, value: Any, parent_key: str | None = None) -> Any:
        return value


def described(schema: Schema, text: str) -> Schema:
    """In this dialect, whatever stands beside a `$ref` is ignored."""
    return {"description": text, **({"allOf": [schema]} if "$ref" in schema else schema)}


def one_or_more(schema: Schema) -> Schema:
    """One such value, or a list of them."""
    return {"anyOf": [schema, {"type": "array", "items": schema}]}


def keys(properties: dict[str, Schema], *required: str) -> Schema:
    """A set of these keys and no others."""
    closed = {"type": "object", "properties": properties, "additionalProperties": False}
    return closed | ({"required": list(required)} if required else {})


def schema_of(model: type[Model]) -> Schema:
    """What may be written for a model, with each key described."""
    made = model.model_json_schema(ref_template="#/definitions/{model}", schema_generator=_AsWritten)
    made["definitions"] = made.pop("$defs", {})
    return made


def document(title: str, schema: Schema) -> Schema:
    """A schema as a whole file."""
    return {"$schema": DIALECT, "title": title} | {key: v for key, v in schema.items() if key != "title"}


def as_bytes(schema: Schema) -> bytes:
    """A schema as it is saved."""
    return (json.dumps(schema, indent=1, ensure_ascii=False) + "\n").encode()


def game_schema() -> Schema:
    """It also serves the files that a game includes, so no section is required."""
    schema = schema_of(Game)
    del schema["required"]
    return document("An aidgen rule file", schema)


def theme_schema() -> Schema:
    """What a theme leaves out comes from the one that it extends."""
    schema = schema_of(ThemeFile)
    for model in (schema, *schema["definitions"].values()):
        model.pop("required", None)
    return document("An aidgen theme", schema)


def variant_schema(rules: Rules | None = None) -> Schema:
    """With a game's rules, it knows that game's options too."""
    schema, head = schema_of(Game), schema_of(VariantHead)
    entries = _entry_models(schema)
    for model in (schema, *schema["definitions"].values()):
        model.pop("required", None)
        for key, field in model["properties"].items():
            if "additionalProperties" in field:
                field["additionalProperties"] = _entry(field["additionalProperties"])
            model["properties"][key] = _removable(field)
    for name in entries:
        schema["definitions"][name]["properties"] |= DIRECTIVES
    del schema["properties"]["include"]
    sections = {key: field for key, field in schema["properties"].items() if key not in head["properties"]}
    schema["properties"] = head["properties"] | sections
    if rules:
        schema |= _with_options(schema["properties"]["options"], rules)
    return document("An aidgen variant", schema | {"required": head["required"]})


def _removable(field: Schema) -> Schema:
    if "anyOf" in field:
        return field if NULL in field["anyOf"] else field | {"anyOf": [*field["anyOf"], NULL]}
    if field.get("type") == "object":
        return field | {"type": ["object", "null"]}
    told = {key: field.pop(key) for key in ("description", "default") if key in field}
    return told | {"anyOf": [field, NULL]}


def _models_in(entry: Any) -> list[str]:
    members = entry.get("anyOf", [entry]) if isinstance(entry, dict) else []
    return [member["$ref"].rpartition("/")[2] for member in members if "$ref" in member]


def _entry_models(schema: Schema) -> set[str]:
    """The models that stand under a name of the author's choosing."""
    models = (schema, *schema["definitions"].values())
    fields = (field for model in models for field in model["properties"].values())
    return {name for field in fields for name in _models_in(field.get("additionalProperties"))}


def _entry(entry: Any) -> Any:
    if not isinstance(entry, dict):
        return entry
    if _models_in(entry):
        return {"anyOf": [*entry.get("anyOf", [entry]), NULL]}
    return {"anyOf": [entry, _directed(entry), NULL]}


def _directed(value: Schema) -> Schema:
    return keys(DIRECTIVES | {"value": described(value, _VALUE)}, "value")


def _with_options(options: Schema, rules: Rules) -> Schema:
    """Names the game's options. Any other must be added, unless a variant that this builds on did so."""
    known = {}
    for name, value in rules.game.options.items():
        kind = {"type": "boolean"} if isinstance(value, bool) else {"type": ["number", "string"]}
        now = str(value).lower() if isinstance(value, bool) else show(value)
        known[name] = {
            "description": f"{rules.label(name)}. Now {now}.",
            "anyOf": [kind, _directed(kind), NULL],
        }
    options["properties"] = known
    new = {"type": "object", "required": ["add"]}
    added = {"properties": dict.fromkeys(known, True), "additionalProperties": new}
    return {"if": {"not": {"required": ["builds_on"]}}, "then": {"properties": {"options": added}}}
