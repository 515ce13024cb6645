dr = [2, 1, -1, -2]  # @jump-rows="2, 1, -1, -2"
dc = [1, 2, 2, 1]  # @jump-cols="1, 2, 2, 1"
# @if blocked
BLOCKED = {(2, 3)}  # @blocked="(2, 3)"
# @end

n, m = map(int, input().split())  # @input
f = [[0] * (m + 1) for r in range(n + 1)]
# @core
f[0][0] = 1  # @from-row="0" @from-col="0" @start
for c in range(1, m + 1):
  for r in range(n + 1):
    for i in range(4):
      a = r - dr[i]  # @source
      b = c - dc[i]
      # @if blocked
      if (r, c) in BLOCKED:
        continue
      # @end
      # @if hobble
      if (a + int(dr[i] / 2), b + dc[i] // 2) in BLOCKED:
        continue
      # @end
      if 0 <= a <= n and b >= 0:
        f[r][c] += f[a][b]  # @sum
print(f[n][m])  # @target-cell="[n][m]" @answer
# @end
