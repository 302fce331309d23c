import type { Writable } from 'node:stream';

/**
 * Ends the process with this code, unless a stream that was written to has more to do. Left to end by itself, Node first
 * collects garbage and frees its heap, which takes a tenth of a short run. Call it only when all work is done.
 */
export function exitIfWritten(code: number, ...streams: Writable[]): number {
  if (streams.every((stream) => stream.writableLength === 0 && !stream.errored))
    process.exit(process.exitCode ?? code);
  return code;
}
