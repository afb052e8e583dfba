#include "ecs/commands.hpp"

#include <algorithm>
#include <memory>

#include "ecs/world.hpp"

namespace shardwake::ecs {

Entity Commands::spawn_bundle(Bundle bundle) {
  const Entity entity = world_->entities_.reserve();
  push(Action::Spawn, entity, bundle);
  return entity;
}

void Commands::despawn(Entity entity) { push(Action::Despawn, entity, {}); }

void Commands::push(Action action, Entity entity, Bundle bundle) {
  if (bundle.values) {
    auto** values = static_cast<void**>(allocate(bundle.types.size() * sizeof(void*), alignof(void*)));
    for (size_t i = 0; i < bundle.types.size(); ++i) {
      const TypeInfo& type = *bundle.types[i];
      values[i] = allocate(type.size, type.alignment);
      move_value(type, values[i], bundle.values[i]);
    }
    bundle.values = values;
  }
  queue_.push_back({action, entity, bundle});
}

void Commands::apply() {
  if (queue_.empty() || applying_) return;
  world_->require_unlocked("applying commands");

  struct Finish {
    Commands& commands;
    ~Finish() { commands.discard(); }
  } const finish{*this};
  applying_ = true;
  for (; applied_ < queue_.size(); ++applied_) execute(Command(queue_[applied_]));  // The queue may grow.
}

void Commands::execute(const Command& command) {
  switch (command.action) {
    case Action::Spawn: world_->spawn_reserved(command.entity, command.bundle); break;
    case Action::Insert:
      if (world_->alive(command.entity)) world_->insert_bundle(command.entity, command.bundle);
      break;
    case Action::Remove: world_->remove_types(command.entity, command.bundle.types); break;
    case Action::Despawn: world_->despawn(command.entity); break;
    case Action::Run: command.run(command.bundle.values[0], *world_); break;
  }
}

void Commands::discard() {
  for (size_t i = 0; i < queue_.size(); ++i) {
    const auto& [action, entity, bundle, run] = queue_[i];
    if (action == Action::Spawn && i >= applied_ && !world_->alive(entity))
      world_->entities_.release(entity.index);
    if (!bundle.values) continue;
    for (size_t part = 0; part < bundle.types.size(); ++part)
      destroy_value(*bundle.types[part], bundle.values[part]);
  }
  queue_.clear();
  applied_ = page_ = page_used_ = 0;
  applying_ = false;
}

void* Commands::allocate(size_t size, size_t alignment) {
  constexpr size_t page_size = size_t{16} * 1024;
  for (;; ++page_, page_used_ = 0) {
    if (page_ == pages_.size()) pages_.emplace_back(std::max(page_size, size + alignment));
    std::vector<std::byte>& page = pages_[page_];
    void* place = page.data() + page_used_;
    size_t space = page.size() - page_used_;
    if (std::align(alignment, size, place, space)) {
      page_used_ = page.size() - space + size;
      return place;
    }
  }
}

}  // namespace shardwake::ecs
