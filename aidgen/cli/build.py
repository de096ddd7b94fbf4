import click


@click.command()
def build() -> None:
    raise NotImplementedError


@click.command()
def demo() -> None:
    raise NotImplementedError
