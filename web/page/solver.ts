// The page's end of the worker.

import { toast } from "./dom";
import type { Reply, Request, Tasks } from "./protocol";
import { words } from "./words";

declare const WORKER_SOURCE: string;

const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** The library in a worker of its own, which starts at first need. */
export class Solver {
  private worker: Worker | null = null;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private lastId = 0;

  ask<Task extends keyof Tasks>(
    task: Task,
    ...parameters: Parameters<Tasks[Task]>
  ): ReturnType<Tasks[Task]> {
    const request: Request = { id: ++this.lastId, task, parameters };
    this.worker ??= this.start();
    this.worker.postMessage(request);
    return new Promise<unknown>((resolve, reject) => {
      this.waiting.set(request.id, (reply) =>
        "failure" in reply ? reject(reply.failure) : resolve(reply.result),
      );
    }) as ReturnType<Tasks[Task]>;
  }

  /** Stops what it is working on. Whoever waits for that never hears of it again. */
  cancel(): void {
    if (this.waiting.size === 0) return;
    this.waiting.clear();
    this.worker?.terminate();
    this.worker = null;
  }

  private start(): Worker {
    const worker = new Worker(workerAddress);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.waiting.get(data.id)?.(data);
      this.waiting.delete(data.id);
    };
    worker.onerror = (error) => toast(words().failed(error.message), Number.POSITIVE_INFINITY);
    return worker;
  }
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
