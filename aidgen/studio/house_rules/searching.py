"""Finding fields of the rules by any words of their names, labels or values."""

from collections.abc import Iterator, Sequence

from aidgen.studio.house_rules.entry_forms import EntryForm
from aidgen.studio.house_rules.figures import Figures
from aidgen.studio.house_rules.rule_fields import RuleField
from aidgen.studio.house_rules.rulebook import Rulebook
from aidgen.studio.house_rules.topics import forms_of, topics


def found_forms(book: Rulebook, wanted: Sequence[str]) -> Iterator[EntryForm]:
    """The fields that have all these words, each once, under the names of their topics and entries."""
    seen: set[str] = set()
    for topic in topics(book):
        for form in forms_of(book, topic):
            title = ": ".join(filter(None, [topic.title, form.title]))
            fields = [each for each in form.fields if each.id not in seen and _has(book, title, each, wanted)]
            seen.update(each.id for each in fields)
            if fields:
                yield EntryForm(form.path, title, fields)


def _has(book: Rulebook, title: str, field: RuleField, wanted: Sequence[str]) -> bool:
    """What it held before counts too, so that it stays while the words are typed out of it."""
    held = f"{book.was(field.path) or ''} {book.value(field.path) or ''}"
    held = Figures(book.rules).shown_wording(held) if "{{" in held else held
    words = f"{title} {field.label} {held}".casefold()
    return all(word in words for word in wanted)
