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

def solve(n, at=0, way=1):
  if n < 8:  # @solve-base
    for k in TAIT[n - 4]:
      move(at + way * k)
    return
  move(at + way * 2)  # @solve-reduce1
  move(at + way * (2*n - 3))  # @solve-reduce2
  solve(n - 4, at + way * 4, way)
  move(at + way * 2*n)  # @solve-finish1
  move(at + way)  # @solve-finish2

show()  # @start
solve(N)
