"""protograf. A row of boxes is one Grid, and text is wrapped here, since its own wrapping is far slower."""

import json
import sys
from pathlib import Path
from textwrap import wrap

from protograf import Circle, Create, Grid, Image, Line, PageBreak, Polyshape, Rectangle, Save, Text

INK, MUTED, RULE, TINT = "#16181D", "#555D69", "#B4BAC3", "#F0F2F4"
REGULAR, BOLD, HEAVY = (f"Fira Sans Condensed{weight}" for weight in ("", " SemiBold", " ExtraBold"))
OOC = "OOC is out of control: take it off movement, and off every action but steadying the ship."
USED = "Used marks a module that was worked this round: clear them all as the round ends."
ARROW = (0, 0.6), (1.3, -0.8), (-1.3, -0.8)
DATA = json.loads(Path("sheets.json").read_bytes())


def text(words, x, y, size=8, font=REGULAR, colour=INK, align="left"):
    if words != "":
        Text(text=str(words), x=x, y=y, font_size=size, font_name=font, stroke=colour, align=align)


def panel(x, y, width, height, colour=TINT):
    Rectangle(x=x, y=y, width=width, height=height, fill=colour, stroke=None)


def line(x, y, x1, y1, colour=INK, width=0.6):
    Line(x=x, y=y, x1=x1, y1=y1, stroke=colour, stroke_width=width)


def grid(x, y, columns, rows, width, height):
    Grid(x=x, y=y, cols=columns, rows=rows, width=width, height=height, stroke=INK, stroke_width=0.5)


def icon(name, x, y, side, rotation=0):
    Image(f"icons/{name}.svg", x=x, y=y, width=side, height=side, rotation=rotation)


def cross(x, y, side):
    near, far = 0.15 * side, 0.85 * side
    line(x + near, y + near, x + far, y + far, width=1)
    line(x + far, y + near, x + near, y + far, width=1)


def title(x, y, width, name, note=""):
    text(name, x, y + 2.5, 7.5, HEAVY)
    text(note, x + width, y + 2.5, 7.5, colour=MUTED, align="right")
    line(x, y + 3.5, x + width, y + 3.5)


def lines(x, y, width, name, count, note="", pitch=5):
    title(x, y, width, name, note)
    for number in range(1, count + 1):
        line(x, y + 3.5 + pitch * number, x + width, y + 3.5 + pitch * number, RULE, 0.4)


def header(sheet):
    panel(0, 0, 16, 16, sheet["colour"])
    text(sheet["tag"], 8, 10, 15, HEAVY, align="centre")
    text(sheet["name"], 20, 8, sheet["name_size"], HEAVY)
    text(sheet["subtitle"], 20, 14, 10, colour=MUTED)
    Image(sheet["picture"], x=89, y=0, width=22.4, height=14)
    for number, (label, value) in enumerate(sheet["stats"]):
        panel(113 + 21 * number, 0, 20, 11)
        text(label, 114.5 + 21 * number, 3, 6, BOLD, MUTED)
        text(value, 114.5 + 21 * number, 8.5, 14, HEAVY)
    if sheet["notes"]:
        panel(0, 18, 196, 6)
        text(sheet["notes"], 2, 22)


def lane(number, x, y):
    Circle(cx=x, cy=y, radius=2.8, fill=INK, stroke=None)
    text(number, x, y + 1, 8, BOLD, "#FFFFFF", "centre")


def facing(x, y, reach, rotation):
    turn = 1j ** (rotation // 90)
    corners = (complex(x, y) + turn * (across - 1j * (reach + out)) for across, out in ARROW)
    Polyshape(points=[(each.real, each.imag) for each in corners], fill=INK, stroke=None)


def tile(face, x, y, side):
    Rectangle(
        x=x,
        y=y,
        width=side - 0.6,
        height=side - 0.6,
        rounding=1.5,
        fill="white",
        stroke=INK,
        stroke_width=0.8,
    )
    panel(x + 1, y + 1, side - 2.6, 1.1, face["colour"])
    text(face["name"], x + 1, y + 5, min(9, side / 3.2), BOLD)
    icon(face["icon"], x + 0.35 * side, y + 0.3 * side, 0.28 * side, -face["rotation"] % 360)
    text("upgraded" if face["upgraded"] else "", x + 1, y + 0.68 * side, 6, colour=MUTED)
    if face["rotation"]:
        facing(x + side / 2 - 0.3, y + side / 2 - 0.3, side / 2 - 0.3, face["rotation"])
    box, left, top = 0.164 * side, x + 0.08 * side, y + 0.84 * side - 2.4
    for number, (colour, *_) in enumerate(DATA["levels"]):
        panel(left + number * box, top + box, box, 0.9, colour)
        if number < face["crossed"]:
            cross(left + number * box, top, box)
        else:
            text(
                number + 1, left + (number + 0.5) * box, top + box / 2 + 0.8, 6, colour=MUTED, align="centre"
            )
    grid(left, top, 5, 1, box, box)


def module_map(plan):
    title(0, 27, 146, "MODULES Δ", "bow at the top · 2d6 picks the lane · one die a module, highest first")
    side, left = plan["side"], plan["left"]
    for shape in plan["plating"]:
        edge = (
            {"stroke": INK, "stroke_width": 2.83 * shape["weight"]} if shape["weight"] else {"stroke": None}
        )
        Polyshape(points=list(map(tuple, shape["points"])), fill=shape["fill"], **edge)
    for x, y in plan["gaps"]:
        line(x - 1, y, x + 1, y, RULE, 0.4)
        line(x, y - 1, x, y + 1, RULE, 0.4)
    for index, number in enumerate(plan["columns"]):
        lane(number, left + (index + 0.5) * side, 35)
    for index, number in enumerate(plan["rows"]):
        lane(number, left - 6, 46 + (index + 0.5) * side)
    for each in plan["tiles"]:
        tile(each["face"], left + each["x"], 46 + each["y"], side)
    if plan["lines"]:
        lines(0, 182 - 5 * plan["lines"], 146, "NOTES", plan["lines"])


def side_column(sheet):
    title(150, 27, 46, "POWER AND HELM", "clip or cube")
    for index, (name, last) in enumerate(sheet["power"]):
        x = 150 + 9.35 * index
        text(name, x + 4.3, 33.7, 7, BOLD, align="centre")
        panel(x, 34.5, 8.6, 5.5)
        grid(x, 34.5, 1, last + 1, 8.6, 5.5)
        for step in range(last + 1):
            text(step, x + 4.3, 38.2 + 5.5 * step, 8, BOLD, MUTED, "centre")
    text("\n".join(wrap(OOC, 45) + wrap(USED, 45, initial_indent=" " * 6)), 150, 104, 7)
    icon("hourglass", 150, 107.9, 2.4)
    lines(150, 120, 46, "CREW", sheet["crew"], pitch=4)
    lines(150, 125 + 4 * sheet["crew"], 46, "IN DRY DOCK", 2, "no upgrade")
    lines(150, 140 + 4 * sheet["crew"], 46, "TO REQUISITION", 2)


def hits():
    title(0, 188, 54, "SHIP WEAPON HIT Δ")
    text("crew take", 18, 195, colour=MUTED)
    text("module", 31, 195, colour=MUTED)
    for row, (faces, crew, module) in enumerate(DATA["hits"]):
        y = 197 + 6.5 * row
        for index, face in enumerate(faces):
            icon(f"die-{face}", 5 * index, y, 5)
        text(crew, 18, y + 3.5, font=BOLD)
        text(module, 31, y + 3.5, font=BOLD)
        line(0, y + 5.8, 54, y + 5.8, RULE, 0.4)
    text("Personal weapons", 0, 226, 7, BOLD)
    text("aimed at a module, or", 19.5, 226, 7)
    text("missing inside one:        add 1 counter.", 0, 229, 7)
    icon("die-6", 20, 227, 2.4)


def levels():
    title(58, 188, 138, "MODULE DAMAGE Δ", "repair: 2d6 + Engineering removes one counter")
    y = 196
    for number, (colour, name, repair, effects) in enumerate(DATA["levels"], 1):
        panel(58, y - 3, 4, 4, colour)
        text(number, 60, y, 8, BOLD, "#FFFFFF" if number == 5 else INK, "centre")
        text(name, 64, y, font=BOLD)
        text(repair, 83, y, font=BOLD)
        text("\n".join(wrapped := wrap(effects, 80)), 96, y)
        y += 1.2 + 3.4 * len(wrapped)


def hull(track):
    note = "after a hit, roll 2d6 for the number under the last cross"
    note += " · fail, or pass the last box, and the ship is lost"
    title(0, 236, 196, "HULL", f"size {track['size']} · {note}")
    box = track["box"]
    for group in track["groups"]:
        x, y = group["x"], group["y"] + 240.5
        for count, crossed in group["rows"]:
            grid(x, y, count, 1, box, box)
            for index in range(crossed):
                cross(x + index * box, y, box)
            y += box
        panel(x, y + 0.2, group["width"], 4)
        text(group["label"], x + 1, y + 3.2, font=BOLD)
        text(group["holds"], x + group["width"] - 1, y + 3.2, 7, colour=MUTED, align="right")


output = Path(sys.argv.pop())  # protograf reads the command line too.
Create(filename=output.name, paper="A4", units="mm", margin=7)
for page, sheet in enumerate(DATA["sheets"], 1):
    if page > 1:
        PageBreak()
    header(sheet)
    module_map(sheet["map"])
    side_column(sheet)
    hits()
    levels()
    hull(sheet["hull"])
    text(DATA["footer"], 0, 282.5, 6, colour=MUTED)
    text(f"{page}/{len(DATA['sheets'])}   50 mm", 126, 282.5, 6, colour=MUTED)
    grid(146, 281.3, 5, 1, 10, 1.2)
Save(directory=str(output.parent))
