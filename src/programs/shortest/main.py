# @if deep
import sys
sys.setrecursionlimit(1000)  # @depth="1000"

# @end
# @if rows
def show():
  # @if step: global steps
  # @if step: print('step%2d:' % steps, end='')
  # @if step: steps += 1
  print(''.join(a[1:]))
  # @for array: print('[' + ', '.join(a[1:]) + ']')

# @end
def move(k):
  global gap
  # @if moves: print(f'{k},{k + 1}-->{gap},{gap + 1}')
  a[gap], a[gap + 1] = a[k], a[k + 1]
  a[k] = a[k + 1] = '-'  # @gap="'-'"
  gap = k  # @new-gap
  show()
  # @for moves:

TAIT = [(2, 5, 8, 1), (2, 8, 5, 10, 1),
  (2, 8, 4, 9, 12, 1),
  (2, 11, 5, 10, 7, 14, 1)]

# @core
def tait(n, at=0, way=1):
  if n < 8:  # @base
    for k in TAIT[n - 4]:
      move(at + way * k)  # @tait-base
    return
  move(at + way * 2)  # @tait-reduce1
  move(at + way * (2*n - 3))  # @tait-reduce2
  tait(n - 4, at + way * 4, way)  # @tait-call
  move(at + way * 2*n)  # @tait-finish1
  move(at + way)  # @tait-finish2
# @end

SMALL = [(4, 8, 2, 7, 1),
  (3, 8, 11, 2, 7, 1),
  (6, 3, 10, 5, 2, 9, 1),
  (7, 2, 12, 6, 3, 8, 11, 1)]

# @core
def solve(n):  # @solve
  if n < 8:  # @base
    for k in SMALL[n - 4]:
      move(k)  # @solve-base
    return
  move(n)  # @solve-reduce1
  move(2 * n - 2)  # @solve-reduce2
  move(2)  # @solve-reduce3
  tait(n - 4, 2 * n - 5, -1)  # @solve-call
  move(2 * n - 3)  # @solve-finish1
  move(1)  # @solve-finish2
# @end

n = int(input())
a = list(' ' + 'o'*n + '*'*n + '-'*2)  # @white="'o'" @black="'*'" @gap="'-'"
gap = 2 * n + 1
# @if step: steps = 0
show()
# @for moves:
solve(n)
