"""`aidgen new`."""

import shlex
import sys
from pathlib import Path

import click


@click.command()
@click.argument("game", required=False)
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
@click.option("--spreadsheet", is_flag=True, help="Keep the ships in ships.csv, one a row.")
@click.option(
    "--own-game",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="Write a small working game, with a fleet, to make your own.",
)
@click.option(
    "--example",
    metavar="NAME",
    help="With --own-game: start from cruisers (shields and compartments) or tanks (armour grids).",
)
def new(
    game: str | None, folder: Path | None, spreadsheet: bool, own_game: Path | None, example: str | None
) -> None:
    """Write a starter fleet and house rules, or a game of your own.

    GAME is a built-in name, or a game's folder or file. The files go into DIR, or else into this folder.
    No file is ever overwritten.
    """
    _check_usage(game, spreadsheet, own_game)
    source = _example_folder(example, own_game)
    from aidgen.authoring import starters
    from aidgen.files import builtin

    folder = own_game or folder or Path()
    if game:
        written = starters.new_fleet(game, folder, spreadsheet)
        first = starters.SPREADSHEET if spreadsheet else starters.FLEET
    else:
        written, first = starters.new_game(folder, source), builtin.GAME_FILE
    for path in written:
        click.echo(f"Wrote {path}")
    click.echo(f"\nEdit {folder / first}, then check and print with:\n")
    click.echo(f"  aidgen build {_for_the_shell(folder / starters.FLEET)}")


def _check_usage(game: str | None, spreadsheet: bool, own_game: Path | None) -> None:
    from aidgen.files import builtin

    if own_game and (game or spreadsheet):
        raise click.UsageError(
            "--own-game takes a folder and nothing else, as in `aidgen new --own-game mine`"
        )
    if not own_game and not game:
        raise click.UsageError(f"name a game ({', '.join(builtin.games())}), or use --own-game DIR")


def _example_folder(example: str | None, own_game: Path | None) -> Path:
    from aidgen.authoring import starters

    if example is None:
        return starters.OWN_GAME
    if not own_game:
        raise click.UsageError(
            "--example goes with --own-game, as in `aidgen new --own-game mine --example tanks`"
        )
    examples = starters.example_games()
    if example not in examples:
        raise click.UsageError(f"there is no example game {example!r}: choose from {', '.join(examples)}")
    return examples[example]


def _for_the_shell(path: Path) -> str:
    if sys.platform == "win32":
        return f'"{path}"' if " " in str(path) else str(path)
    return shlex.quote(str(path))
