#include "tests/e2e/crowd_user.h"
#include "tests/support/random_edits.h"
#include "tests/support/small_station.h"
#include "tests/support/yards.h"

#include <QtWidgets>

namespace yardwright {
namespace {

class RestlessPlanner : public CrowdTest {
protected:
    /// Mostly on a corner of some part, where handles and snapping are.
    QPoint somewhere(RandomEditor& random) {
        const QRectF area = QRectF(station.plan->rect()).adjusted(8.0, 8.0, -8.0, -8.0);
        QPointF place(random.between(area.left(), area.right()), random.between(area.top(), area.bottom()));
        if (const std::vector<StationPart> parts = stationPartsOf(scene()); !parts.empty() && random.below(4) > 0) {
            const StationPart& part = parts.at(random.below(parts.size()));
            const QPointF corner = station.plan->toScreen(pointOf(part, random.below(5)).value_or(part.box.center()));
            place = area.contains(corner) ? corner : place;
        }
        return at(station.plan, place);
    }

    void anyKey(RandomEditor& random) {
        constexpr std::string_view letters = "vvvvvtpnlwosgueycarxf70";
        constexpr std::array keys{Qt::Key_Delete, Qt::Key_Return, Qt::Key_Escape,   Qt::Key_Backspace,
                                  Qt::Key_Home,   Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_F5};
        constexpr std::array withControl{Qt::Key_Z, Qt::Key_Y, Qt::Key_C, Qt::Key_V, Qt::Key_D, Qt::Key_A, Qt::Key_End};
        const std::size_t kind = random.below(6);
        if (kind == 0) {
            key(withControl.at(random.below(withControl.size())), Qt::ControlModifier);
        } else if (kind < 3) {
            key(keys.at(random.below(keys.size())));
        } else {
            type(QChar(letters.at(random.below(letters.size()))));
        }
    }

    void anyGesture(RandomEditor& random) {
        const QPoint from = somewhere(random);
        const QPoint to = somewhere(random);
        const std::size_t kind = random.below(9);
        if (kind < 2) {
            click(from, random.below(4) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        } else if (kind == 2) {
            doubleClick(from);
        } else if (kind < 6) {
            startDrag(from, to);
            if (kind == 5) {
                anyKey(random);
            }
            release(to);
        } else {
            anyKey(random);
        }
    }
};

TEST_F(RestlessPlanner, RandomGesturesKeepTheStationSoundAndUndoToTheStart) {
    const int seeds = std::max(qEnvironmentVariableIntValue("YARDWRIGHT_SEEDS"), 2);
    Scene start = withSmallStation(straightYard());
    start.crowdSettings.until = 100.0;
    for (int seed = 0; seed < seeds; ++seed) {
        begin(start);
        station.viewport->hide();
        RandomEditor random(static_cast<unsigned>(seed));
        for (int step = 0; step < 190; ++step) {
            anyGesture(random);
            ASSERT_THAT(window.status().text().toStdString(), testing::Not(testing::HasSubstr("damage")))
                << "seed " << seed << ", step " << step;
        }
        key(Qt::Key_Escape);
        station.viewport->show();
        EXPECT_FALSE(station.viewport->picture().isNull());
        EXPECT_GT(window.document().history().count(), 0);
        window.document().history().setIndex(0);
        ASSERT_EQ(scene(), start);
    }
}

} // namespace
} // namespace yardwright
