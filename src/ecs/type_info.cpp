#include "ecs/type_info.hpp"

namespace shardwake::ecs {

TypeId TypeInfo::assign_id() const {
  TypeId unassigned = 0;
  assigned_id->compare_exchange_strong(unassigned,
                                       ++*last_id);  // Another thread's world may get there first.
  return assigned_id->load();
}

}  // namespace shardwake::ecs
