// An archetype entity-component system on the standard library alone. It aims, in this order, at results that
// are the same everywhere, systems that read as plain functions, the speed of plain arrays, and little code.
//
// Each folder builds on those before it: types, storage, world, query, schedule. Saving is in save.hpp.
#pragma once

#include "ecs/schedule/app.hpp"        // IWYU pragma: export
#include "ecs/schedule/transform.hpp"  // IWYU pragma: export
