import { type Signal, signal } from "@preact/signals";

/** A signal for an object that changes in place, such as the save: whoever has read `value` hears each `touch`. */
export class Watched<T> {
  readonly #box: Signal<[T]>;

  constructor(value: T) {
    this.#box = signal([value]);
  }

  get value(): T {
    return this.#box.value[0];
  }

  set value(value: T) {
    this.#box.value = [value];
  }

  readonly touch = (): void => {
    this.#box.value = [this.#box.peek()[0]];
  };
}
