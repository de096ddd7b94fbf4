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
def new(game: str | None, folder: Path | None, spreadsheet: bool, own_game: Path | None) -> None:
    """Write a starter fleet and house rules, or a game of your own.

    GAME is a built-in name, or a game's folder or file. The files go into DIR, or else into this folder.
    No file is ever overwritten.
    """
    _check_usage(game, spreadsheet, own_game)
    from aidgen.authoring import starters
    from aidgen.files import builtin

    folder = own_game or folder or Path()
    if game:
        written = starters.new_fleet(game, folder, spreadsheet)
        first = starters.SPREADSHEET if spreadsheet else starters.FLEET
    else:
        written, first = starters.new_game(folder), builtin.GAME_FILE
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


def _for_the_shell(path: Path) -> str:
    if sys.platform == "win32":
        return f'"{path}"' if " " in str(path) else str(path)
    return shlex.quote(str(path))
