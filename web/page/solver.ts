// The page's end of the worker.

import { toast } from "./dom";
import type { Reply, Request, Tasks } from "./protocol";
import { words } from "./words";

declare const WORKER_SOURCE: string;

const worker = new Worker(
  URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })),
);
const waiting = new Map<number, (reply: Reply) => void>();
let lastId = 0;

worker.onmessage = ({ data }: MessageEvent<Reply>) => {
  waiting.get(data.id)?.(data);
  waiting.delete(data.id);
};
worker.onerror = (error) => toast(words().failed(error.message), Number.POSITIVE_INFINITY);

export function ask<Task extends keyof Tasks>(
  task: Task,
  ...parameters: Parameters<Tasks[Task]>
): ReturnType<Tasks[Task]> {
  const request: Request = { id: ++lastId, task, parameters };
  worker.postMessage(request);
  return new Promise<unknown>((resolve, reject) => {
    waiting.set(request.id, (reply) =>
      "failure" in reply ? reject(reply.failure) : resolve(reply.result),
    );
  }) as ReturnType<Tasks[Task]>;
}

/** Runs `work` whenever it is asked to, but never twice at once: the asks meanwhile become one. */
export function refresher(area: HTMLElement, work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | null = null;
  let isStale = false;
  const run = async (): Promise<void> => {
    area.setAttribute("aria-busy", "true");
    while (isStale) {
      isStale = false;
      await work().catch((error) => toast(words().failed(String(error))));
    }
    area.removeAttribute("aria-busy");
    running = null;
  };
  return () => {
    isStale = true;
    running ??= run();
    return running;
  };
}
