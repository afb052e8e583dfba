// A corrected input may move an event by a few ticks and units. It is still the event that a player has seen.
#include "game/journal.hpp"

#include <algorithm>

namespace shardwake::game {
namespace {

constexpr uint64_t echo_ticks = 8;
constexpr float echo_distance = 12;

bool is_alike(const Damaged& a, const Damaged& b) { return a.kind == b.kind && a.player == b.player; }
bool is_alike(const Bounced& /*a*/, const Bounced& /*b*/) { return true; }
bool is_alike(const Blast& a, const Blast& b) { return a.by == b.by; }
bool is_alike(const Destroyed& a, const Destroyed& b) { return a.kind == b.kind && a.radius == b.radius; }
bool is_alike(const Fired& a, const Fired& b) { return a.by == b.by && a.player == b.player; }
bool is_alike(const Warned& a, const Warned& b) { return a.by == b.by; }
bool is_alike(const Scored& /*a*/, const Scored& /*b*/) { return true; }
bool is_alike(const Notice& a, const Notice& b) { return a.kind == b.kind && a.subject == b.subject; }

/// Infinite for events that cannot be the same one.
float distance_between(const Event& told, const Event& event) {
  return std::visit(
      [&]<class E>(const E& now) {
        const E* before = std::get_if<E>(&told);
        return before && is_alike(*before, now) ? length(before->position - now.position) : INFINITY;
      },
      event);
}

bool is_ending(const Event& event) {
  const Notice* notice = std::get_if<Notice>(&event);
  return notice && (notice->kind == Notice::Kind::Victory || notice->kind == Notice::Kind::GameOver);
}

}  // namespace

void Journal::write(uint64_t tick, const Event& event) {
  if (guessing && is_ending(event)) return;
  if (Entry* echo = find_echo(tick, event)) {
    *echo = {tick, event, false};
    return;
  }
  if (entries_.size() < capacity) entries_.emplace_back();
  entries_[end_++ % capacity] = {tick, event, false};
  if (end_ - begin_ > capacity) ++begin_;
}

void Journal::roll_back(uint64_t tick) {
  // Entries are in order of tick, but for those that an earlier correction added or moved.
  constexpr uint64_t disorder = 60;
  for (Cursor at = end_; at-- > begin_;) {
    Entry& entry = entries_[at % capacity];
    if (entry.tick + disorder < tick) break;
    if (entry.tick <= tick) continue;
    entry.undone = true;
    first_undone_ = std::min(first_undone_, at);
  }
}

Journal::Entry* Journal::find_echo(uint64_t tick, const Event& event) {
  const auto may_return = [&](const Entry& entry) { return entry.undone && entry.tick + echo_ticks >= tick; };
  first_undone_ = std::max(first_undone_, begin_);
  while (first_undone_ < end_ && !may_return(entries_[first_undone_ % capacity])) ++first_undone_;

  Entry* nearest = nullptr;
  float least = echo_distance;
  for (Cursor at = first_undone_; at < end_ && least > 0; ++at) {
    Entry& entry = entries_[at % capacity];
    if (!may_return(entry) || entry.tick > tick + echo_ticks) continue;
    const auto ticks_apart = static_cast<float>(std::max(entry.tick, tick) - std::min(entry.tick, tick));
    const float apart = distance_between(entry.event, event) + ticks_apart / 2;
    if (apart >= least) continue;
    nearest = &entry;
    least = apart;
  }
  return nearest;
}

}  // namespace shardwake::game
