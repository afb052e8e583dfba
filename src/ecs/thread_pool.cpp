#include "ecs/thread_pool.hpp"

#if ECS_THREADS
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>
#endif

namespace shardwake::ecs {

#if ECS_THREADS

class ThreadPool::Workers {
 public:
  explicit Workers(int count) {
    for (int i = 0; i < count; ++i) threads_.emplace_back([this] { help_until(stopping_); });
  }
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  ~Workers() {
    {
      const std::lock_guard lock(mutex_);
      stopping_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
  }

  void run(uint32_t count, const void* context, Body body) {
    Loop loop{body, context, count};
    {
      const std::lock_guard lock(mutex_);
      open_.push_back(&loop);
    }
    changed_.notify_all();
    help_until(loop.done);
    if (loop.error) std::rethrow_exception(loop.error);
  }

 private:
  struct Loop {
    Body body;
    const void* context;
    uint32_t count;
    uint32_t started = 0;
    uint32_t finished = 0;
    bool done = false;
    std::exception_ptr error = nullptr;
  };

  // Takes turns from the newest loop first, as older ones may be waiting for it.
  void help_until(const bool& done) {
    std::unique_lock lock(mutex_);
    while (true) {
      changed_.wait(lock, [&] { return done || !open_.empty(); });
      if (done) return;
      Loop& loop = *open_.back();
      const uint32_t turn = loop.started++;
      if (loop.started == loop.count) open_.pop_back();
      lock.unlock();
      const std::exception_ptr error = take_turn(loop, turn);
      lock.lock();
      if (error) loop.error = error;
      loop.done = ++loop.finished == loop.count;
      if (loop.done) changed_.notify_all();
    }
  }

  static std::exception_ptr take_turn(const Loop& loop, uint32_t turn) {
#if __cpp_exceptions
    try {
      loop.body(loop.context, turn);
    } catch (...) {
      return std::current_exception();
    }
#else
    loop.body(loop.context, turn);
#endif
    return nullptr;
  }

  std::mutex mutex_;  // Guards everything here, and each loop's counts.
  std::condition_variable changed_;
  std::vector<Loop*> open_;  // Those with turns not yet started.
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

ThreadPool::ThreadPool(int threads) : workers_(std::make_unique<Workers>(threads - 1)) {}

void ThreadPool::run(uint32_t count, const void* context, Body body) {
  if (count > 0) workers_->run(count, context, body);
}

#else

class ThreadPool::Workers {};

ThreadPool::ThreadPool(int /*threads*/) {}

void ThreadPool::run(uint32_t count, const void* context, Body body) {
  for (uint32_t turn = 0; turn < count; ++turn) body(context, turn);
}

#endif

ThreadPool::~ThreadPool() = default;

}  // namespace shardwake::ecs
