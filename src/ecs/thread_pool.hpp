// Runs the turns of a loop on several threads, the caller's among them. A turn may start a loop of its own,
// which idle threads then join. A build without threads runs every loop in order.
#pragma once

#include <cstdint>
#include <memory>

namespace shardwake::ecs {

class ThreadPool {
 public:
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
#define ECS_THREADS 0
#else
#define ECS_THREADS 1
#endif
  static constexpr bool available = ECS_THREADS;

  /// `threads` counts the caller's.
  explicit ThreadPool(int threads);
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  /// Calls `function(0)` to `function(count - 1)`, and returns when all have. If any throws, so does this.
  template <class Function>
  void for_each(uint32_t count, const Function& function) {
    run(count, &function,
        [](const void* context, uint32_t turn) { (*static_cast<const Function*>(context))(turn); });
  }

 private:
  using Body = void (*)(const void* context, uint32_t turn);
  class Workers;

  void run(uint32_t count, const void* context, Body body);

  std::unique_ptr<Workers> workers_;
};

}  // namespace shardwake::ecs
