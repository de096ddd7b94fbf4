picture:
  size: (mass - 10) / (mass + 60) * 1.4
  guns: ceil(len(weapons) * 2 / 3)
  engines: ceil(thrust * 2 / 3)
