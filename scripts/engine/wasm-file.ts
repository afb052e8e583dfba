// As much of the WebAssembly binary format as it takes to weigh functions, give them names and move data.
// Binaryen does the rest.

const sectionIds = { exports: 7, elements: 9, code: 10, data: 11, dataCount: 12 };

class Reader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get done(): boolean {
    return this.#at >= this.#bytes.length;
  }

  number(): number {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.#bytes[this.#at++] ?? 0;
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Bytes that their length comes before. */
  block(): Uint8Array {
    const length = this.number();
    this.#at += length;
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  /** The bytes that `read` goes over. */
  span(read: () => unknown): Uint8Array {
    const from = this.#at;
    read();
    return this.#bytes.subarray(from, this.#at);
  }

  list<Item>(item: () => Item): Item[] {
    return Array.from({ length: this.number() }, item);
  }
}

export function sectionsOf(wasm: Uint8Array): Map<number, Uint8Array> {
  const [reader, sections] = [new Reader(wasm.subarray(8)), new Map<number, Uint8Array>()];
  while (!reader.done) sections.set(reader.number(), reader.block());
  return sections;
}

export interface Functions {
  /** Each function's code, by its index. An imported one has none. */
  bodies: Map<number, Uint8Array>;
  /** The functions that can be called from outside or through a pointer, once for each way. */
  entrances: number[];
}

export function functionsOf(wasm: Uint8Array<ArrayBuffer>): Functions {
  const sections = sectionsOf(wasm);
  const read = <Item>(id: number, item: (from: Reader) => Item): Item[] => {
    const reader = new Reader(sections.get(id) ?? new Uint8Array(1));
    return reader.list(() => item(reader));
  };
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const imported = imports.filter(({ kind }) => kind === "function").length;
  const exported = read(sectionIds.exports, (from) => {
    from.block();
    const [kind, index] = [from.number(), from.number()];
    return kind === 0 ? [index] : [];
  });
  const tabled = read(sectionIds.elements, (from) => {
    const [flags, instruction] = [from.number(), from.number(), from.number(), from.number()];
    return flags === 0 && instruction === 0x41 ? from.list(() => from.number()) : [];
  });
  const bodies = read(sectionIds.code, (from) => from.block());
  return {
    bodies: new Map(bodies.map((body, index) => [imported + index, body])),
    entrances: [...exported, ...tabled].flat(),
  };
}

function encoded(number: number): number[] {
  return number < 128 ? [number] : [(number & 127) | 128, ...encoded(number >>> 7)];
}

const block = (bytes: number[]): number[] => [...encoded(bytes.length), ...bytes];
const text = (words: string): number[] => block([...Buffer.from(words)]);

/** `wasm`, which must have no names yet, with these for its functions. */
export function withNames(wasm: Uint8Array, names: Map<number, string>): Buffer {
  const entries = [...names].sort(([a], [b]) => a - b);
  const list = entries.flatMap(([index, name]) => [...encoded(index), ...text(name)]);
  const section = [...text("name"), 1, ...block([...encoded(entries.length), ...list])];
  return Buffer.concat([wasm, Uint8Array.from([0, ...block(section)])]);
}

/** Each as it is written: a kind, an address in three parts, and the bytes that go there. */
export function dataSegmentsOf(wasm: Uint8Array): Uint8Array[] {
  const reader = new Reader(sectionsOf(wasm).get(sectionIds.data) ?? new Uint8Array(1));
  return reader.list(() =>
    reader.span(() => [reader.number(), reader.number(), reader.number(), reader.number(), reader.block()]),
  );
}

export function withDataSegments(wasm: Uint8Array, segments: Uint8Array[]): Buffer {
  const sections = sectionsOf(wasm);
  sections.delete(sectionIds.dataCount);
  sections.set(sectionIds.data, Buffer.concat([Uint8Array.from(encoded(segments.length)), ...segments]));
  const parts = [...sections].flatMap(([id, bytes]) => [Uint8Array.of(id, ...encoded(bytes.length)), bytes]);
  return Buffer.concat([wasm.subarray(0, 8), ...parts]);
}
