# @if deep
import sys
sys.setrecursionlimit(1000)  # @depth="1000"

# @end
N = 7  # @n="7"
row = list(' ' + 'o'*N + '*'*N + '--')
gap = 2 * N + 1

def show():
  print(''.join(row[1:]))

def move(k):
  global gap
  row[gap:gap + 2] = row[k:k + 2]
  row[k:k + 2] = '--'
  gap = k
  show()

TAIT = [(2, 5, 8, 1), (2, 8, 5, 10, 1),
  (2, 8, 4, 9, 12, 1),
  (2, 11, 5, 10, 7, 14, 1)]

def tait(n, at=0, way=1):
  if n < 8:  # @tait-base
    for k in TAIT[n - 4]:
      move(at + way * k)
    return
  move(at + way * 2)  # @tait-reduce1
  move(at + way * (2*n - 3))  # @tait-reduce2
  tait(n - 4, at + way * 4, way)
  move(at + way * 2*n)  # @tait-finish1
  move(at + way)  # @tait-finish2

SMALL = [(4, 8, 2, 7, 1),
  (3, 8, 11, 2, 7, 1),
  (6, 3, 10, 5, 2, 9, 1),
  (7, 2, 12, 6, 3, 8, 11, 1)]

def solve(n):
  if n < 8:  # @solve-base
    for k in SMALL[n - 4]:
      move(k)
    return
  move(n)  # @solve-reduce1
  move(2 * n - 2)  # @solve-reduce2
  move(2)  # @solve-reduce3
  tait(n - 4, 2 * n - 5, -1)
  move(2 * n - 3)  # @solve-finish1
  move(1)  # @solve-finish2

show()  # @start
solve(N)
