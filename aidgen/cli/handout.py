import click


@click.command()
def handout() -> None:
    raise NotImplementedError
