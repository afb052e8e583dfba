#include "ecs/commands.hpp"

#include <algorithm>

#include "ecs/world.hpp"

namespace shardwake::ecs {

Commands::Commands(World& world) : world_(&world), queue_(world.allocator()), pages_(world.allocator()) {}

Entity Commands::spawn_bundle(const Bundle& bundle) {
  const Entity entity = world_->entities_.reserve();
  push(Action::Spawn, entity, bundle);
  return entity;
}

void Commands::despawn(Entity entity) { push(Action::Despawn, entity, {}); }

void Commands::push(Action action, Entity entity, const Bundle& bundle) {
  void** values = nullptr;
  if (bundle.values) {
    values = static_cast<void**>(allocate(bundle.types.size() * sizeof(void*), alignof(void*)));
    for (size_t i = 0; i < bundle.types.size(); ++i) {
      const TypeInfo& type = *bundle.types[i];
      values[i] = allocate(type.size, type.alignment);
      move_value(type, values[i], bundle.values[i]);
    }
  }
  queue_.push_back({action, entity, {bundle.types, values}});
}

void Commands::apply() {
  if (queue_.empty() || applying_) return;
  world_->require_unlocked("applying commands");

  struct Finish {
    Commands& commands;
    ~Finish() { commands.discard(); }
  } const finish{*this};
  applying_ = true;
  const size_t count = queue_.size();
  for (size_t next = 0, follow_up = count; next < count; ++next) {
    execute(next);
    while (follow_up < queue_.size()) execute(follow_up++);  // What its hooks queued is part of it.
  }
}

void Commands::execute(size_t index) {
  const Command command = queue_[index];  // A copy, as the queue may grow.
  switch (command.action) {
    case Action::Spawn:
      world_->spawn_bundle(command.bundle, command.entity);
      queue_[index].entity = {};  // No longer a reservation to give back.
      break;
    case Action::Insert:
      if (world_->alive(command.entity)) world_->insert_bundle(command.entity, command.bundle);
      break;
    case Action::Remove: world_->remove_types(command.entity, command.bundle.types); break;
    case Action::Despawn: world_->despawn(command.entity); break;
    case Action::Run: command.run(command.bundle.values[0], *world_); break;
  }
}

void Commands::discard() {
  for (const auto& [action, entity, bundle, run] : queue_) {
    if (action == Action::Spawn && entity && !world_->alive(entity)) world_->entities_.release(entity.index);
    if (!bundle.values) continue;
    for (size_t part = 0; part < bundle.types.size(); ++part)
      destroy_value(*bundle.types[part], bundle.values[part]);
  }
  queue_.clear();
  page_ = page_used_ = 0;
  applying_ = false;
}

void* Commands::allocate(size_t size, size_t alignment) {
  constexpr size_t page_size = size_t{16} * 1024;
  for (;; ++page_, page_used_ = 0) {
    if (page_ == pages_.size()) pages_.emplace_back(std::max(page_size, size + alignment));
    Vector<std::byte>& page = pages_[page_];
    const size_t padding = -reinterpret_cast<uintptr_t>(page.data() + page_used_) & (alignment - 1);
    if (page_used_ + padding + size > page.size()) continue;
    page_used_ += padding + size;
    return page.data() + page_used_ - size;
  }
}

}  // namespace shardwake::ecs
