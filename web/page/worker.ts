// Runs the library off the main thread, one task after another.

import {
  clean,
  explain,
  Input,
  initSync,
  lesson,
  review,
  samples,
  tally,
  text,
} from "../target/bound/solver.js";
import type { Reply, Request, Tasks } from "./protocol";

/** Gzipped, in Base64. */
declare const PACKED_WASM: string;

let input: Input;

async function start(): Promise<void> {
  const packed = new Blob([Uint8Array.from(atob(PACKED_WASM), (byte) => byte.charCodeAt(0))]);
  const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
  initSync({ module: await unpacked.arrayBuffer() });
  input = new Input(new Uint8Array());
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

const tasks: Tasks = {
  samples: async () => JSON.parse(samples()),
  async solve(blob, isKorean) {
    const bytes = await bytesOf(blob);
    input.free();
    input = new Input(bytes);
    return JSON.parse(input.solve(isKorean));
  },
  explainCase: async (number, isKorean) => JSON.parse(input.explain(number, isKorean)),
  explainBoard: async (width, mines, isKorean) => JSON.parse(explain(width, mines, isKorean)),
  clean: async (blob) => clean(await bytesOf(blob)),
  lesson: async (blob, isKorean) => JSON.parse(lesson(await bytesOf(blob), isKorean)),
  text: async (blob) => text(await bytesOf(blob)),
  tally: async (judged, output) => JSON.parse(tally(await bytesOf(judged), await bytesOf(output))),
  review: async (judged, output, seeksMistake) =>
    JSON.parse(review(await bytesOf(judged), await bytesOf(output), seeksMistake)),
};

let queue = start();
self.onmessage = ({ data: { id, task, parameters } }: MessageEvent<Request>) => {
  const send = (reply: Reply): void => self.postMessage(reply);
  queue = queue
    .then(() => Reflect.apply(tasks[task], null, parameters))
    .then(
      (result) => send({ id, result }),
      (error) => send({ id, failure: String(error) }),
    );
};
