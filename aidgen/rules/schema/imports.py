"""How another tool's files map onto a game."""

from aidgen.reading.models import Model


class Import(Model):
    pass
