#include "core/geometry/interval.h"

namespace yardwright {

std::vector<Interval> subtract(const Interval& whole, std::vector<Interval> holes) {
    std::ranges::sort(holes, {}, &Interval::from);
    std::vector<Interval> rest;
    double from = whole.from;
    for (const Interval& hole : holes) {
        if (hole.within(whole).length() <= 0.0) {
            continue;
        }
        if (hole.from > from) {
            rest.push_back({from, hole.from});
        }
        from = std::max(from, hole.to);
    }
    if (from < whole.to) {
        rest.push_back({from, whole.to});
    }
    return rest;
}

} // namespace yardwright
