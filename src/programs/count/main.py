ROWS, TR, TC = 5, 4, 8  # @rows="5" @to-row="4" @to-col="8"
DR = [2, 1, -1, -2]  # @jump-rows="2, 1, -1, -2"
DC = [1, 2, 2, 1]  # @jump-cols="1, 2, 2, 1"
# @if blocked
BLOCKED = {(2, 3)}  # @blocked="(2, 3)"
# @end

def can(r, c, i):
  x, y = r + DR[i], c + DC[i]
  # @if blocked
  if (x, y) in BLOCKED:
    return False
  # @end
  # @if hobble
  leg = r + int(DR[i] / 2), c + DC[i] // 2
  if leg in BLOCKED:
    return False
  # @end
  return 0 <= x < ROWS and y <= TC

ways = [[0] * 9 for r in range(ROWS)]  # @cols="9"
ways[0][0] = 1  # @from-row="0" @from-col="0" @start
for c in range(TC):
  for r in range(ROWS):
    for i in range(4):
      if can(r, c, i):
        x, y = r + DR[i], c + DC[i]
        ways[x][y] += ways[r][c]  # @sum
print(ways[TR][TC])  # @answer
