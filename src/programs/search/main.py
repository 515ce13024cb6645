# @if deep
import sys
sys.setrecursionlimit(1000)  # @depth="1000"

# @end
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

path = []

def dfs(r, c):  # @enter
  path.append(f'{r},{c}')
  if r == TR and c == TC:
    print('->'.join(path))  # @found
  for i in range(4):
    if can(r, c, i):
      dfs(r + DR[i], c + DC[i])  # @back
  path.pop()

dfs(0, 0)  # @from-row="0" @from-col="0"
