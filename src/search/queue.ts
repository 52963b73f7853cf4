/** A binary heap of whole numbers, in typed arrays: a search may queue millions. */
export class Queue {
  size = 0;
  #priorities = new Float64Array(1 << 10);
  #items = new Int32Array(1 << 10);

  /** The least priority. */
  get front(): number {
    return this.#priorities[0];
  }

  push(item: number, priority: number): void {
    if (this.size === this.#items.length) this.#grow();
    const priorities = this.#priorities;
    const items = this.#items;
    let at = this.size++;
    for (; at > 0 && priorities[(at - 1) >> 1] > priority; at = (at - 1) >> 1) {
      priorities[at] = priorities[(at - 1) >> 1];
      items[at] = items[(at - 1) >> 1];
    }
    priorities[at] = priority;
    items[at] = item;
  }

  pop(): number {
    const priorities = this.#priorities;
    const items = this.#items;
    const first = items[0];
    const last = --this.size;
    let at = 0;
    for (let child = 1; child < last; child = 2 * at + 1) {
      if (child + 1 < last && priorities[child + 1] < priorities[child]) child++;
      if (priorities[child] >= priorities[last]) break;
      priorities[at] = priorities[child];
      items[at] = items[child];
      at = child;
    }
    priorities[at] = priorities[last];
    items[at] = items[last];
    return first;
  }

  #grow(): void {
    const [priorities, items] = [this.#priorities, this.#items];
    this.#priorities = new Float64Array(2 * this.size);
    this.#items = new Int32Array(2 * this.size);
    this.#priorities.set(priorities);
    this.#items.set(items);
  }
}
