// Components' constructors and destructors, and hooks, run in the middle of changes that cannot be taken
// back. So what they throw is held while the change runs to its end, and is thrown again then. A build
// without exceptions has none of this code. Only the library includes this.
#pragma once

#include <exception>
#include <utility>

namespace shardwake::ecs::detail {

#if __cpp_exceptions

/// Holds the first exception of any `attempt` on this thread while it lives. With none alive, it is lost.
class DeferredException {
 public:
  static constexpr bool possible = true;

  DeferredException() : outer_(std::exchange(innermost, this)) {}
  DeferredException(const DeferredException&) = delete;
  DeferredException& operator=(const DeferredException&) = delete;
  ~DeferredException() { innermost = outer_; }

  /// Whether `action` ran to its end.
  static bool attempt(const auto& action) {
    try {
      action();
      return true;
    } catch (...) {
      if (innermost && !innermost->first_) innermost->first_ = std::current_exception();
      return false;
    }
  }

  bool caught() const { return first_ != nullptr; }
  std::exception_ptr first() const { return first_; }
  void rethrow() const {
    if (first_) std::rethrow_exception(first_);
  }

 private:
  static inline constinit thread_local DeferredException* innermost = nullptr;

  DeferredException* outer_;
  std::exception_ptr first_;
};

#else

struct DeferredException {
  static constexpr bool possible = false;

  static bool attempt(const auto& action) { return action(), true; }
  bool caught() const { return false; }
  std::exception_ptr first() const { return nullptr; }
  void rethrow() const {}
};

#endif

}  // namespace shardwake::ecs::detail
