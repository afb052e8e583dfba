#include "ecs/system.hpp"

#include <algorithm>

#include "ecs/snapshot_state.hpp"

namespace shardwake::ecs {
namespace {

using ParamKind = ParamInfo::Kind;

const char* query_conflict(std::span<const TermInfo> first, std::span<const TermInfo> second) {
  const char* shared = nullptr;
  for (const TermInfo& a : first) {
    for (const TermInfo& b : second) {
      if (!a.type || a.type != b.type) continue;
      const bool excluded = a.match == TermInfo::Match::Without || b.match == TermInfo::Match::Without;
      if (excluded && (a.required() || b.required())) return nullptr;
      if ((a.writes() && b.reads()) || (b.writes() && a.reads())) shared = a.type->name;
    }
  }
  return shared;
}

const char* param_conflict(const ParamInfo& a, const ParamInfo& b) {
  const auto is_private = [](const ParamInfo& param) {
    return param.kind == ParamKind::Local || param.kind == ParamKind::Commands;
  };
  if (!(a.writes || b.writes) || is_private(a) || is_private(b)) return nullptr;
  if (a.kind == ParamKind::World || b.kind == ParamKind::World) return "the whole world";
  if (a.kind != b.kind) return nullptr;
  if (a.kind == ParamKind::Query) return query_conflict(a.terms, b.terms);
  return a.type == b.type ? a.type->name : nullptr;
}

// Within one system, reading the world beside a write is in plain sight and cannot leave anything dangling.
void refuse_aliasing(const SystemInfo& info) {
  const auto only_looks = [](const ParamInfo& param) {
    return param.kind == ParamKind::World && !param.writes;
  };
  for (size_t i = 0; i < info.params.size(); ++i) {
    for (size_t j = 0; j < i; ++j) {
      if (only_looks(info.params[i]) || only_looks(info.params[j])) continue;
      if (const char* shared = param_conflict(info.params[i], info.params[j]))
        fail(Error::AliasedAccess,
             {info.name, " reaches ", shared, " through two parameters, and writes it"});
    }
  }
}

}  // namespace

const char* find_conflict(const SystemInfo& first, const SystemInfo& second) {
  for (const ParamInfo& a : first.params)
    for (const ParamInfo& b : second.params)
      if (const char* shared = param_conflict(a, b)) return shared;
  return nullptr;
}

System::System(World& world, detail::Closure closure)
    : world_(&world),
      info_(*closure.info),
      closure_(std::move(closure)),
      arguments_(info_.params.size() + 1),
      bindings_(info_.params.size()) {
  info_.name = closure_.name;
  arguments_.back().data = closure_.object.get();
  const SystemInfo& info = info_;
  refuse_aliasing(info);
  for (size_t i = 0; i < info.params.size(); ++i) {
    const ParamInfo& param = info.params[i];
    Binding& binding = bindings_[i];
    void*& argument = arguments_[i].data;
    if (param.type) world.require_own(param.type->last_id, param.type->name);
    switch (param.kind) {
      case ParamKind::Query:
        binding.query = std::make_unique<QueryState>(world, param.terms, info.name);
        if (!captures() && !takes(ParamKind::Commands)) binding.query->spare_lock();
        argument = binding.query.get();
        break;
      case ParamKind::Events:
        argument = &world.events(*param.type);
        if (param.writes) break;
        if (param.construct) param.construct(&world);
        binding.events = &world.events(*param.type);
        binding.index = binding.events->add_reader();
        break;
      case ParamKind::Local:
        binding.index = static_cast<uint32_t>(locals_.size());
        locals_.emplace_back(*param.type).push_new(param.construct);
        argument = locals_.back().data();
        break;
      case ParamKind::Commands: argument = &world.commands(); break;
      case ParamKind::World: argument = &world; break;
      case ParamKind::Resource: break;  // It may come later.
    }
  }
}

bool System::takes(ParamInfo::Kind kind) const {
  return std::any_of(info_.params.begin(), info_.params.end(),
                     [kind](const ParamInfo& param) { return param.kind == kind; });
}

void System::prepare() {
  last_turn_ = world_->clock_++;
  for (size_t i = 0, params = info_.params.size(); i < params; ++i) {
    const ParamInfo& param = info_.params[i];
    auto& [query, events, resource, index] = bindings_[i];
    if (resource && resource->size() > 0) continue;
    if (query) {
      query->start_turn(last_turn_);
    } else if (events) {
      const uint32_t count = events->unread(index);
      arguments_[i] = {events->events().at(events->events().size() - count), count};
      events->set_unread(index, 0);
    } else if (param.kind == ParamKind::Resource) {
      arguments_[i].data = world_->require_resource(param.type->id(), param.type->name, info_.name);
      resource = &world_->stores_[param.type->id()].resource->value;
    } else if (param.kind == ParamKind::Local && locals_[index].size() == 0) {
      locals_[index].push_new(param.construct);  // Its copy threw in a restore.
    }
  }
}

bool System::run() {
  prepare();
  const bool answer = call();
  finish();
  return answer;
}

void System::skip() {
  for (const Binding& binding : bindings_)
    if (binding.events) binding.events->set_unread(binding.index, 0);
}

void System::save(Snapshot::State& saved) const {
  saved.put(last_turn_);
  for (const Binding& binding : bindings_)
    if (binding.events) saved.put(binding.events->unread(binding.index));
  for (const Column& local : locals_) saved.put(local);
}

void System::restore(detail::SnapshotReader& reader) {
  set_last_turn(reader.number());
  for (const Binding& binding : bindings_)
    if (binding.events) binding.events->set_unread(binding.index, reader.number());
  for (Column& local : locals_) reader.read(local);
}

void System::forget() {
  set_last_turn(0);
  skip();
}

void System::set_last_turn(ChangeTick tick) {
  last_turn_ = tick;
  for (const Binding& binding : bindings_)
    if (binding.query) binding.query->set_turn(tick);
}

}  // namespace shardwake::ecs
