"""The next game's fleet: the choices on offer, what they lead to, and making it."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from aidgen.campaign.file_names import next_paths
from aidgen.campaign.next_game import next_game
from aidgen.campaign.outcomes import CampaignOffer, NextGame, ShipOutcome
from aidgen.campaign.requests import ALL
from aidgen.problems import some_of, stop_on_errors
from aidgen.studio.calls import action
from aidgen.studio.folder import ChangedElsewhere
from aidgen.studio.visit import Visit

OfferKind = Literal["refits", "requisitions"]


class OfferRow(NamedTuple):
    """A box to tick. It is `settled` if it would be so without the tick."""

    kind: OfferKind
    value: str
    label: str
    chosen: bool
    settled: bool


class ShipPlan(NamedTuple):
    """What will happen to a ship, and what may be asked for it."""

    outcome: ShipOutcome
    offers: list[OfferRow]


class NextPlan:
    """The next game under the view's choices. Raises `InputError` as `aidgen next` would."""

    def __init__(self, visit: Visit) -> None:
        self.visit, self.fleet = visit, visit.opened.exact_fleet()
        stop_on_errors(self.fleet.problems)
        paths, self.later_files = next_paths(self.fleet, None)
        self.path: Path | None = paths[0] if paths else None
        self.unasked = self._game((), ())
        offers = self.unasked.offers
        self.refits = _still_offered(chosen(visit, "refits"), offers.refits)
        self.requisitions = _still_offered(chosen(visit, "requisitions"), offers.requisitions)
        self.game = self._game(self.refits, self.requisitions)

    def _game(self, refits: tuple[str, ...], requisitions: tuple[str, ...]) -> NextGame:
        """Several files become one, since the studio opens a fleet by one name."""
        theme = self.visit.opened.launch.printing.get("theme")
        return self.visit.opened.once(
            (NextGame, self.path, refits, requisitions),
            lambda: next_game(
                self.fleet,
                self.path,
                refits=refits,
                requisitions=requisitions,
                theme=str(theme) if theme else None,
            ),
        )

    @property
    def ships(self) -> list[ShipPlan]:
        """Those of which there is something to say."""
        offers: dict[str, list[OfferRow]] = {}
        for row, tag in (*self._refit_rows(), *self._requisition_rows()):
            offers.setdefault(tag, []).append(row)
        return [ShipPlan(each, offers.get(each.tag, [])) for each in self.game.ships if each.lines]

    def _refit_rows(self) -> list[tuple[OfferRow, str]]:
        wrecks = {ship.tag for ship in self.unasked.ships if ship.fate == "lost"}
        rows = []
        for value, tag, _ in self.unasked.offers.refits:
            settled = ALL in self.refits and tag not in wrecks
            label = "Salvage and refit" if tag in wrecks else "Refit"
            rows.append((OfferRow("refits", value, label, settled or value in self.refits, settled), tag))
        return rows

    def _requisition_rows(self) -> list[tuple[OfferRow, str]]:
        rows, open_to_choice = [], set(self.unasked.not_requisitioned)
        for offer in self.game.offers.requisitions:
            settled = ALL in self.requisitions or offer not in open_to_choice
            label = f"Requisition: {offer.value.removeprefix(offer.tag + ':')}"
            is_chosen = settled or offer.value in self.requisitions
            rows.append((OfferRow("requisitions", offer.value, label, is_chosen, settled), offer.tag))
        return rows

    @property
    def for_all(self) -> list[OfferRow]:
        """The choices for the whole fleet, where it has more than one of the kind."""
        rows = []
        if len(self.unasked.offers.refits) > 1 or ALL in self.refits:
            rows.append(OfferRow("refits", ALL, "Refit every ship that survived", ALL in self.refits, False))
        if len(self.unasked.not_requisitioned) > 1 or ALL in self.requisitions:
            is_chosen = ALL in self.requisitions
            rows.append(OfferRow("requisitions", ALL, "Requisition every lost part", is_chosen, False))
        return rows

    def quiet(self, fate: str) -> str:
        """The ships of one fate of which there is nothing to say."""
        ships = self.game.ships
        return some_of([f"{each.tag} {each.name}" for each in ships if each.fate == fate and not each.lines])


def chosen(visit: Visit, kind: OfferKind) -> list[str]:
    """The values that the view holds."""
    with suppress(ValueError, TypeError):
        return [str(value) for value in json.loads(visit.view.get(kind, "[]"))]
    return []


def _still_offered(values: list[str], offers: list[CampaignOffer]) -> tuple[str, ...]:
    known = {ALL, *(offer.value for offer in offers)} if offers else set()
    return tuple(value for value in values if value in known)


@action
def choose(visit: Visit, *, kind: OfferKind, offer: str, value: bool) -> None:
    """Ticks or clears one offer. Nothing is written."""
    values = [each for each in chosen(visit, kind) if each != offer] + ([offer] if value else [])
    visit.go(**{kind: json.dumps(values, ensure_ascii=False) if values else None})


@action
def make(visit: Visit) -> None:
    """Saves the next game's fleet beside this one, and opens it."""
    ((path, content, _),) = NextPlan(visit).game.files
    if visit.content(path) is not None:
        raise ChangedElsewhere
    visit.write(path, content)
    visit.view = {"fleet": visit.folder.name_of(path), "tab": "after", "on": "made", "pane": "form"}
    visit.answer["focus"] = "made"
