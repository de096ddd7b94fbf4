"""Lists of parts written in words, as in a spreadsheet's cell: `2x gun 3, rocket 2 ammo 4 "Old Faithful"`."""

import re
from typing import TypeVar

from aidgen import limits
from aidgen.files.mismatch_words import Mismatch
from aidgen.files.scalars import fold, typed_number
from aidgen.fleet.inner_lists import list_fields, without_lists
from aidgen.fleet.part_names import is_marked_as_name, lies_within_name, name_in
from aidgen.fleet.part_players import without_player
from aidgen.fleet.phrase_words import ItemWords, Spelling, Word, in_quotes, items_of
from aidgen.fleet.report import spellings
from aidgen.problems import quoted, suggestion
from aidgen.rules.schema.ships import Catalogue, ChoiceStat, NumberStat, PartField, SwitchStat, TextStat

_Kind = TypeVar("_Kind")
_NUMBER_TIMES_NUMBER = re.compile(r"(\d+) ?[x×*] +(\d+)(?!\S)", re.IGNORECASE)


class Phrase:
    """One part's words. Each step takes those that it understands, and leaves the rest to the next."""

    def __init__(self, text: str, catalogue: Catalogue, gives_hints: bool = True) -> None:
        self.gives_hints = gives_hints  # Off while a spelling is only being tried for another's hint.
        self.catalogue = catalogue
        text, self.player = without_player(text, catalogue)
        self.text, self.lists = without_lists(text, catalogue)
        self.is_name = not catalogue.types  # A part with no type is called by whatever words are left.
        self.item = ItemWords(self.text, self.is_name)
        self.given: dict[str, str] = {}
        self.stats: dict[str, PartField] = dict(catalogue.fields)
        self.type_starts = 0  # The index of its type's first word.

    def read(self) -> dict[str, str]:
        """The keys that the part would have if it were written out. Raises `Mismatch`."""
        if len(self.item.words) > limits.NESTING:
            raise self._unclear("it has too many words")
        for count in self.item.counts:
            self._take_count(count)
        if not self.is_name:
            self._take_type()
        self._take_lists()
        self._take_choices()
        self._take_named_fields()
        self._take_bare_numbers()
        self._take_texts()
        return self.given | self.player

    def _take_count(self, count: Word) -> None:
        between = _NUMBER_TIMES_NUMBER.match(self.text, count.start)
        if between and count.start > 0:
            before, after = self.text[: between.start()], self.text[between.end() :]
            first, second = between.groups()
            ways = [f"{before}{first} x{second}{after}", f"{before}{second} x{first}{after}"]
            raise self._ambiguous(f"either {first} or {second} could be how many there are", ways)
        digits = count.text.strip("xX×* ")
        if self.is_name and count.text.startswith("X "):
            name = self.text[: count.start + 1]
            ways = [f"{digits}x {in_quotes(name)}{self.text[count.end :]}", self._counting(count, digits)]
            raise self._ambiguous("X could be part of the name", ways)
        self._give("count", digits)

    def _take_type(self) -> None:
        types = self.catalogue.types
        found = next(self.item.take_spellings(spellings(types)), None)
        if found is None:
            name = " ".join(word.text for word in self.item.words if word.text.isalpha())
            message = f"{quoted(self.text)} names no known part"
            raise Mismatch(message, suggestion(name, types), "unknown-part")
        self.given["type"], self.type_starts = found.key, found.first
        self.stats |= types[found.key].fields

    def _take_lists(self) -> None:
        """A list with no name before it is the first that the part has yet to be given."""
        fields = list(list_fields(self.stats))
        for named, items in sorted(self.lists, key=lambda each: not each[0]):
            key = named or next((key for key in fields if key not in self.given), "")
            if key not in fields:
                raise self._unclear(f"there is no place for [{items}]")
            self._give(key, items)

    def _take_choices(self) -> None:
        """A choice needs no field's name beside it."""
        for key, stat in self._of_kind(ChoiceStat).items():
            for found in self.item.take_spellings(spellings(stat.choices)):
                self._give(key, found.key)

    def _take_named_fields(self) -> None:
        numbers = self._of_kind(NumberStat)
        known: dict[str, str] = {}
        for key, number_stat in numbers.items():
            known |= dict.fromkeys(map(fold, number_stat.units), key)
        known |= spellings({**numbers, **self._of_kind(SwitchStat)} if self.is_name else self.stats)
        # From the end, so that in `2 dice 4 ammo` the 4 has gone before `dice` looks for its number.
        for found in sorted(self.item.take_spellings(known), reverse=True):
            stat = self.stats[found.key]
            if isinstance(stat, SwitchStat):
                self._give(found.key, "true")
            elif isinstance(stat, NumberStat):
                self._take_number_beside(found)
            elif found.key in list_fields(self.stats):
                raise self._unclear(f"its {found.key} must follow in square brackets")
            elif isinstance(stat, ChoiceStat) and found.key not in self.given:
                message = f"{quoted(self.text)} names no known {found.key}"
                raise Mismatch(message, f"choose from {', '.join(stat.choices)}", "unknown-choice")

    def _take_number_beside(self, field: Spelling) -> None:
        left = self.item.left()
        for index in (field.stop, field.first - 1):
            if index in left and left[index].is_number:
                self._give(field.key, self.item.take(index))
                return
        if not self.is_name:
            raise self._unclear(f"{field.key} has no number")
        self.item.put_back(field)

    def _take_bare_numbers(self) -> None:
        marked, within = [], []  # The numbers in a name: with a word such as "Mk" to say so, and without.
        for index, word in self._bare_numbers():
            if self.is_name and is_marked_as_name(index, self.item):
                marked.append(word)
            elif self.is_name and lies_within_name(word, self.item):
                within.append(word)
            elif self._could_end_the_name(word):
                raise self._name_or_number(word)
            else:
                key = "count" if self._can_only_count(index) else self._field_for(index, word)
                self._give(key, self.item.take(index))
        # "Mk 2" stays in the name only once there is no field that the 2 could fill.
        doubtful = within + marked if self._free_fields() else within
        if doubtful:
            raise self._name_or_number(doubtful[0])

    def _could_end_the_name(self, number: Word) -> bool:
        """Whether a number after a name has no field that asks for it, as in "Red 5" or "Apollo 13 x4".

        Where one does, as a store's count does in "Drones 6", the words have no other whole reading.
        """
        if not self.is_name or not any(word.start < number.start for word in self._words_of_name()):
            return False
        numbers = self._likely_numbers()
        return not any(key in numbers for key in self._free_fields())

    def _words_of_name(self) -> list[Word]:
        return [word for word in self.item.left().values() if not (word.is_number or word.is_quoted)]

    def _bare_numbers(self) -> list[tuple[int, Word]]:
        """Those after the type come first: in `2 gun 3`, the 3 has its field before the 2 is queried."""
        left = self.item.left()
        numbers = [(index, word) for index, word in left.items() if word.is_number]
        after = [(index, word) for index, word in numbers if index >= self.type_starts]
        has_stray_word = any(not (word.is_number or word.is_quoted) for word in left.values())
        if has_stray_word and not self.is_name:
            return after[: len(self._free_fields())]  # In `Mk 2 gun 3`, the 2 is reported with the Mk.
        return after + numbers[: len(numbers) - len(after)]

    def _can_only_count(self, index: int) -> bool:
        """Whether a number stands before a type whose fields all have theirs, as in "4 gun 2 arcs 6"."""
        is_full = self._likely_numbers().keys() <= self.given.keys()
        return index < self.type_starts and is_full and "count" not in (*self.given, *self.stats)

    def _field_for(self, index: int, number: Word) -> str:
        """The field that a number with no name fills."""
        free, numbers = self._free_fields(), self._likely_numbers()
        # "2 gun" could be two guns, or one gun of 2.
        could_be_count = index < self.type_starts and bool(numbers) and "count" not in self.stats
        if free and not could_be_count:
            return free[0]
        unfilled = [key for key in numbers if key not in self.given]
        if not unfilled or "count" in self.given.keys() & self.stats.keys():
            raise self._unclear("it has too many numbers")
        raise self._count_or_field(number, free[:1] or unfilled)

    def _likely_numbers(self) -> dict[str, NumberStat]:
        """The fields that someone could mean by a number with no name."""
        numbers = self._of_kind(NumberStat)
        return {key: stat for key, stat in numbers.items() if not (stat.needs_name and stat.incidental)}

    def _free_fields(self) -> list[str]:
        """What numbers with no name may still fill, in order. A part with no numbers has just its count."""
        numbers = self._likely_numbers()
        kind = self.given.get("type")
        bare = [key for key, stat in numbers.items() if not stat.needs_name or kind in stat.bare_on]
        fields = bare if numbers else ["count"]
        return [key for key in fields if key not in self.given]

    def _take_texts(self) -> None:
        left, free = list(self.item.left().values()), list(self._of_kind(TextStat))
        in_quotation = [word for word in left if word.is_quoted]
        texts = [word.unquoted for word in in_quotation]
        if len(texts) < len(left):
            if not self.is_name:
                loose = " ".join(word.text for word in left if not word.is_quoted)
                raise self._unclear(f"{quoted(loose)} means nothing here")
            texts = self._name_then_texts(in_quotation, len(free))
        if len(texts) > len(free):
            raise self._unclear(f"there is no place for {quoted(texts[-1])}")
        self.given.update(zip(free, texts, strict=False))

    def _name_then_texts(self, in_quotation: list[Word], fields: int) -> list[str]:
        """Where a name is the only text that a part has, any quotes within it belong to it."""
        apart = in_quotation if fields > 1 else []
        return [name_in(self.item, apart), *(word.unquoted for word in apart)]

    def _of_kind(self, kind: type[_Kind]) -> dict[str, _Kind]:
        return {key: stat for key, stat in self.stats.items() if isinstance(stat, kind)}

    def _give(self, key: str, value: str) -> None:
        if key in self.given:
            raise self._unclear(f"it gives the {key} twice")
        self.given[key] = value

    def _unclear(self, why: str) -> Mismatch:
        fields = f"; it can have {', '.join(self.stats)}" if self.stats else ""
        hint = f'put a comma between parts, "quotes" round a name, and x2 for two{fields}'
        return Mismatch(f"cannot read {quoted(self.text)}: {why}", hint)

    def _ambiguous(self, why: str, ways: list[str]) -> Mismatch:
        """The error that offers each of these spellings, bar any that would be refused in its turn."""
        lists = "".join(f" {named} [{items}]" if named else f" [{items}]" for named, items in self.lists)
        lists += "".join(f" {key} {in_quotes(name)}" for key, name in self.player.items())
        sound = [way + lists for way in ways if self.gives_hints and _is_sound(way + lists, self.catalogue)]
        if not sound:
            return self._unclear(why)
        hint = "write " + " or ".join(f"`{way}`" for way in sound)
        if len(sound) < len(ways):
            hint += "; for several, describe one in full and add x2, x3 and so on"
        return Mismatch(f"cannot read {quoted(self.text)}: {why}", hint)

    def _count_or_field(self, number: Word, keys: list[str]) -> Mismatch:
        names = [(self.stats[key].name or key).lower().replace("_", " ") for key in keys]
        ways = [f"{self._without(number)} {name} {number.text}" for name in names]
        fields = f"its {' or '.join(names)}"
        if "count" in self.given:
            return self._ambiguous(f"it does not say that {number.text} is {fields}", ways)
        why = f"{number.text} could be how many there are, or {fields}"
        return self._ambiguous(why, [self._counting(number, number.text), *ways])

    def _name_or_number(self, number: Word) -> Mismatch:
        # The count comes first, since YAML refuses a value that starts with a quote and goes on after it.
        whole = [f"{self.given.get('count', 1)}x", in_quotes(name_in(self.item, []))]
        for key, value in self.given.items():
            if key != "count":
                whole.append(key if isinstance(self.stats[key], SwitchStat) else f"{key} {value}")
        field = next(iter(self._free_fields()), None)
        if field is None and not lies_within_name(number, self.item):
            other = self._without(number)
            why = f"{number.text} could be part of the name, or a number too many"
        elif field is None:
            other = f"{self.text[: number.end]},{self.text[number.end :]}"
            why = f"{number.text} could be part of the name, or end one part before another"
        elif field == "count":
            other = self._counting(number, number.text)
            why = f"{number.text} could be part of the name, or how many there are"
        else:
            other = f"{self._without(number)} {field} {number.text}"
            why = f"{number.text} could be part of the name, or its {field}"
        return self._ambiguous(why, [" ".join(whole), other])

    def _without(self, word: Word) -> str:
        rest = self.item.without([word], " ")
        return " ".join(re.sub(r"\(\s*\)", " ", rest).split()).strip(" :=-")

    def _counting(self, word: Word, count: str) -> str:
        return f"{self._without(word)} x{count}"


def _is_sound(text: str, catalogue: Catalogue) -> bool:
    """Whether these words can be read, as parts that each have the numbers that they need."""
    for item in items_of(text):
        phrase = Phrase(item, catalogue, gives_hints=False)
        try:
            given = {"count": "1"} | phrase.read()
        except Mismatch:
            return False
        numbers = {key: stat for key, stat in phrase.stats.items() if isinstance(stat, NumberStat)}
        if not all(_suits(given.get(key), stat) for key, stat in numbers.items()):
            return False
    return True


def _suits(value: str | None, stat: NumberStat) -> bool:
    """A limit that takes a formula to work out is left for the ship's own check."""
    if value is None:
        return stat.optional or stat.default is not None
    amount = typed_number(value)
    least, most = (typed_number(limit.source) if limit else None for limit in (stat.min, stat.max))
    if amount is None:
        return True
    return (least is None or amount >= least) and (most is None or amount <= most)
