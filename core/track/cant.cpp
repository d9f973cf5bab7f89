#include "core/track/cant.h"

#include "core/track/limits.h"

#include <cmath>

namespace yardwright {

double cantAt(const Cant& cant, double distance) {
    if (cant.empty()) {
        return 0.0;
    }
    const auto next = std::ranges::upper_bound(cant, distance, {}, &CantPoint::distance);
    if (next == cant.begin() || next == cant.end()) {
        return next == cant.begin() ? cant.front().cant : cant.back().cant;
    }
    const CantPoint& before = *(next - 1);
    const double share = (distance - before.distance) / (next->distance - before.distance);
    return std::lerp(before.cant, next->cant, before.ramp.at(share));
}

Cant cropped(const Cant& cant, const Interval& stretch) {
    Cant kept;
    for (std::size_t i = 0; i < cant.size(); ++i) {
        const CantPoint& point = cant[i];
        const CantPoint& next = cant[std::min(i + 1, cant.size() - 1)];
        const Interval ramp{point.distance, next.distance};
        const Interval part = ramp.within(stretch);
        if (part.length() > 0.0) {
            const Interval shares{(part.from - ramp.from) / ramp.length(), (part.to - ramp.from) / ramp.length()};
            kept.push_back({part.from, std::lerp(point.cant, next.cant, point.ramp.at(shares.from)),
                            point.ramp.cropped(shares.from, shares.to)});
            if (ramp.to > stretch.to) {
                kept.push_back({part.to, std::lerp(point.cant, next.cant, point.ramp.at(shares.to))});
            }
        } else if (stretch.contains(point.distance)) {
            kept.push_back({point.distance, point.cant});
        }
    }
    if (kept.empty()) {
        kept.push_back({stretch.from, cantAt(cant, stretch.from)});
    }
    for (CantPoint& point : kept) {
        point.distance -= stretch.from;
    }
    return std::ranges::all_of(kept, [](const CantPoint& point) { return point.cant == 0.0; }) ? Cant{} : kept;
}

Cant reversed(const Cant& cant, double length) {
    Cant turned;
    for (std::size_t i = cant.size(); i-- > 0;) {
        turned.push_back({std::max(length - cant[i].distance, 0.0), 0.0 - cant[i].cant,
                          i > 0 ? cant[i - 1].ramp.reversed() : Easing{}});
    }
    return turned;
}

Cant joined(const Cant& first, double firstLength, const Cant& second) {
    Cant all = first;
    const auto add = [&all](const CantPoint& point) {
        const bool repeats = !all.empty() && point.distance - all.back().distance < samePlace &&
                             std::abs(point.cant - all.back().cant) < samePlace;
        if (repeats) {
            all.back().ramp = point.ramp;
        } else {
            all.push_back({std::max(point.distance, all.empty() ? 0.0 : all.back().distance), point.cant, point.ramp});
        }
    };
    const double ending = first.empty() ? 0.0 : first.back().cant;
    const double starting = second.empty() ? 0.0 : second.front().cant;
    if (ending != 0.0 || starting != 0.0) {
        add({firstLength, ending});
        add({firstLength, starting});
    }
    for (const CantPoint& point : second) {
        add({firstLength + point.distance, point.cant, point.ramp});
    }
    return all;
}

template <>
const Fields<CantPoint>& fieldsOf() {
    static const Fields<CantPoint> fields{
        {&CantPoint::distance, {"distance", translated("Distance"), Unit::Metres, distanceRange}},
        {&CantPoint::cant, {"cant", translated("Cant"), Unit::Millimetres, {-0.3, 0.3}}},
    };
    return fields;
}

} // namespace yardwright
