"""Counts the routes of a square board in Python's integers, over the same band of rows as qipan."""
import sys

side = int(sys.argv[1])
near, far = [0] * (side + 4), [0] * (side + 4)
near[side + 1] = 1
for col in range(side - 2, -1, -1):
    column = [0] * (side + 4)
    for at in range(max(0, side - 1 - 2 * (side - 1 - col)) + 2, min(side - 1, 2 * col) + 3):
        column[at] = near[at + 2] + near[at - 2] + far[at + 1] + far[at - 1]
    near, far = column, near
print(near[2])
