#include "editor/tools/session.h"

#include "core/scene/layers.h"
#include "core/scene/track_corners.h"

namespace yardwright {
namespace {

/// The same corner or gradient point after an edit that may have added others before it.
Pick carried(Pick pick, const Scene& before, const Scene& after) {
    const auto old = before.tracks.find(pick.id);
    const auto now = after.tracks.find(pick.id);
    const auto renumber = [&pick](const auto& was, const auto& is, auto apart) {
        if (was.size() != is.size() && pick.index < was.size()) {
            const auto nearest =
                std::ranges::min_element(is, {}, [&](const auto& each) { return apart(each, was[pick.index]); });
            pick.index = static_cast<std::size_t>(nearest - is.begin());
        }
    };
    if (old && now && pick.part == Part::GradientPoint) {
        renumber(old->profile.points(), now->profile.points(),
                 [](const auto& a, const auto& b) { return std::abs(a.distance - b.distance); });
    } else if (old && now && pick.part == Part::Corner) {
        renumber(cornersOf(before, *old), cornersOf(after, *now),
                 [](const auto& a, const auto& b) { return (a.point - b.point).norm(); });
    }
    return pick;
}

} // namespace

Result<void> Session::apply(const std::string& step, const Scene& shown,
                            const std::function<Result<Scene>(const Scene&)>& edit) {
    if (shown != scene()) {
        return fail("Finish what you are drawing first, or press Escape");
    }
    const auto unlocked = [this](Scene next) {
        return requireUnlocked(scene(), next).map([&next] { return std::move(next); });
    };
    return edit(scene()).and_then(unlocked).map([&](Scene next) {
        Selection kept = selection();
        for (Pick& pick : kept) {
            pick = carried(pick, scene(), next);
        }
        commit(step, std::move(next), std::move(kept));
    });
}

Selection afterClick(Selection selection, const Pick& pick, bool shift) {
    if (!shift) {
        selection.clear();
    }
    if (pick.id != Id::None && std::erase(selection, pick) == 0) {
        selection.push_back(pick);
    }
    return selection;
}

} // namespace yardwright
