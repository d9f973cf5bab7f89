#include "editor/tools/tool.h"

#include "core/scene/layers.h"

#include <array>

namespace yardwright {

void Feedback::show(const Snap& snap) {
    static const std::array<std::string, 10> names{"",
                                                   translated("End of track"),
                                                   translated("Tangent"),
                                                   translated("Parallel"),
                                                   translated("Round angle"),
                                                   translated("Grid"),
                                                   translated("Corner"),
                                                   translated("Edge"),
                                                   translated("Centre line"),
                                                   translated("Square")};
    if (snap.kind == SnapKind::None) {
        return;
    }
    if (snap.guide) {
        const Vec2 beyond = snap.point + (snap.point - *snap.guide) / 2.0;
        overlay.paths.push_back({{*snap.guide, beyond}, Ink::Guide, Layer::Highlight, PathStyle::Dashed});
    }
    overlay.marks.push_back(
        {snap.point, snap.port || snap.kind == SnapKind::Corner ? MarkShape::Circle : MarkShape::Plus, Ink::Guide});
    readout.note(names.at(static_cast<std::size_t>(snap.kind)));
}

void Tool::press(const Pointer& pointer) {
    pointer_ = pointer;
    pressed_ = pointer;
    dragging_ = false;
    onPress();
    refresh();
}

void Tool::move(const Pointer& pointer) {
    constexpr double dragPixels = 4.0;
    pointer_ = pointer;
    dragging_ = pressed_ && (dragging_ || pointer.pixelsTo(pressed_->at) > dragPixels);
    refresh();
}

void Tool::release(const Pointer& pointer) {
    if (!pressed_) {
        return; // Escape or Enter has ended this gesture.
    }
    move(pointer);
    onRelease();
    pressed_.reset();
    dragging_ = false;
}

void Tool::doubleClick(const Pointer& pointer) {
    pointer_ = pointer;
    onDoubleClick();
}

void Tool::leave() {
    if (!inGesture()) {
        reset();
        session_.hover({});
    }
}

void Tool::confirm() {
    onConfirm();
}

bool Tool::type(char character) {
    const bool typed = feedback_.readout.type(character) || (character == '\b' && onBackspace());
    if (typed) {
        refresh();
    }
    return typed;
}

bool Tool::stepBack() {
    if (!onBackspace()) {
        return cancel();
    }
    clearTyped();
    refresh();
    return true;
}

bool Tool::cancel() {
    const bool busy = inGesture() || feedback_.readout.hasTyped();
    reset();
    return busy;
}

void Tool::refresh() {
    feedback_.overlay = {};
    feedback_.readout.begin();
    std::optional<Proposal> proposal = propose(feedback_);
    if (const Result<void> free =
            proposal && proposal->result ? requireUnlocked(scene(), *proposal->result) : Result<void>();
        !free) {
        proposal->result = failure(free);
    }
    std::optional<Error> error = feedback_.readout.problem();
    if (!error && proposal && !proposal->result) {
        error = proposal->result.error();
    }
    feedback_.problem = error ? error->cause : "";
    if (!error) {
        possible_ = std::move(proposal);
    } else if (!dragging_ || feedback_.readout.hasTyped()) {
        possible_.reset();
    }
    session_.preview(possible_ ? std::optional(*possible_->result) : std::nullopt);
}

bool Tool::accept() {
    std::optional<Proposal> proposal = std::exchange(possible_, std::nullopt);
    const std::string problem = feedback_.problem;
    if (proposal) {
        session_.commit(proposal->step, std::move(*proposal->result),
                        proposal->selection.value_or(session_.selection()));
    } else if (!problem.empty()) {
        session_.refuse({problem});
    }
    reset();
    return proposal.has_value();
}

void Tool::reset() {
    pressed_.reset();
    dragging_ = false;
    const bool previewing = std::exchange(possible_, std::nullopt).has_value();
    feedback_ = {};
    onReset();
    // Any other preview is a command's, and outlasts the mouse's leaving for its dialog.
    if (previewing) {
        session_.preview(std::nullopt);
    }
}

} // namespace yardwright
