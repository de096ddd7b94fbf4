// Each repeated part is a function of only what it shows, so that Typst lays it out once and reuses it.
#let data = json("sheets.json")
#let (ink, muted, rule, tint) = (rgb("#16181D"), rgb("#555D69"), rgb("#B4BAC3"), rgb("#F0F2F4"))
#set page(paper: "a4", margin: 7mm)
#set text(font: "Fira Sans", stretch: 75%, size: 8pt, fill: ink)
#set par(leading: 0.4em)
#set block(spacing: 0pt)

#let at(x, y, body) = place(top + left, dx: x * 1mm, dy: y * 1mm, body)
#let bold = text.with(weight: 600)
#let icon(name, side) = image("icons/" + name + ".svg", width: side * 1mm)
#let cross(side) = curve(
  stroke: 1pt + ink,
  curve.move((0.15 * side, 0.15 * side)), curve.line((0.85 * side, 0.85 * side)),
  curve.move((0.85 * side, 0.15 * side)), curve.line((0.15 * side, 0.85 * side)),
)
// One path for a whole run of boxes is much quicker than a grid of cells.
#let boxes(columns, rows, width, height) = curve(
  stroke: 0.5pt + ink,
  ..range(columns + 1).map(n => (curve.move((n * width, 0mm)), curve.line((n * width, rows * height)))).flatten(),
  ..range(rows + 1).map(n => (curve.move((0mm, n * height)), curve.line((columns * width, n * height)))).flatten(),
)
#let title(width, name, note) = block(width: width * 1mm, height: 3.5mm, stroke: (bottom: 0.6pt + ink))[
  #text(weight: 800, size: 7.5pt, name) #h(1fr) #text(size: 7.5pt, fill: muted, note)
]
#let lines(width, name, note, count, pitch: 5mm) = {
  title(width, name, note)
  curve(stroke: 0.4pt + rule, ..range(1, count + 1).map(n => (
    curve.move((0mm, n * pitch)), curve.line((width * 1mm, n * pitch)),
  )).flatten())
}
#let stat(label, value) = block(width: 20mm, height: 11mm, fill: tint, radius: 1mm, inset: 1.5mm)[
  #bold(size: 6pt, fill: muted, label) \ #text(weight: 800, size: 14pt, value)
]
#let lane(number) = block(width: 5.6mm, height: 5.6mm, radius: 50%, fill: ink,
  align(center + horizon, bold(fill: white, str(number))))

#let cell(width, height, body) = block(width: width, height: height, align(center + horizon, body))
#let counters(side, crossed) = block({
  for (n, level) in data.levels.enumerate() {
    place(dx: n * side, dy: side, rect(width: side, height: 0.9mm, fill: rgb(level.first())))
    place(dx: n * side, if n < crossed { cross(side) } else { cell(side, side, text(size: 6pt, fill: muted, str(n + 1))) })
  }
  boxes(5, 1, side, side)
})
#let facing(side) = block(width: side * 1mm, height: side * 1mm,
  at(side / 2 - 1.3, -0.6, polygon(fill: ink, (1.3mm, 0mm), (2.6mm, 1.4mm), (0mm, 1.4mm))))
#let gap = curve(stroke: 0.4pt + rule, curve.move((0mm, 1mm)), curve.line((2mm, 1mm)), curve.move((1mm, 0mm)), curve.line((1mm, 2mm)))
#let tile(face, side) = block(width: (side - 0.6) * 1mm, height: (side - 0.6) * 1mm, radius: 1.5mm, fill: white, stroke: 0.8pt + ink, {
  at(1, 1, rect(width: (side - 2.6) * 1mm, height: 1.1mm, fill: rgb(face.colour)))
  at(1, 3, bold(size: calc.min(9, side / 3.2) * 1pt, face.name))
  at(0.35 * side, 0.3 * side, rotate(face.rotation * 1deg, icon(face.icon, 0.28 * side)))
  if face.upgraded { at(1, 0.68 * side - 1.8, text(size: 6pt, fill: muted)[upgraded]) }
  if face.rotation != 0 { place(rotate(face.rotation * 1deg, facing(side - 0.6))) }
  at(0.08 * side, 0.84 * side - 2.4, counters(0.164 * side * 1mm, face.crossed))
})
#let module-map(map) = {
  for shape in map.plating {
    let edge = if shape.weight > 0 { shape.weight * 1mm + ink }
    place(polygon(fill: rgb(shape.fill), stroke: edge, ..shape.points.map(((x, y)) => (x * 1mm, y * 1mm))))
  }
  for (x, y) in map.gaps { at(x - 1, y - 1, gap) }
  for (n, number) in map.columns.enumerate() { at(map.left + (n + 0.5) * map.side - 3, 32, lane(number)) }
  for (n, number) in map.rows.enumerate() { at(map.left - 9, 43 + (n + 0.5) * map.side, lane(number)) }
  for each in map.tiles { at(map.left + each.x, 46 + each.y, tile(each.face, map.side)) }
  if map.lines > 0 { at(0, 182 - 5 * map.lines, lines(146, "NOTES", "", map.lines)) }
}

#let track(name, last) = block({
  cell(8.6mm, 4mm, bold(size: 7pt, name))
  at(0, 4, rect(width: 8.6mm, height: 5.5mm, fill: tint))
  for n in range(last + 1) { cell(8.6mm, 5.5mm, bold(fill: muted, str(n))) }
  at(0, 4, boxes(1, last + 1, 8.6mm, 5.5mm))
})
#let markers = block(width: 46mm, text(size: 7pt)[
  #bold[OOC] is out of control: take it off movement, and off every action but steadying the ship. \
  #box(icon("hourglass", 2.4)) #bold[Used] marks a module that was worked this round: clear them all as the round ends.
])
#let side-column(power, crew) = stack(
  spacing: 1.5mm,
  title(46, "POWER AND HELM", "clip or cube") + stack(dir: ltr, spacing: 0.75mm, ..power.map(each => track(..each))),
  markers, lines(46, "CREW", "", crew, pitch: 4mm), lines(46, "IN DRY DOCK", "no upgrade", 2), lines(46, "TO REQUISITION", "", 2),
)

#let hits = block(width: 54mm, {
  title(54, "SHIP WEAPON HIT Δ", "")
  grid(
    columns: (18mm, 13mm, 23mm), rows: (5mm, 6.5mm), align: horizon, stroke: (bottom: 0.4pt + rule),
    [], text(fill: muted)[crew take], text(fill: muted)[module],
    ..data.hits.map(((faces, crew, module)) => (
      stack(dir: ltr, ..faces.map(face => icon("die-" + str(face), 5))), bold(crew), bold(module),
    )).flatten(),
  )
  v(2mm)
  text(size: 7pt)[#bold[Personal weapons] aimed at a module, or missing inside one: #box(icon("die-6", 2.4)) add 1 counter.]
})
#let levels = block(width: 138mm, {
  title(138, "MODULE DAMAGE Δ", "repair: 2d6 + Engineering removes one counter")
  grid(
    columns: (6mm, 19mm, 13mm, 100mm), inset: (y: 1.6mm),
    ..data.levels.enumerate(start: 1).map(((n, (colour, name, repair, effects))) => (
      box(fill: rgb(colour), outset: (y: 1mm), inset: (x: 1.2mm), radius: 1mm, bold(fill: if n == 5 { white } else { ink }, str(n))),
      bold(name), bold(repair), effects,
    )).flatten(),
  )
})

#let hull-row(count, crossed, side) = block({
  for n in range(crossed) { place(dx: n * side, cross(side)) }
  boxes(count, 1, side, side)
})
#let hull-group(group, side) = {
  for (count, crossed) in group.rows { hull-row(count, crossed, side * 1mm) }
  v(0.3mm)
  block(width: group.width * 1mm, height: 4mm, fill: tint, inset: 1mm)[
    #bold(group.label) #h(1fr) #text(size: 7pt, fill: muted, group.holds)
  ]
}
#let hull(hull) = block(width: 196mm, height: 41mm, {
  title(196, "HULL", "size " + str(hull.size) + " · after a hit, roll 2d6 for the number under the last cross · fail, or pass the last box, and the ship is lost")
  for group in hull.groups { at(group.x, group.y + 4.5, hull-group(group, hull.box)) }
})
#let ruler = boxes(5, 1, 10mm, 1.2mm)

#for (number, sheet) in data.sheets.enumerate(start: 1) {
  page({
    at(0, 0, block(width: 16mm, height: 16mm, fill: rgb(sheet.colour),
      align(center + horizon, text(weight: 800, size: 15pt, sheet.tag))))
    at(20, 2, text(weight: 800, size: sheet.name_size * 1pt, sheet.name))
    at(20, 11.5, text(size: 10pt, fill: muted, sheet.subtitle))
    at(89, 0, image(sheet.picture, width: 22.4mm))
    for (n, each) in sheet.stats.enumerate() { at(113 + 21 * n, 0, stat(..each)) }
    if sheet.notes != "" { at(0, 18, block(width: 196mm, fill: tint, inset: 2mm, sheet.notes)) }
    at(0, 27, title(146, "MODULES Δ", "bow at the top · 2d6 picks the lane · one die a module, highest first"))
    module-map(sheet.map)
    at(150, 27, side-column(sheet.power, sheet.crew))
    at(0, 188, hits)
    at(58, 188, levels)
    at(0, 236, hull(sheet.hull))
    at(0, 281, text(size: 6pt, fill: muted, data.footer))
    at(126, 281, text(size: 6pt, fill: muted)[#number/#data.sheets.len() #h(2mm) 50 mm])
    at(146, 281, ruler)
  })
}
