/// <reference lib="dom" />
import type { Send } from "../../widgets/effect.ts";
import type { Job, Message } from "../../page/model.ts";

export interface Lanes {
  readonly work: (lane: string, job: Job) => void;
  readonly timer: (lane: string, ms: number, message: Message) => void;
  readonly cancel: (lane: string) => void;
  readonly cancelAll: () => void;
}

/** Runs jobs and timers, one a lane. A worker runs `script`, which is the page's own. */
export function openLanes(script: string, dispatch: Send<Message>): Lanes {
  const stoppers = new Map<string, () => void>();
  const idle: Worker[] = [];
  let url: string | undefined;

  function cancel(lane: string): void {
    stoppers.get(lane)?.();
    stoppers.delete(lane);
  }

  function work(lane: string, job: Job): void {
    cancel(lane);
    url ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = idle.pop() ?? new Worker(url);
    stoppers.set(lane, () => {
      worker.onmessage = null;
      worker.terminate();
    });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.isLast) {
        stoppers.delete(lane);
        idle.push(worker);
      }
      dispatch(data.message);
    };
    worker.onerror = ({ message }) => {
      cancel(lane);
      dispatch({ kind: "toast", text: `The browser could not finish that: ${message}` });
    };
    worker.postMessage(job);
  }

  function timer(lane: string, ms: number, message: Message): void {
    cancel(lane);
    const id = setTimeout(() => dispatch(message), ms);
    stoppers.set(lane, () => clearTimeout(id));
  }

  return { work, timer, cancel, cancelAll: () => [...stoppers.keys()].forEach(cancel) };
}

type Reply = Readonly<{ message: Message; isLast: boolean }>;

/** All that a worker does. */
export function serveJobs(work: (job: Job, report: Send<Message>) => Message): void {
  const reply = (message: Message, isLast = false): void =>
    postMessage({ message, isLast } satisfies Reply);
  onmessage = ({ data }: MessageEvent<Job>) => reply(work(data, reply), true);
}
