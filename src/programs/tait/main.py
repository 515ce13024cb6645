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
def solve(n, at=0, way=1):  # @solve
  if n < 8:  # @base
    for k in TAIT[n - 4]:
      move(at + way * k)  # @solve-base
    return
  move(at + way * 2)  # @solve-reduce1
  move(at + way * (2*n - 3))  # @solve-reduce2
  solve(n - 4, at + way * 4, way)  # @solve-call
  move(at + way * 2*n)  # @solve-finish1
  move(at + way)  # @solve-finish2
# @end

n = int(input())
a = list(' ' + 'o'*n + '*'*n + '-'*2)  # @white="'o'" @black="'*'" @gap="'-'"
gap = 2 * n + 1
# @if step: steps = 0
show()
# @for moves:
solve(n)
