// Every system has its own copy of the code that reaches components. A file that is optimised for speed gets
// that code inline, and one that is optimised for size (-Os or -Oz) calls a copy that all types share. The
// two do the same to the same data, so a program may mix them.
#pragma once

#ifdef __OPTIMIZE_SIZE__
#define ECS_INLINE_FOR_SPEED [[gnu::noinline]]
#define ECS_FOR_SPEED false
#else
#define ECS_INLINE_FOR_SPEED [[gnu::always_inline]]
#define ECS_FOR_SPEED true
#endif
