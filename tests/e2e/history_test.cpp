#include "core/io/scene_file.h"
#include "tests/e2e/user.h"
#include "tests/support/expect.h"
#include "tests/support/random_edits.h"
#include "tests/support/yards.h"

namespace yardwright {
namespace {

// Scenes are compared as text, which would show a later edit that had reached into an earlier scene.
TEST(History, AnySeriesOfEditsUndoesToItsStartAndRedoesToItsEnd) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        SCOPED_TRACE(seed);
        RandomEditor editor(seed);
        Document document;
        document.reset(humpYard(), {}, {});
        std::vector<std::string> states{sceneText(document.scene())};
        for (int attempt = 0; attempt < 80; ++attempt) {
            if (document.apply("Edit", document.scene(), [&](const Scene& now) { return editor.edit(now); }) &&
                std::cmp_equal(document.history().count(), states.size())) {
                states.push_back(sceneText(document.scene()));
            }
        }
        ASSERT_GT(states.size(), 20U);
        ASSERT_EQ(must(parseScene(states.back(), "")), document.scene());
        for (std::size_t i = states.size() - 1; i-- > 0;) {
            document.history().undo();
            ASSERT_EQ(sceneText(document.scene()), states[i]);
        }
        EXPECT_FALSE(document.isModified());
        document.history().setIndex(document.history().count());
        EXPECT_EQ(sceneText(document.scene()), states.back());
    }
}

TEST(History, AFlawedSceneIsNeverCommitted) {
    Document document;
    document.reset(humpYard(), {}, {});
    Scene flawed = humpYard();
    flawed.tracks.erase(idOf(flawed, "Track 2"));
    document.commit("Edit", flawed, {});
    EXPECT_EQ(document.scene(), humpYard());
}

class Restless : public EditorTest {
protected:
    /// Mostly on a track, in the plan or the profile.
    QPoint somewhere(RandomEditor& random) {
        const Canvas* canvas = random.below(4) == 0 ? static_cast<Canvas*>(views.profile) : views.plan;
        QPointF place{random.between(0.0, canvas->width()), random.between(0.0, canvas->height())};
        if (!scene().tracks.empty() && random.below(4) > 0) {
            const Track& any = random.anyOf(scene().tracks);
            const TrackPoint on = pointAt(any, std::clamp(random.between(-0.2, 1.2), 0.0, 1.0) * any.length());
            place = canvas->toScreen(canvas == views.plan ? Vec2(on.position.head<2>())
                                                          : Vec2(on.distance, on.position.z()));
        }
        return at(canvas, {std::clamp(place.x(), 8.0, canvas->width() - 8.0),
                           std::clamp(place.y(), 8.0, canvas->height() - 8.0)});
    }

    void anyKey(RandomEditor& random) {
        constexpr std::array keys{Qt::Key_V,      Qt::Key_V,          Qt::Key_V,      Qt::Key_T,         Qt::Key_W,
                                  Qt::Key_H,      Qt::Key_B,          Qt::Key_S,      Qt::Key_J,         Qt::Key_C,
                                  Qt::Key_R,      Qt::Key_A,          Qt::Key_X,      Qt::Key_F,         Qt::Key_Home,
                                  Qt::Key_Delete, Qt::Key_Return,     Qt::Key_Escape, Qt::Key_Backspace, Qt::Key_7,
                                  Qt::Key_0,      Qt::Key_BracketLeft};
        constexpr std::array withControl{Qt::Key_Z, Qt::Key_Y, Qt::Key_C, Qt::Key_V, Qt::Key_D};
        if (random.below(6) == 0) {
            key(withControl.at(random.below(withControl.size())), Qt::ControlModifier);
        } else {
            key(keys.at(random.below(keys.size())));
        }
    }

    void anyGesture(RandomEditor& random) {
        const QPoint from = somewhere(random);
        const QPoint to = from + QPointF{random.between(-30.0, 30.0), random.between(-30.0, 30.0)}.toPoint();
        switch (random.below(8)) {
        case 0:
        case 1:
            click(from, random.below(4) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
            break;
        case 2:
            doubleClick(from);
            break;
        case 3:
            drag(from, to);
            break;
        case 4:
            startDrag(from, to);
            anyKey(random);
            moveTo(from);
            release(to);
            break;
        default:
            anyKey(random);
        }
    }
};

TEST_F(Restless, RandomGesturesKeepTheSceneSoundAndUndoToTheStart) {
    const int seeds = std::max(qEnvironmentVariableIntValue("YARDWRIGHT_SEEDS"), 2);
    views.viewport->hide();
    for (int seed = 0; seed < seeds; ++seed) {
        begin(humpYard());
        RandomEditor random(static_cast<unsigned>(seed));
        for (int step = 0; step < 190; ++step) {
            anyGesture(random);
            ASSERT_THAT(window.status().text().toStdString(), testing::Not(testing::HasSubstr("damage")))
                << "seed " << seed << ", step " << step;
        }
        EXPECT_GT(window.document().history().count(), 0);
        window.document().history().setIndex(0);
        ASSERT_EQ(scene(), humpYard());
    }
}

} // namespace
} // namespace yardwright
