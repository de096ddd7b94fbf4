"""What the user named on the command line, and the switches on the page that are laid over it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from aidgen.api.file_roles import sort_files
from aidgen.api.loading import examined
from aidgen.files import builtin
from aidgen.files.sizes import PAPERS
from aidgen.files.workspace import Workspace
from aidgen.fleet.model import Fleet
from aidgen.print_options import PrintOptions
from aidgen.problems import InputError, Place, errors, refusal
from aidgen.rules.loading import read_variant, variants_of
from aidgen.rules.rules import Rules

AS_GIVEN = ""  # The choice that leaves an option as the files and the command line have it.
Choices = Mapping[str, str | bool]


@dataclass(frozen=True)
class Request:
    """What the user gave on the command line."""

    files: Sequence[Path]
    game: str | None = None
    variants: Sequence[str] = ()
    allow_illegal: bool = False
    encoding: str | None = None
    printing: Mapping[str, object] = field(default_factory=dict)


class Offer(NamedTuple):
    """A variant that can be switched. The page knows it by its key alone, never by its path."""

    file: Path
    title: str
    why: str
    given: bool
    needed_by: str = ""  # A variant in force that builds on this one.


def _key(file: Path) -> str:
    return "variant-" + sha256(bytes(file.resolve())).hexdigest()[:12]


def _offers(rules: Rules) -> dict[str, Offer]:
    """The variants that were named, in their order, and then the game's others."""
    offers = {_key(v.file): Offer(v.file.resolve(), v.head.name, v.head.why, True) for v in rules.variants}
    for file in variants_of(rules.workspace, rules.file).values():
        try:
            head = read_variant(rules.workspace, file).head
            offers.setdefault(_key(file), Offer(file.resolve(), head.name, head.why, False))
        except InputError:  # It stops nothing until it is switched on.
            offers.setdefault(_key(file), Offer(file.resolve(), file.stem, "This file has problems.", False))
    return offers


def _with_needs(offers: dict[str, Offer], rules: Rules) -> dict[str, Offer]:
    """Notes each variant that one in force builds on, since it cannot be switched off."""
    needed_by: dict[str, str] = {}
    for variant in rules.variants:
        needed_by |= dict.fromkeys(map(_key, variant.bases), variant.head.name)
    return {key: offer._replace(needed_by=needed_by.get(key, "")) for key, offer in offers.items()}


class Switches:
    """The variants, themes and papers that the page offers."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.offers: dict[str, Offer] = {}
        self.menus = {
            "theme": {name: name.replace("-", " ").capitalize() for name in builtin.themes()},
            "paper": {name: name.capitalize() for name in PAPERS},
        }
        self.given = dict.fromkeys(self.menus, "")

    def allows(self, name: str, value: object) -> bool:
        """Whether the page was offered this switch, with this value."""
        if name in self.menus:
            return isinstance(value, str) and (value == AS_GIVEN or value in self.menus[name])
        return name in self.offers and isinstance(value, bool)

    def fleet(self, workspace: Workspace, choices: Choices) -> Fleet:
        """The fleet under the chosen variants. Its problems may hold errors."""
        asked = self.request
        fleet = examined(
            workspace,
            asked.files,
            asked.game,
            asked.variants,
            asked.allow_illegal,
            asked.encoding,
            print_options=self._options(choices),
        )
        if not fleet.files and not errors(fleet.problems):
            hint = "name a fleet file as well; `aidgen new GAME` writes one"
            raise refusal(Place(str(asked.files[0])), "no-ships", "there are no ships to show", hint)
        offers = self.offers = _offers(fleet.rules)
        given = [offer.file for offer in offers.values() if offer.given]
        wanted = [offer.file for key, offer in offers.items() if choices.get(key, offer.given)]
        if fleet.files and wanted != given:
            fleet = self._under(wanted, fleet.rules, choices)
        self.offers = _with_needs(offers, fleet.rules)
        return fleet

    def _under(self, variants: Sequence[Path], rules: Rules, choices: Choices) -> Fleet:
        asked, game = self.request, rules.file.absolute()
        ships = sort_files(rules.workspace, asked.files)["fleet"]
        return examined(
            rules.workspace,
            ships,
            game,
            variants,
            asked.allow_illegal,
            asked.encoding,
            file_variants=False,
            print_options=self._options(choices),
        )

    def _options(self, choices: Choices) -> dict[str, object]:
        chosen = {name: choices[name] for name in self.menus if choices.get(name)}
        return {**self.request.printing, **chosen, "format": "pdf"}

    def settings(self, fleet: Fleet, choices: Choices) -> PrintOptions:
        """The print options, with the chosen theme and paper."""
        given = PrintOptions.of(fleet.print, self.request.printing)
        self.given = {"theme": Path(given.theme).name, "paper": given.paper_name}
        return PrintOptions.of(fleet.print, self._options(choices))

    def described(self, choices: Choices) -> dict[str, object]:
        """The switches as the page shows them."""
        variants = [
            {
                "key": key,
                "title": offer.title,
                "note": f"{offer.needed_by} builds on this." if offer.needed_by else offer.why,
                "on": bool(offer.needed_by or choices.get(key, offer.given)),
                "fixed": bool(offer.needed_by),
            }
            for key, offer in self.offers.items()
        ]
        menus = {
            name: {
                "chosen": choices.get(name, AS_GIVEN),
                "options": [(AS_GIVEN, f"As given: {self.given[name]}".rstrip(": ")), *options.items()],
            }
            for name, options in self.menus.items()
        }
        return {"variants": variants, "menus": menus}
