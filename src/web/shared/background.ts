// Calls the functions that a worker exposes, so that the page answers however long they take.

import { type Remote, wrap } from 'comlink';

export class Background<Jobs> {
  readonly #start: () => Worker;
  #running: { worker: Worker; jobs: Remote<Jobs> } | undefined;
  #isBusy = false;

  /** @param start Called for the first job, and again after one has been called off. */
  constructor(start: () => Worker) {
    this.#start = start;
  }

  /**
   * One job at a time. It is rejected if the worker cannot be loaded or the job throws, and never
   * settled once it is called off.
   */
  run<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
    this.callOff();
    if (!this.#running) {
      const worker = this.#start();
      this.#running = { worker, jobs: wrap<Jobs>(worker) };
    }
    const { worker, jobs } = this.#running;
    this.#isBusy = true;
    return new Promise((resolve, reject) => {
      // It stays busy, so that the next job gets a new worker.
      worker.onerror = reject;
      job(jobs)
        .finally(() => {
          this.#isBusy = false;
        })
        .then(resolve, reject);
    });
  }

  /** Ends a job that is running. An idle worker is kept for the next. */
  callOff(): void {
    if (this.#isBusy) this.stop();
  }

  stop(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    this.#isBusy = false;
  }
}
