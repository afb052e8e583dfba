#include "ecs/schedule/system.hpp"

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
void reject_aliasing(const SystemInfo& info) {
  const auto reads_world = [](const ParamInfo& param) {
    return param.kind == ParamKind::World && !param.writes;
  };
  for (size_t i = 0; i < info.params.size(); ++i) {
    for (size_t j = 0; j < i; ++j) {
      if (reads_world(info.params[i]) || reads_world(info.params[j])) continue;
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

System::System(World& world, detail::SystemSource source)
    : world_(&world), source_(std::move(source)), info_(*source_.info) {
  info_.name = source_.name;
  reject_aliasing(info_);
  arguments_.set_capacity(info_.params.size() + 1);  // So that they never move.
  for (const ParamInfo& param : info_.params) {
    Argument& argument = *arguments_.extend(1) = {};
    if (param.type) world.require_same_library(param.type->id_counter, param.type->name);
    switch (param.kind) {
      case ParamKind::Query: {
        QueryState& query = queries_.emplace_back(world, param.terms, info_.name);
        if (!captures() && !takes(ParamKind::Commands)) query.to_lock_ = nullptr;
        argument.data = &query;
        break;
      }
      case ParamKind::Events: {
        EventQueue& queue = world.event_queue(*param.type);
        argument.data = &queue;
        if (param.construct) param.construct(&world);
        if (!param.writes) readers_.push_back({&queue, queue.add_reader(), &argument});
        break;
      }
      case ParamKind::Local:
        values_.push_back({&param, &argument, &locals_.emplace_back(*param.type)});
        bind(values_[values_.size() - 1]);
        break;
      case ParamKind::Resource: values_.push_back({&param, &argument, nullptr}); break;  // It may come later.
      case ParamKind::Commands: argument.data = &world.commands(); break;
      case ParamKind::World: argument.data = &world; break;
    }
  }
  arguments_.push_back({source_.lambda.get()});
}

bool System::takes(ParamInfo::Kind kind) const {
  return std::ranges::count(info_.params, kind, &ParamInfo::kind) > 0;
}

// A local is made again if its copy threw in a restore.
void System::bind(Value& value) {
  const TypeInfo& type = *value.param->type;
  if (value.param->kind == ParamKind::Local) {
    value.column->push_new(value.param->construct);
  } else {
    world_->require_resource(type.id(), type.name, info_.name);
    value.column = &world_->types_[type.id()].resource->value;
  }
  value.argument->data = value.column->data();
}

void System::prepare() {
  last_run_ = world_->clock_++;
  for (Value& value : values_)
    if (!value.column || value.column->size() == 0) bind(value);
  for (QueryState& query : queries_) query.start_run(last_run_);
  for (const auto [queue, number, argument] : readers_) {
    const uint32_t count = queue->unread(number);
    *argument = {queue->events().at(queue->events().size() - count), count};
    queue->set_unread(number, 0);
  }
}

bool System::run() {
  prepare();
  const bool answer = call();
  finish();
  return answer;
}

void System::skip() {
  for (const Reader& reader : readers_) reader.queue->set_unread(reader.number, 0);
}

void System::write_state(detail::SnapshotData& out) const {
  out.write(last_run_);
  for (const Reader& reader : readers_) out.write(reader.queue->unread(reader.number));
  for (const Column& local : locals_) out.write(local);
}

void System::read_state(detail::SnapshotReader& in) {
  set_last_run(in.number());
  for (const Reader& reader : readers_) reader.queue->set_unread(reader.number, in.number());
  for (Column& local : locals_) in.read(local);
}

void System::set_last_run(ChangeTick tick) {
  last_run_ = tick;
  for (QueryState& query : queries_) query.now_ = tick;
}

}  // namespace shardwake::ecs
