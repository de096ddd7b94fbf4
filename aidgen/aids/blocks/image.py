"""A picture, or a large icon."""

from dataclasses import dataclass

from aidgen.aids.blocks.base import Block
from aidgen.aids.evaluator import Evaluator
from aidgen.aids.portrait import Portrait, portrait
from aidgen.drawing.artwork import picture_within
from aidgen.drawing.items import Group
from aidgen.drawing.paint import icon
from aidgen.drawing.style import Style
from aidgen.files.pictures import Picture, read_picture
from aidgen.formulas.formula import Names, Text
from aidgen.rules.schema.blocks import ImageBlock
from aidgen.rules.scope import named


def bind(spec: ImageBlock, scope: Names, evaluator: Evaluator) -> Block | None:
    """The block for one piece, or None if there is nothing to show."""
    if spec.icon:
        shown: Picture | Portrait | str | None = evaluator.icon(spec.icon, scope)
    elif spec.file:
        shown = picture_named(spec.file, scope, evaluator)
    elif evaluator.has_ship:
        shown = scope["image"] or (portrait(scope, evaluator) if spec.drawn else None)
    else:
        shown = None
    return Figure(shown, spec.height) if shown else None


def picture_named(file: Text | None, scope: Names, evaluator: Evaluator) -> Picture | None:
    """The picture that a block names, from the folder of the file that names it."""
    name, workspace = named(file, scope), evaluator.rules.workspace
    return read_picture(workspace, workspace.locate(name, file.place), file.place) if file and name else None


@dataclass(eq=False)
class Figure(Block):
    """A picture, or the name of an icon, centred in the width."""

    shown: Picture | Portrait | str
    height: float

    @property
    def grows(self) -> bool:
        """An icon can use spare height."""
        return isinstance(self.shown, str)

    def draw(self, width: float, style: Style, height: float | None) -> Group:
        """The picture or icon at this width."""
        usual = self.height * min(1, style.scale) ** 2
        if isinstance(self.shown, str):
            spare = max(0, (height or 0) - usual - 1) / 2  # An icon takes up to half of any spare room.
            side = min(width, usual + min(spare * 0.7, usual * 0.7))
            above = 1 + min(spare * 0.3, 3)
            return Group(
                width, side + above, [icon(self.shown, width / 2, side / 2 + above, side, style.theme)]
            )
        if isinstance(self.shown, Portrait):
            return self.shown.within(width, usual)
        picture = picture_within(style.theme.printable(self.shown), width, usual)
        return Group(width, picture.height, [picture.centred(width / 2, picture.height / 2)])
