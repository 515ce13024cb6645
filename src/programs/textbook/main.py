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

def solve(n):
  if n == 4:  # @solve-base
    for k in (4, 8, 2, 7, 1):
      move(k)
    return
  move(n)  # @solve-reduce1
  move(2 * n - 1)  # @solve-reduce2
  solve(n - 1)

show()  # @start
solve(N)
