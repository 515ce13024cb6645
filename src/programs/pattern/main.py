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

# @core
def solve(n):  # @solve
  if n == 2:  # @base
    move(2)  # @solve-base1
    a[1], a[3] = '-', a[1]  # @gap="'-'" @solve-base2
    show()
    # @for moves: print('1-->3')
    return
  move(n)  # @solve-reduce1
  move(2 * n - 1)  # @solve-reduce2
  solve(n - 1)  # @solve-call
# @end

n = int(input())
a = list(' ' + 'o'*n + '*'*n + '-'*2)  # @white="'o'" @black="'*'" @gap="'-'"
gap = 2 * n + 1
# @if step: steps = 0
show()
# @for moves:
solve(n)
