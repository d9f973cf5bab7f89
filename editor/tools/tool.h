#pragma once

#include "core/base/property.h"
#include "core/camera/snapping.h"
#include "core/drawing/draw_list.h"
#include "editor/tools/readout.h"
#include "editor/tools/session.h"

namespace yardwright {

/// An edit that a gesture would make if it ended now.
struct Proposal {
    std::string step; ///< Names it in the undo history.
    Result<Scene> result;
    std::optional<Selection> selection; ///< Afterwards, if it is to change.
};

/// What a tool shows for one position of the mouse.
struct Feedback {
    DrawList overlay;
    Readout readout;
    std::string problem; ///< Why the gesture cannot be done here.

    void show(const Snap& snap);
};

/// Turns mouse and keys in one view into edits. A subclass says in `propose` what it would do with the mouse where it
/// is; this class previews that, and commits it when the subclass accepts.
class Tool {
public:
    explicit Tool(Session& session) : session_(session) {}
    virtual ~Tool() = default;

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    void doubleClick(const Pointer& pointer);
    void leave();

    /// Enter, or the right button.
    void confirm();

    /// False if the character means nothing now.
    bool type(char character);

    /// Another tool is taking over: what has been settled of the gesture is kept.
    virtual void conclude() {}

    /// Takes back the gesture's last click, or all of it. False if there is no gesture.
    bool stepBack();

    /// Drops the gesture. False if there was none.
    bool cancel();

    [[nodiscard]] virtual bool inGesture() const { return pressed_.has_value(); }
    [[nodiscard]] const Feedback& feedback() const { return feedback_; }

    /// Handles and the like, which show whether or not the mouse is in the view.
    [[nodiscard]] virtual DrawList handles(const Scene& /*shown*/, double /*metresPerPixel*/) const { return {}; }

    [[nodiscard]] virtual std::string hint() const = 0;
    virtual std::vector<Property> options() { return {}; }

    /// Whether it needs only a place along a track, so that it can work in the profile too.
    [[nodiscard]] virtual bool worksAlongTrack() const { return false; }

protected:
    virtual std::optional<Proposal> propose(Feedback& feedback) = 0;
    virtual void onPress() {}
    virtual void onRelease() { accept(); }
    virtual void onDoubleClick() {}
    virtual void onConfirm() { accept(); }
    virtual bool onBackspace() { return false; }
    virtual void onReset() {}

    /// Commits the proposal and ends the gesture, or says why it cannot. Where the mouse has dragged on into the
    /// impossible, what counts is the last possible proposal, which is the one on show.
    bool accept();

    /// Proposes again, after something other than the mouse has changed.
    void refresh();

    /// Starts the figures afresh, as for a next point.
    void clearTyped() { feedback_.readout.clearTyped(); }

    /// Why the mouse's place or what was typed cannot be used, if so.
    [[nodiscard]] const std::string& problem() const { return feedback_.problem; }

    [[nodiscard]] Session& session() const { return session_; }
    [[nodiscard]] const Scene& scene() const { return session_.scene(); }
    [[nodiscard]] const Pointer& pointer() const { return pointer_; }

    /// Where the button went down, while it is held.
    [[nodiscard]] const std::optional<Pointer>& pressed() const { return pressed_; }

    /// Whether the mouse has moved far enough since then for a drag.
    [[nodiscard]] bool dragging() const { return dragging_; }

    /// How near the mouse must be to something in the plan, in metres.
    [[nodiscard]] double reach() const { return 8.0 * pointer_.pixel.x(); }

private:
    void reset();

    Session& session_;
    Pointer pointer_;
    std::optional<Pointer> pressed_;
    bool dragging_ = false;
    Feedback feedback_;
    std::optional<Proposal> possible_;
};

} // namespace yardwright
