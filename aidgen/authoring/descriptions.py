"""What each key of our files means, for editors and the reference: the docstring under it in its model."""

import ast
import inspect
from functools import cache
from itertools import pairwise
from textwrap import dedent

TYPE = "What kind of entry it is, which decides its other keys."


@cache
def _own(model: type) -> dict[str, str]:
    # pydantic can do this too, but only as each model is defined, which every command would pay for.
    (definition,) = ast.parse(dedent(inspect.getsource(model))).body
    found = {}
    for pair in pairwise(getattr(definition, "body", ())):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                found[name] = " ".join(text.split())
    return found


def descriptions(model: type) -> dict[str, str]:
    """By the key as files spell it. One that has no docstring is missing."""
    found = {"type": TYPE}
    for base in reversed(model.__mro__):
        if base.__module__.startswith("aidgen."):
            found |= _own(base)
    fields = getattr(model, "model_fields", {})
    return {field.alias or name: found[name] for name, field in fields.items() if name in found}
