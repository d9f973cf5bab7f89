#pragma once

#include <cstdint>

namespace yardwright {

/// Names one object of any kind within a scene, for as long as the scene lives.
enum class Id : std::uint32_t { None = 0 };

} // namespace yardwright
