"""Questions of odds, and worked examples."""

from aidgen.reading.models import Model


class Question(Model):
    pass


class Example(Model):
    pass
