// "Why is it this value?", against the values that stepping through every step shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { NodeLab, valuesOf } from "../support/node-lab.js";
import { seeded } from "../support/random.js";

const SOURCE = `#include <cstring>
#include <vector>
int total, never = 7, table[3][3];
void add(int *to, int more) {
  *to += more;
}
int walk(int depth) {
  int own;
  own = depth * 10;
  if (depth < 2) own += walk(depth + 1);
  table[depth][1] = own + total;
  add(&total, depth + 1);
  return own;
}
int main() {
  std::vector<int> list(3);
  for (int i = 0; i < 3; i++) {
    list[i] = walk(i) + never;
    if (i == 1) memset(table, -1, sizeof table);
  }
}`;

async function opened() {
  const lab = new NodeLab();
  await lab.run(SOURCE);
  return [lab, await lab.open()];
}

const why = (lab, name, indices = [], depth = null) => lab.go({ why: { variable: { depth, name, indices } } });
const told = ({ write }) => [write.watch.name, write.line, write.old, write.new];
const reads = ({ write }) => write.reads.map(([{ name }, value]) => `${name}=${value}`);

test("the last write is the last step after which the value is another, or a later one that writes the same", async () => {
  const [lab, { last }] = await opened();
  const [states, random] = [[], seeded(5)];
  for (let step = 0; step <= last; step++) states.push(valuesOf((await lab.go({ to: step })).globals));
  let found = 0;
  for (let turn = 0; turn < 60; turn++) {
    const [step, [name, ...indices]] = [random(last + 1), random(3) ? ["table", random(3), 1] : ["total"]];
    const values = states.map((state) => indices.reduce((value, index) => value[index], state[name]));
    const change = values.slice(0, step).findLastIndex((value, at) => value !== values[at + 1]);
    await lab.go({ to: step });
    const { write, step: now } = await why(lab, name, indices);
    if (write.step === null) assert.deepEqual([change, now], [-1, step]);
    else {
      assert.ok(write.step >= change && write.step < step && now === write.step, `${name} at ${step}`);
      assert.deepEqual([write.old, write.new], [values[write.step], values[step]]);
      found++;
    }
  }
  assert.ok(found > 30 && found < 60);
});

test("a write tells what it read, which leads on; and the trail leads back", async () => {
  const [lab, { last }] = await opened();
  await lab.go({ to: last - 1 });
  const item = await why(lab, "list", [2], 0);
  assert.deepEqual(told(item), ["list[2]", 18, "0", "27"]);
  const cell = await why(lab, "table", [2, 1]);
  assert.deepEqual(
    [told(cell), reads(cell)],
    [
      ["table[2][1]", 11, "-1", "31"],
      ["own=20", "total=11", "depth=2"],
    ],
  );
  const [earlier, again] = [true, false];
  const filled = await lab.go({ write: [cell.write.watch, earlier] });
  assert.deepEqual(told(filled), ["table[2][1]", 19, "26", "-1"]);
  assert.equal((await lab.go({ write: [cell.write.watch, again] })).step, cell.step);
  const total = await lab.go({ write: [cell.write.reads[1][0], earlier] });
  assert.deepEqual(told(total), ["total", 5, "9", "11"]);
  for (const step of [cell.step, filled.step, cell.step, item.step, last - 1])
    assert.equal((await lab.step("retrace")).step, step);
});

test("a local is its own call's, an argument is passed, and what was never written says so", async () => {
  const [lab] = await opened();
  for (let call = 0; call < 2; call++) await lab.go({ sourceLine: 9 });
  const { step, stack } = await lab.go({ by: 0 });
  assert.equal(stack[0].label, "walk(1)");
  const own = await why(lab, "own", [], stack[0].depth);
  assert.deepEqual([own.step, own.write.step, own.write.old], [step, null, null]);
  const never = await why(lab, "never");
  assert.deepEqual([never.write.step, never.write.old], [null, "7"]);
  const depth = await why(lab, "depth", [], stack[0].depth);
  assert.deepEqual([depth.write.isPassed, depth.write.line, depth.write.new], [true, 10, "1"]);
  await lab.go({ to: step });
  assert.deepEqual(told(await why(lab, "own", [], stack[1].depth)), ["own", 9, null, "0"]);
});

test("an item that its container has moved keeps its own write, and a wrapped statement all its reads", async () => {
  const lab = new NodeLab();
  await lab.run(`#include <vector>
int a = 1, b = 2, sum;
int main() {
  std::vector<int> list;
  list.push_back(11);
  list.push_back(22);
  list.push_back(33);
  list[1] = 5;
  sum = a +
        b;
  for (int i = 0; i < 2; i++) {
    int own = i + 3;
    b += own;
  }
}`);
  await lab.open();
  await lab.go({ sourceLine: 8 });
  const item = await why(lab, "list", [1], 0);
  assert.deepEqual([told(item), item.write.hasLater], [["list[1]", 6, null, "22"], true]);
  assert.deepEqual(told(await lab.go({ write: [item.write.watch, false] })), ["list[1]", 8, "22", "5"]);
  for (let turn = 0; turn < 2; turn++) await lab.go({ sourceLine: 13 });
  const { step } = await lab.go({ by: 0 });
  assert.deepEqual(told(await why(lab, "own", [], 0)), ["own", 12, null, "4"]);
  await lab.go({ to: step });
  assert.deepEqual(reads(await why(lab, "sum")), ["a=1", "b=2"]);
});
