// Wasm code gzips a seventh smaller when each kind of operand is kept apart from the opcodes.
// The build splits the bytes into streams, and the page weaves them back. Both follow `route`, so
// no byte is lost even where it misreads an instruction.

const STREAMS = 7;

/** For each opcode, the streams of its LEB128 operands, as hexadecimal digits from the right. */
const OPERANDS = new Uint8Array(256)
  .fill(0x1, 0x0c, 0x0e) // branches
  .fill(0x2, 0x10, 0x11) // calls
  .fill(0x3, 0x20, 0x23) // locals
  .fill(0x54, 0x28, 0x3f) // loads and stores
  .fill(0x6, 0x41, 0x43); // constants

/** Goes through `length` bytes of code. `take` moves the next one in a stream, and returns it. */
function route(length: number, take: (stream: number, at: number) => number): void {
  for (let at = 0, pending = 0; at < length; at++) {
    const byte = take(pending & 15, at);
    if (pending === 0) pending = OPERANDS[byte] ?? 0;
    else if (byte < 0x80) pending >>= 4;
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
