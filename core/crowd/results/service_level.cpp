#include "core/crowd/results/service_level.h"

#include <array>
#include <limits>

namespace yardwright::crowd {
namespace {

/// The least square metres for each person at levels A to E, in the order of `AreaUse`.
constexpr std::array<std::array<double, serviceLevels - 1>, 3> leastSpace{{
    {3.24, 2.32, 1.39, 0.93, 0.46},
    {1.86, 1.39, 0.93, 0.65, 0.37},
    {1.21, 0.93, 0.65, 0.28, 0.19},
}};

} // namespace

double densestOf(ServiceLevel level, AreaUse use) {
    return level == ServiceLevel::F
               ? std::numeric_limits<double>::infinity()
               : 1.0 / leastSpace.at(static_cast<std::size_t>(use)).at(static_cast<std::size_t>(level));
}

ServiceLevel serviceLevelOf(double density, AreaUse use) {
    int level = 0;
    while (density > densestOf(static_cast<ServiceLevel>(level), use)) {
        ++level;
    }
    return static_cast<ServiceLevel>(level);
}

} // namespace yardwright::crowd
