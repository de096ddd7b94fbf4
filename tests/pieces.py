"""Making an aid's pieces without a PDF, and looking at what is drawn on them."""

import aidgen
from aidgen.drawing.items import TextRun, leaves
from aidgen.files import builtin
from aidgen.paper.documents import document, job_for
from aidgen.print_options import PrintOptions

THEMES = list(builtin.themes())


def example_fleet(game, **more):
    return aidgen.load(builtin.games()[game] / "example.yaml", **more)


def job_of(fleet, **options):
    return job_for(fleet, PrintOptions.of(None, options))


def pieces_of(fleet, aid, **options):
    """They are laid on pages too, so the check before printing runs, and raises on a fault."""
    return document(aid, job_of(fleet, **options)).pieces


def drawn_in(group, kind):
    """Each item of that kind, with where it is placed."""
    return [(item, at) for item, at in leaves(group) if isinstance(item, kind)]


def texts_in(group):
    return [run.text for run, _ in drawn_in(group, TextRun)]
