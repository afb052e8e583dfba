#include "ecs/world/commands.hpp"

#include "ecs/types/deferred_exception.hpp"
#include "ecs/world/world.hpp"

namespace shardwake::ecs {

using detail::DeferredException;

Commands::Commands(World& world) : world_(&world), queue_(world.allocator()), pages_(world.allocator()) {}

Commands::~Commands() {
  discard();
  queue_.clear();
  shrink_to_fit();
}

Entity Commands::spawn_bundle(const Bundle& bundle) {
  const Entity entity = world_->entities_.reserve();
  push(Action::Spawn, entity, bundle);
  return entity;
}

void Commands::despawn(Entity entity) { queue_.push_back({Action::Despawn, world_->restores_, entity, {}}); }

void Commands::push(Action action, Entity entity, const Bundle& bundle) {
  void** values = nullptr;
  if (bundle.values) {
    values = static_cast<void**>(allocate(bundle.types.size() * sizeof(void*), alignof(void*)));
    for (size_t i = 0; i < bundle.types.size(); ++i) {
      const TypeInfo& type = *bundle.types[i];
      values[i] = allocate(type.size, type.alignment);
      if (type.trivial) {
        detail::copy_bytes(values[i], bundle.values[i], type.size);
        continue;
      }
      const StructureLock lock(world_);  // Applying the queue now would reuse these pages.
      const DeferredException exception;
      if (!DeferredException::attempt([&] { type.move(values[i], bundle.values[i]); }))
        drop({action, world_->restores_, entity, {bundle.types.first(i), values}});
      exception.rethrow();
    }
  }
  queue_.push_back({action, world_->restores_, entity, {bundle.types, values}});
}

void Commands::apply() {
  if (empty() || applying_) return;
  world_->require_unlocked("applying commands");

  const DeferredException exception;
  applying_ = true;
  const uint32_t count = queue_.size();
  for (uint32_t next = 0, follow_up = count; next < count && !exception.caught(); ++next) {
    execute(next);
    while (follow_up < queue_.size()) execute(follow_up++);  // What its hooks queued is part of it.
  }
  applying_ = false;
  if (!exception.caught()) queue_.clear();
  discard();
  exception.rethrow();
}

// The command leaves the queue first, as what it runs may add to that or discard it.
void Commands::execute(uint32_t index) {
  Command command = queue_[index];
  queue_[index].action = Action::None;
  DeferredException::attempt([&] {
    switch (command.restores == world_->restores_ ? command.action : Action::None) {
      case Action::Spawn: world_->spawn_bundle(command.bundle, &command.entity); break;
      case Action::Insert:
        if (world_->alive(command.entity)) world_->insert_bundle(command.entity, command.bundle);
        break;
      case Action::Remove: world_->remove_types(command.entity, command.bundle.types); break;
      case Action::Despawn: world_->despawn(command.entity); break;
      case Action::Run: command.run(command.bundle.values[0], *world_); break;
      case Action::None: break;
    }
  });
  drop(command);
}

void Commands::drop(const Command& command) {
  const auto& [action, restores, entity, bundle, run] = command;
  if (action == Action::Spawn && entity && restores == world_->restores_)
    world_->entities_.release({&command.entity, 1});
  if (action == Action::None || !bundle.values) return;
  for (size_t part = 0; part < bundle.types.size(); ++part)
    if (!bundle.types[part]->trivial)
      DeferredException::attempt([&] { command.bundle.types[part]->destroy(command.bundle.values[part]); });
}

void Commands::discard() {
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (uint32_t index = 0; index < queue_.size(); ++index) {
    const StructureLock lock(world_);
    const Command command = queue_[index];
    queue_[index].action = Action::None;
    drop(command);
  }
  if (applying_ || world_->locked()) return;  // Whoever is further up the stack may have values in the pages.
  queue_.clear();
  page_ = page_used_ = 0;
}

void Commands::shrink_to_fit() {
  if (!empty()) return;
  queue_.set_capacity(0);
  for (const std::span<std::byte> page : pages_)
    world_->allocator().deallocate_bytes(page.data(), page.size());
  pages_.clear();
  page_ = page_used_ = 0;
}

void* Commands::allocate(size_t size, size_t alignment) {
  constexpr size_t page_size = size_t{16} * 1024;
  for (;; ++page_, page_used_ = 0) {
    if (page_ == pages_.size()) {
      const size_t bytes = std::max(page_size, size + alignment);
      pages_.push_back({static_cast<std::byte*>(world_->allocator().allocate_bytes(bytes)), bytes});
    }
    const std::span<std::byte> page = pages_[page_];
    const size_t padding = -reinterpret_cast<uintptr_t>(page.data() + page_used_) & (alignment - 1);
    if (page_used_ + padding + size > page.size()) continue;
    page_used_ += padding + size;
    return page.data() + page_used_ - size;
  }
}

}  // namespace shardwake::ecs
