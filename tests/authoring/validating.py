"""Validating YAML against a JSON Schema, as an editor does."""

import json
import re

import yaml
from jsonschema import Draft7Validator


class _Loader(yaml.SafeLoader):
    """Editors read YAML 1.2, where `on` and `no` are words, and there are no dates."""


_Loader.yaml_implicit_resolvers = {
    first: [
        (tag, re.compile("(?i:true|false)$") if tag.endswith("bool") else pattern)
        for tag, pattern in resolvers
        if not tag.endswith("timestamp")
    ]
    for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
}


def faults(schema, text):
    data = json.loads(json.dumps(yaml.load(text, _Loader)))
    return [f"{each.json_path}: {each.message[:200]}" for each in Draft7Validator(schema).iter_errors(data)]


def schema_named_in(file):
    line = re.match(r"# yaml-language-server: \$schema=(.*)\n", file.read_text("utf-8"))
    return json.loads((file.parent / line[1]).read_text("utf-8"))
