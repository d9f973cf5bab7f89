#pragma once

#include "core/io/sphere_files.h"

namespace yardwright {

// The format of the Trinity College Dublin toolkit. Both functions throw a Refusal.

/// The tree with the centres that the file has, whatever their frame.
LoadedTree readSph(const std::filesystem::path& path);

/// Every node gets lines for at least `leastBranch` children. The frame is only stated, after the last node.
std::string sphText(const SphereTree& tree, std::size_t leastBranch, SphFrame frame);

} // namespace yardwright
