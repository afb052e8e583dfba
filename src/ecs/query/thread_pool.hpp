// Runs the iterations of a loop on several threads, the caller's among them. An iteration may start a loop of
// its own, which idle threads then join. Only the library and its tests include this.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "ecs/types/deferred_exception.hpp"

#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
#define ECS_THREADS 0
#else
#define ECS_THREADS 1
#endif

namespace shardwake::ecs {

class ThreadPool {
 public:
  /// Test this before any use, so that a build without threads has none of the code.
  static constexpr bool available = ECS_THREADS;

  /// `threads` counts the caller's.
  explicit ThreadPool(int threads) {
    for (int i = 1; i < threads; ++i) threads_.emplace_back([this] { work_until(stopping_); });
  }

  ~ThreadPool() {
    announce([this] { stopping_ = true; });
    for (std::thread& thread : threads_) thread.join();
  }

  /// Calls `function(0)` to `function(count - 1)`, and returns when all have. If any throws, so does this.
  template <class Function>
  void for_each(uint32_t count, const Function& function) {
    if (count == 0) return;
    const auto call = [](const void* erased, uint32_t index) {
      (*static_cast<const Function*>(erased))(index);
    };
    Loop loop{&function, call, count};
    announce([&] { open_.push_back(&loop); });
    work_until(loop.done);
    if (loop.error) std::rethrow_exception(loop.error);
  }

 private:
  struct Loop {
    const void* function;
    void (*call)(const void* function, uint32_t index);
    uint32_t count;
    uint32_t started = 0;
    uint32_t finished = 0;
    bool done = false;
    std::exception_ptr error = nullptr;
  };

  void announce(const auto& change) {
    const std::lock_guard lock(mutex_);
    change();
    changed_.notify_all();
  }

  // Takes from the newest loop first, as older ones may be waiting for it.
  void work_until(const bool& done) {
    std::unique_lock lock(mutex_);
    while (true) {
      changed_.wait(lock, [&] { return done || !open_.empty(); });
      if (done) return;
      Loop& loop = *open_.back();
      const uint32_t index = loop.started++;
      if (loop.started == loop.count) open_.pop_back();
      lock.unlock();
      const detail::DeferredException exception;
      detail::DeferredException::attempt([&] { loop.call(loop.function, index); });
      lock.lock();
      if (exception.caught()) loop.error = exception.first();
      loop.done = ++loop.finished == loop.count;
      if (loop.done) changed_.notify_all();
    }
  }

  std::mutex mutex_;  // Guards everything here, and each loop's counts.
  std::condition_variable changed_;
  std::vector<Loop*> open_;  // Those with iterations not yet started.
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace shardwake::ecs
