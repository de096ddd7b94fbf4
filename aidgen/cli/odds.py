import click


@click.command()
def odds() -> None:
    raise NotImplementedError
