# @if deep
import sys
sys.setrecursionlimit(1000)  # @depth="1000"

# @end
R, C = 4, 8  # @top-row="4" @last-col="8" @bounds
dr = [2, 1, -1, -2]  # @jump-rows="2, 1, -1, -2"
dc = [1, 2, 2, 1]  # @jump-cols="1, 2, 2, 1"
# @if blocked
BLOCKED = {(2, 3)}  # @blocked="(2, 3)"
# @end
path = []  # @route
# @if numbered: total = 0

def show():
  # @if numbered: global total
  # @if numbered: total += 1
  # @if numbered: print(total, end=':  ')
  points = [f'{r},{c}' for r, c in path]
  # @for xy: points = [f'({c + 1},{r + 1})' for r, c in path]
  print('->'.join(points))  # @arrow="->"

# @core
def dfs(r, c):  # @enter
  path.append((r, c))  # @note
  if r == R and c == C:  # @to-row="R"
    show()  # @found
  for i in range(4):
    nr, nc = r + dr[i], c + dc[i]
    # @if blocked
    if (nr, nc) in BLOCKED:
      continue
    # @end
    # @if hobble
    if (r + int(dr[i] / 2), c + dc[i] // 2) in BLOCKED:
      continue
    # @end
    if 0 <= nr <= R and nc <= C:
      dfs(nr, nc)  # @call
  path.pop()  # @back
# @end

dfs(0, 0)  # @from-row="0" @from-col="0"
