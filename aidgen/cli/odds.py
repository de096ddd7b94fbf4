"""`aidgen odds`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from aidgen.cli import options
from aidgen.cli.console import show_changes, show_json, show_problems
from aidgen.cli.tables import heading, paragraph, table

if TYPE_CHECKING:
    from aidgen.odds.model import Odds, Topic


def _settings(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, Any]:
    from aidgen.files.scalars import number

    settings: dict[str, Any] = {}
    for text in given:
        name, _sign, value = text.partition("=")
        if not name or not value:
            raise click.BadParameter(f"{text!r} is not NAME=VALUE, such as steps=5")
        figure = number(value)
        settings[name.strip()] = value.strip() if figure is None else figure
    return settings


@click.command()
@options.files
@options.game
@options.variants
@click.option("--attacker", metavar="SHIP", help="Fire this ship's weapons at each enemy. A name or a tag.")
@click.option(
    "--set",
    "settings",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_settings,
    help="Change one of the questions' settings, such as steps=5. Repeatable.",
)
@options.allow_illegal
@options.encoding
@options.as_json
@click.option(
    "-o", "--output", metavar="DIR", type=click.Path(path_type=Path), help="Also write odds.pdf, with charts."
)
@options.printing("paper", "theme")
def odds(
    files: tuple[Path, ...],
    game: str | None,
    variants: tuple[str, ...],
    attacker: str | None,
    settings: dict[str, Any],
    allow_illegal: bool,
    encoding: str | None,
    as_json: bool,
    output: Path | None,
    **printing: Any,
) -> None:
    """Odds for the ships, core rules beside the variants.

    A game or a variant alone answers the questions that need no ship.
    """
    from aidgen.api import loading
    from aidgen.fleet.picking import ship_in_play
    from aidgen.odds.compare import compare
    from aidgen.odds.document import document

    fleet = loading.load(
        *files,
        game=game,
        variants=variants,
        allow_illegal=allow_illegal,
        encoding=encoding,
        needs_ships=attacker is not None,
        print_options=printing,
    )
    show_problems(fleet.problems)
    found = compare(fleet, settings, None if attacker is None else ship_in_play(fleet, attacker))
    changes = None
    if output:
        from aidgen.api.odds_pdf import write_odds

        changes = write_odds(found, fleet, output, **printing)
    if as_json:
        show_json(document(found))
    else:
        _show(found, bool(fleet.ships))
    if changes:
        click.echo(f"\nWrote {changes.files[0]}", err=as_json)
        show_changes(changes, err=as_json)


def _show(found: "Odds", has_ships: bool) -> None:
    click.secho(f"{found.game}: {' beside '.join(found.rule_sets)}", bold=True)
    if found.attacker and not found.topics:
        paragraph(
            "These rules have no attacks. Add a question of `type: attack` under `odds:` in the rule file."
        )
    elif not (found.topics or found.has_attacks):
        paragraph("These rules ask no questions. Add some under `odds:` in the rule file.")
    elif found.attacker:
        paragraph(f"Attacks by {found.attacker}")
    for topic in found.topics:
        _show_topic(found, topic, has_ships)
    if found.has_attacks and not found.attacker:
        click.echo()
        paragraph("To fire one ship's own weapons at each of its enemies, add --attacker SHIP.")


def _show_topic(found: "Odds", topic: "Topic", has_ships: bool) -> None:
    from aidgen.formulas.values import show
    from aidgen.odds.document import tabulated

    heading(topic.title)
    paragraph(topic.note, "  ")
    if not topic.cases:
        paragraph("It applies to none of these ships." if has_ships else "It needs a fleet file.", "  ")
    for case in topic.cases:
        click.echo()
        paragraph(case.title, "  ")
        headings, rows = tabulated(found, topic, case)
        has_rules_column = topic.kind == "levels" and len(found.rule_sets) > 1
        table(headings, rows, figures_from=2 if has_rules_column else 1)
        paragraph(case.method(topic.kind), "  ")
    click.echo()
    paragraph(f"Leaves out: {topic.leaves_out}", "  ", dim=True)
    if topic.settings:
        flags = " ".join(f"--set {name}={show(value)}" for name, value in topic.settings.items())
        paragraph(f"Asked with {flags.replace('−', '-')}", "  ", dim=True)
