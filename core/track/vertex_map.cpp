#include "core/track/vertex_map.h"

#include "core/track/limits.h"

namespace yardwright {
namespace {

/// The distances of the kinks between the starts of two elements.
std::vector<double> kinksBetween(const Alignment& plan, std::size_t first, std::size_t last) {
    std::vector<double> kinks;
    for (std::size_t i = first + 1; i < last; ++i) {
        if (plan.kinkBefore(i) != 0.0) {
            kinks.push_back(plan.extentOf(i).from);
        }
    }
    return kinks;
}

// Vertex n is where element n starts, and the last is the end.
double distanceOf(const Alignment& plan, std::size_t vertex) {
    return vertex < plan.elements().size() ? plan.extentOf(vertex).from : plan.length();
}

Vec2 pointOf(const Alignment& plan, std::size_t vertex) {
    return vertex < plan.elements().size() ? plan.elements()[vertex].start.point : plan.elements().back().end().point;
}

} // namespace

VertexMap::VertexMap(const Alignment& before, const Alignment& after, const DistanceMap& otherwise)
    : otherwise_(otherwise) {
    constexpr std::size_t lookAhead = 8;
    std::pair<std::size_t, std::size_t> last{0, 0};
    for (std::size_t old = 0; old <= before.elements().size(); ++old) {
        const std::size_t first = anchors_.empty() ? 0 : last.second + 1;
        const std::size_t limit = std::min(first + lookAhead, after.elements().size() + 1);
        std::size_t now = first;
        while (now < limit && (pointOf(after, now) - pointOf(before, old)).norm() > 10.0 * samePlace) {
            ++now;
        }
        if (now >= limit) {
            continue;
        }
        // Between two vertices that stay, kinks that are as many as before are the same ones, moved.
        const std::vector<double> were = kinksBetween(before, last.first, old);
        const std::vector<double> are = kinksBetween(after, last.second, now);
        for (std::size_t i = 0; i < were.size() && were.size() == are.size() && !anchors_.empty(); ++i) {
            anchors_.emplace_back(were[i], are[i]);
        }
        anchors_.emplace_back(distanceOf(before, old), distanceOf(after, now));
        last = {old, now};
    }
}

double VertexMap::operator()(double distance) const {
    if (anchors_.empty()) {
        return otherwise_(distance);
    }
    if (distance < anchors_.front().first - samePlace) {
        return std::min(otherwise_(distance), anchors_.front().second);
    }
    if (distance > anchors_.back().first + samePlace) {
        return std::max(otherwise_(distance), anchors_.back().second);
    }
    const auto next = std::ranges::lower_bound(anchors_, distance - samePlace, {}, &std::pair<double, double>::first);
    if (next == anchors_.end() || next->first < distance + samePlace || next == anchors_.begin()) {
        return next == anchors_.end() ? anchors_.back().second : next->second;
    }
    const auto& [from, to] = *(next - 1);
    return std::lerp(to, next->second, (distance - from) / (next->first - from));
}

} // namespace yardwright
