/**
 * Counts the routes of a square board in BigInt. With `banded`, it skips the rows that qipan skips.
 * @param {number} side
 * @param {boolean} banded
 */
export function countInBigInt(side, banded) {
  let [near, far] = [new Array(side + 4).fill(0n), new Array(side + 4).fill(0n)];
  near[side + 1] = 1n;
  for (let col = side - 2; col >= 0; col--) {
    const column = new Array(side + 4).fill(0n);
    const [low, high] = banded ? [Math.max(0, 2 * col - side + 1), Math.min(side - 1, 2 * col)] : [0, side - 1];
    for (let at = low + 2; at <= high + 2; at++) column[at] = near[at + 2] + near[at - 2] + far[at + 1] + far[at - 1];
    [near, far] = [column, near];
  }
  return near[2];
}
