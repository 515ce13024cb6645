// Wasm code gzips a seventh smaller when each kind of operand is kept apart from the opcodes.
// The build splits the bytes into streams, and the page weaves them back. Both follow `route`, so
// no byte is lost even where it misreads an instruction.

/** Stream 0 holds opcodes. Streams 1 to 8 hold operands' first bytes, and 9 to 16 their later ones. */
const STREAMS = 17;
/** Operands of this stream are single bytes; the rest are LEB128. */
const FIXED = 8;

/** For each opcode, the streams of its operands, as hexadecimal digits from the right. */
const OPERANDS = new Uint32Array(256)
  .fill(0x1, 0x0c, 0x0e) // branches
  .fill(0x2, 0x10, 0x11) // calls
  .fill(0x3, 0x20, 0x21) // locals read
  .fill(0x4, 0x21, 0x23) // locals written
  .fill(0x65, 0x28, 0x3f) // loads and stores
  .fill(0x7, 0x41, 0x43) // integers
  .fill(0x88888888, 0x44, 0x45); // floats

/** Goes through `length` bytes of code. `take` moves the next one in a stream, and returns it. */
function route(length: number, take: (stream: number, at: number) => number): void {
  for (let at = 0, pending = 0, later = false; at < length; at++) {
    const stream = pending & 15;
    const byte = take(later ? stream + 8 : stream, at);
    later = pending !== 0 && byte >= 0x80 && stream !== FIXED;
    if (!later) pending = pending === 0 ? (OPERANDS[byte] ?? 0) : pending >>> 4;
  }
}

/** The streams' lengths, the streams of the first `code` bytes, and then the rest. */
export function split(bytes: Uint8Array, code: number): Uint8Array {
  const streams = Array.from({ length: STREAMS }, (): number[] => []);
  route(code, (stream, at) => {
    streams[stream]?.push(bytes[at] ?? 0);
    return bytes[at] ?? 0;
  });
  const lengths = new Uint8Array(Uint32Array.from(streams, (stream) => stream.length).buffer);
  return Uint8Array.from([...lengths, ...streams.flat(), ...bytes.subarray(code)]);
}

export function weave(buffer: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const source = new Uint8Array(buffer, 4 * STREAMS);
  let code = 0;
  const next = new Uint32Array(buffer, 0, STREAMS).map((length) => {
    code += length;
    return code - length;
  });
  const bytes = source.slice();
  route(code, (stream, at) => {
    const from = next[stream] ?? 0;
    next[stream] = from + 1;
    bytes[at] = source[from] ?? 0;
    return source[from] ?? 0;
  });
  return bytes;
}
