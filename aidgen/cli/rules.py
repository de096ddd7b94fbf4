"""`aidgen rules`."""

from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from aidgen.cli import options
from aidgen.cli.console import show_json, show_problems
from aidgen.cli.tables import heading, paragraph, table

if TYPE_CHECKING:
    from aidgen.rules.rules import Rules

_STANDINGS = (
    "rule: stated by the author. fan: from a fan's tool or wiki. ruling: our choice where sources are silent."
)


@click.command()
@click.argument("game", required=False)
@options.variants
@click.option("--full", is_flag=True, help="With variants: all the rules, and not only what changes.")
@options.as_json
def rules(game: str | None, variants: tuple[str, ...], full: bool, as_json: bool) -> None:
    """List the games, show one's rules, or show what variants change.

    GAME is a built-in name, a game's folder or file, or a variant or fleet file that names its game.
    """
    from aidgen.explain.digest import catalogue, digest

    if game is None and not variants:
        if as_json:
            show_json({"games": catalogue()})
        else:
            _show_games(catalogue())
    elif as_json:
        show_json(digest(_loaded(game, variants)))
    else:
        _show_game(digest(_loaded(game, variants)), full)


def _loaded(game: str | None, variants: tuple[str, ...]) -> "Rules":
    from aidgen.api import loading
    from aidgen.files.workspace import DiskWorkspace
    from aidgen.rules.loading import Named, find_game

    if game:
        find_game(DiskWorkspace(), Named(game))  # A word that is no file is most likely meant as a game.
    fleet = loading.load(
        game or _first_file(variants), variants=variants, allow_illegal=True, needs_ships=False
    )
    show_problems([problem for problem in fleet.problems if not problem.ship])
    return fleet.rules


def _show_game(told: dict[str, Any], full: bool) -> None:
    click.secho(" + ".join([told["name"], *(each["name"] for each in told["in_force"])]), bold=True)
    paragraph(told["about"])
    _show_changes(told)
    if full or not told["in_force"]:
        _show_rules(told)


def _first_file(variants: tuple[str, ...]) -> str:
    if not Path(variants[0]).suffix:
        raise click.UsageError(
            f"name the game that {variants[0]} is for, as in `aidgen rules GAME --variant NAME`"
        )
    return variants[0]


def _show_variants(variants: list[dict[str, str]]) -> None:
    if variants:
        table([], ([f"--variant {each['key']}", each["why"] or each["name"]] for each in variants))


def _show_games(games: list[dict[str, Any]]) -> None:
    click.echo("Show a game with `aidgen rules GAME`, and what a variant changes by adding `--variant NAME`.")
    for game in games:
        heading(f"{game['key']}: {game['name']}")
        paragraph(game["about"], "  ")
        _show_variants(game["variants"])


def _show_changes(told: dict[str, Any]) -> None:
    for variant in told["in_force"]:
        heading(variant["name"])
        paragraph(f"{variant['why']} {variant['credits']}".strip(), "  ")
        changes = [change for change in told["changes"] if change["variant"] == variant["name"]]
        if not changes:
            paragraph("It changes nothing in these rules.", "  ")
        for kind, what in (("rule", "Rule"), ("paper", "On paper")):
            rows = [[each["subject"], each["old"], each["new"]] for each in changes if each["kind"] == kind]
            if rows:
                click.echo()
                table([what, "Was", "Now"], rows)


def _show_rules(told: dict[str, Any]) -> None:
    from aidgen.markup import marked

    for topic, entries in groupby(told["rules"], lambda entry: entry["topic"]):
        heading(topic)
        rows = (
            [" " * (len(e["path"]) - 2) + marked(e["name"], e["changed"]), _key(e["path"]), e["rule"]]
            for e in entries
        )
        table([], rows)
    if told["rulings"]:
        heading("Rulings")
        table([], ([ruling["standing"], ruling["text"]] for ruling in told["rulings"]))
        paragraph(_STANDINGS, "  ", dim=True)
    if told["variants"]:
        heading("Variants")
        _show_variants(told["variants"])
    if told["credits"]:
        heading("Credits")
        paragraph(told["credits"], "  ")


def _key(path: list[str]) -> str:
    """The last two keys by which a variant reaches an entry."""
    return " > ".join(path[-2:])
