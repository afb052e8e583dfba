// An Emscripten library: the page's end of `Module.stack`, on which values cross as JavaScript's own. The page
// pushes a call's arguments and pops its result. exports.cpp takes them apart and builds them with these.
addToLibrary({
  stack_push_number: (number) => Module.stack.push(number),
  stack_push_flag: (flag) => Module.stack.push(flag !== 0),
  stack_push_null: () => Module.stack.push(null),
  stack_push_text__deps: ["$UTF8ToString"],
  stack_push_text: (text) => Module.stack.push(UTF8ToString(text)),
  stack_push_bytes: (bytes, size) => Module.stack.push(HEAPU8.slice(bytes, bytes + size)),
  stack_push_collection: (list) => Module.stack.push(list ? [] : {}),
  stack_push_member: () => {
    const key = Module.stack.pop();
    Module.stack.push(Module.stack.at(-1)[key]);
  },
  stack_pop_member: () => {
    const [key, value] = Module.stack.splice(-2);
    Module.stack.at(-1)[key] = value;
  },
  stack_pop_number: () => Number(Module.stack.pop()),
  stack_pop_bytes: (bytes) => HEAPU8.set(Module.stack.pop(), bytes),
  stack_top_absent: () => (Module.stack.at(-1) ?? null) === null,
  stack_top_length: () => {
    const top = Module.stack.pop();
    Module.stack.push(typeof top === "string" ? new TextEncoder().encode(top) : top);
    return Module.stack.at(-1).length;
  },
  stack_drop: () => void Module.stack.pop(),
});
