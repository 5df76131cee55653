const survives = (grid, hp) => {
  const firstRow = grid[0].map((_, i) => (i === 0 ? hp : -Infinity))
  const lastRow = grid.reduce((above, row) => {
    let left = -Infinity
    return row.map((room, i) => {
      const now = Math.max(left, above[i]) + room
      left = now >= 1 ? now : -Infinity
      return left
    })
  }, firstRow)
  return lastRow[lastRow.length - 1] >= 1
}

const calculateMinimumHP = dungeon => {
  for (let hp = 1; ; hp++) {
    if (survives(dungeon, hp)) return hp
  }
}
