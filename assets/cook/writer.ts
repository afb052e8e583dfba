// A stream of small signed integers, seven bits to a byte, as src/engine/render/cooked_reader.hpp reads it.
export class Writer {
  readonly #bytes: number[] = [];

  add(...values: number[]): void {
    for (const value of values) {
      const whole = Math.round(value);
      let bits = whole < 0 ? -2 * whole - 1 : 2 * Math.abs(whole);
      for (; bits >= 128; bits = Math.floor(bits / 128)) this.#bytes.push(128 + (bits % 128));
      this.#bytes.push(bits);
    }
  }

  /** A count, and then each point as its step from the one before. `pen` starts as the point before the first. */
  addSteps(points: readonly (readonly number[])[], pen: number[]): void {
    this.add(points.length);
    for (const point of points) {
      point.forEach((value, axis) => {
        this.add(Math.round(value) - (pen[axis] ?? 0));
        pen[axis] = Math.round(value);
      });
    }
  }

  bytes(): Uint8Array {
    return Uint8Array.from(this.#bytes);
  }
}
