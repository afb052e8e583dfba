// An archetype entity-component system on the standard library alone. It aims, in this order, at results that
// are the same everywhere, systems that read as plain functions, the speed of plain arrays, and little code.
//
// To read it, follow the includes from the top: storage, then queries, then systems and their schedules.
#pragma once

// clang-format off
#include "ecs/entity.hpp"     // IWYU pragma: export
#include "ecs/reflect.hpp"    // IWYU pragma: export
#include "ecs/world.hpp"      // IWYU pragma: export
#include "ecs/query.hpp"      // IWYU pragma: export
#include "ecs/params.hpp"     // IWYU pragma: export
#include "ecs/app.hpp"        // IWYU pragma: export
#include "ecs/transform.hpp"  // IWYU pragma: export
// clang-format on
