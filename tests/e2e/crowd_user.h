#pragma once

#include "editor/app/crowd/crowd_workspace.h"
#include "tests/e2e/user.h"

namespace yardwright {

/// A user of the Crowd workspace.
class CrowdTest : public EditorTest {
protected:
    /// An empty station, whose plan shows the box.
    void beginStation(const Box2& box);

    /// A room of 12 by 8 m with 20 people in its west and an exit in its east, drawn with the mouse.
    void drawRoom();

    /// Presses the tool's key and drags.
    void draw(Qt::Key tool, const Vec2& from, const Vec2& to);

    /// Waits until nothing more runs in the background.
    void settle();

    /// Runs the crowd to its end, and pauses at the start.
    void runCrowd();

    /// Clicks the timeline, which comes within a pixel of the time.
    void scrubTo(double time);

    void chooseIn(QComboBox* list, const QString& text);
    void pressAction(const QString& id);

    /// The scene, as a file that it was saved to gives it back.
    Scene savedScene();

    [[nodiscard]] QPoint onPlan(const Vec2& point) const { return at(station.plan, station.plan->toScreen(point)); }
    [[nodiscard]] QPoint inOutline(std::string_view name);
    [[nodiscard]] const CrowdLook& look() const { return station.plan->look(); }
    [[nodiscard]] const crowd::Results& results() const { return station.runner.study()->first; }

    /// Whether some row of the results table on show has the words in a cell.
    [[nodiscard]] bool tableSays(const QString& words) const;

    CrowdWorkspace& station = window.crowd();
};

/// How many pixels differ plainly.
int changedPixels(const QImage& first, const QImage& second);

} // namespace yardwright
