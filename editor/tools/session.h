#pragma once

#include "core/scene/selection.h"

#include <optional>

namespace yardwright {

/// What tools and commands work on: the open scene, its selection and its undo history.
class Session {
public:
    virtual ~Session() = default;

    /// The scene as last committed. A gesture computes each of its steps from this one.
    [[nodiscard]] virtual const Scene& scene() const = 0;

    /// Shows a scene in its place without committing it, or stops doing so.
    virtual void preview(std::optional<Scene> scene) = 0;

    /// Makes one undo step, unless the scene is unchanged, and ends any preview.
    virtual void commit(const std::string& step, Scene scene, Selection selection) = 0;

    [[nodiscard]] virtual const Selection& selection() const = 0;
    virtual void select(Selection selection) = 0;
    virtual void hover(const Pick& pick) = 0;

    /// Tells the user why nothing happened.
    virtual void refuse(const Error& error) = 0;

    /// Commits an edit that a panel made for the scene it showed, or says why not. That must be the committed scene,
    /// as a preview has other objects and other numbers. The same things stay selected.
    Result<void> apply(const std::string& step, const Scene& shown,
                       const std::function<Result<Scene>(const Scene&)>& edit);
};

/// The selection after a click on something, or on nothing. With Shift the click adds or removes.
Selection afterClick(Selection selection, const Pick& pick, bool shift);

/// The objects of one kind that `after` has and `before` never had.
template <typename Object>
Selection addedTo(const Table<Object>& after, const Scene& before) {
    Selection added;
    for (const auto& object : after) {
        if (object->id > before.lastId) {
            added.push_back({object->id});
        }
    }
    return added;
}

/// The ids of the selected objects of one kind, each once, in the order of picking.
template <typename Object>
std::vector<Id> selectedIn(const Table<Object>& table, const Selection& selection) {
    std::vector<Id> ids;
    for (const Pick& pick : selection) {
        if (table.find(pick.id) && (pick.part == Part::Whole || std::ranges::count(ids, pick.id) == 0)) {
            ids.push_back(pick.id);
        }
    }
    return ids;
}

} // namespace yardwright
