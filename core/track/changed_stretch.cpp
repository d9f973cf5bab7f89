#include "core/track/changed_stretch.h"

#include "core/track/limits.h"

namespace yardwright {
namespace {

bool differInMoreThanShape(const Track& before, const Track& after) {
    const auto sameKind = [](const GradientPoint& one, const GradientPoint& other) {
        return one.radius == other.radius && one.shape == other.shape;
    };
    return std::ranges::any_of(fieldsOf<Track>(),
                               [&](const Field<Track>& field) { return field.get(before) != field.get(after); }) ||
           before.cant != after.cant || (!after.cant.empty() && before.plan != after.plan) ||
           !std::ranges::equal(before.classes, after.classes, {}, &ClassChange::trackClass, &ClassChange::trackClass) ||
           !std::ranges::equal(before.profile.points(), after.profile.points(), sameKind);
}

} // namespace

std::optional<Interval> changedStretch(const Track& before, const Track& after) {
    if (differInMoreThanShape(before, after)) {
        return std::nullopt;
    }
    const std::vector<PlanElement>& were = before.plan.elements();
    const std::vector<PlanElement>& are = after.plan.elements();
    const auto head = std::ranges::mismatch(were, are).in2 - are.begin();
    const auto tail =
        std::mismatch(were.rbegin(), were.rend() - head, are.rbegin(), are.rend() - head).second - are.rbegin();
    const auto startOf = [&](std::ptrdiff_t element) {
        return element < std::ssize(are) ? after.plan.extentOf(static_cast<std::size_t>(element)).from : after.length();
    };
    const Interval moved{startOf(head), startOf(std::ssize(are) - tail)};
    Interval changed = were == are ? Interval{longestTrack, -longestTrack} : moved;
    const auto include = [&changed](double from, double to) {
        changed = {std::min(changed.from, from), std::max(changed.to, to)};
    };

    // A place is the same if it keeps its distance from the start before the change, or from the end beyond it.
    const double growth = after.length() - before.length();
    const auto inHead = [&](double was, double is) { return is <= moved.from && std::abs(is - was) < samePlace; };
    const auto inTail = [&](double was, double is) {
        return is >= moved.to && std::abs(is - was - growth) < samePlace;
    };
    for (std::size_t i = 1; i < after.classes.size(); ++i) {
        const double was = before.classes[i].distance;
        if (const double is = after.classes[i].distance; !inHead(was, is) && !inTail(was, is)) {
            include(std::min({is, was, was + growth}), std::max({is, was, was + growth}));
        }
    }
    const std::vector<GradientPoint>& old = before.profile.points();
    const std::vector<GradientPoint>& now = after.profile.points();
    for (std::size_t i = 1; i < now.size(); ++i) {
        const bool sameLevels = old[i - 1].level == now[i - 1].level && old[i].level == now[i].level;
        const auto both = [&](auto stays) {
            return stays(old[i - 1].distance, now[i - 1].distance) && stays(old[i].distance, now[i].distance);
        };
        if (!sameLevels || (now[i - 1].level != now[i].level && !both(inHead) && !both(inTail))) {
            // The curves at both ends change with the gradient, and may squeeze those beyond.
            include(now[i - std::min<std::size_t>(i, 3)].distance, now[std::min(i + 2, now.size() - 1)].distance);
        }
    }
    return changed;
}

} // namespace yardwright
