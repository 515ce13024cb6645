// What passes between the page and the worker. Jobs and replies are JSON that only Rust reads.

/** `load` has each of the compiler's files, gzipped. */
export type ToWorker = { load: Record<string, Blob> } | { job: string };

export type FromWorker = { loaded: true } | { reached: number } | { reply: string } | { failed: string };
