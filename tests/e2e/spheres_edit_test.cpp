// Editing spheres by hand.

#include "tests/e2e/spheres_user.h"

#include <QtWidgets>

namespace yardwright {
namespace {

using testing::HasSubstr;
using State = StateBar::State;

class SphereAuthoring : public SpheresTest {
protected:
    void SetUp() override {
        fitBar();
        fitted = tree();
        index = pickMiddleSphere();
        original = selectedSphere();
    }

    SphereTree fitted;
    std::size_t index = 0;
    Sphere original;
};

TEST_F(SphereAuthoring, AnArrowMovesAlongItsAxisAndATypedNumberIsExact) {
    const QPoint tip = inView(handles().tips[1].value());
    startDrag(tip, tip + QPoint(25, -40));
    EXPECT_THAT(spheres.view->readout().toStdString(), HasSubstr("Along Y"));
    EXPECT_EQ(tree(), fitted);
    release(tip + QPoint(25, -40));
    const Vec3 moved = selectedSphere().centre - original.centre;
    EXPECT_GT(moved.y(), 0.005);
    EXPECT_EQ(moved.norm(), moved.y());

    const QPoint knob = inView(handles().knob);
    startDrag(knob, knob + QPoint(20, 0));
    type("31.2\n");
    release(knob + QPoint(20, 0));
    EXPECT_DOUBLE_EQ(selectedSphere().radius, 0.0312);
    EXPECT_EQ(spheres.look.style, Ball::Style::Translucent);

    key(Qt::Key_Z, Qt::ControlModifier);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(tree(), fitted);
    settle();
    EXPECT_EQ(cover(), State::Good);
}

TEST_F(SphereAuthoring, ADraggedSphereFollowsTheMouseShowsItsGapAndEscapePutsItBack) {
    const int steps = undoSteps();
    const QPoint start = inView(handles().centre);
    const QPoint end = inView({60.0, 60.0});
    startDrag(start, end);
    EXPECT_LE((inView(handles().centre) - end).manhattanLength(), 3);
    settle();
    EXPECT_EQ(cover(), State::Bad);
    key(Qt::Key_Escape);
    moveTo(end + QPoint(5, 5));
    release(end);
    EXPECT_EQ(spheres.view->scene().fit->tree, fitted);
    EXPECT_EQ(undoSteps(), steps);
    settle();
    EXPECT_EQ(cover(), State::Good);
}

TEST_F(SphereAuthoring, LeavingTheWorkspaceDropsADrag) {
    startDrag(inView(handles().centre), inView({60.0, 60.0}));
    key(Qt::Key_1, Qt::ControlModifier);
    EXPECT_FALSE(spheres.inGesture());
    release({300, 300});
    key(Qt::Key_2, Qt::ControlModifier);
    moveTo(inView({80.0, 80.0}));
    EXPECT_EQ(tree(), fitted);
}

TEST_F(SphereAuthoring, PropertiesSetNumbersAndRefuseNonsense) {
    set(spheres.properties, "x", "123");
    EXPECT_DOUBLE_EQ(selectedSphere().centre.x(), 0.123);
    set(spheres.properties, "radius", "-4");
    EXPECT_THAT(spheres.properties->findChild<QLabel*>("refusal")->text().toStdString(), HasSubstr("more than 0"));
    EXPECT_EQ(selectedSphere().radius, original.radius);
}

TEST_F(SphereAuthoring, AddsDuplicatesMirrorsAndDeletes) {
    const std::size_t count = fitted.levels[2].size();
    const Vec3 onTop{0.16, 0.1, 0.0};
    key(Qt::Key_A);
    click(onMesh(onTop));
    const Sphere added = selectedSphere();
    EXPECT_LT(added.gapTo(onTop), 0.0);
    key(Qt::Key_X, Qt::ShiftModifier);
    EXPECT_NEAR(selectedSphere().centre.x(), 0.6 - added.centre.x(), 1e-12);
    key(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(tree().levels[2].size(), count + 3);
    key(Qt::Key_Delete);
    EXPECT_EQ(tree().levels[2].size(), count + 2);

    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_Delete);
    EXPECT_EQ(tree().levels.size(), 2);
    for (int step = 0; step < 5; ++step) {
        key(Qt::Key_Z, Qt::ControlModifier);
    }
    EXPECT_EQ(tree(), fitted);
}

TEST_F(SphereAuthoring, TheTreeAndTheViewShareOneSelection) {
    EXPECT_EQ(spheres.tree->currentIndex(), spheres.tree->indexOf({2, index}));
    const std::size_t parent = fitted.at({2, index}).parent;
    click(at(spheres.tree->viewport(), spheres.tree->visualRect(spheres.tree->indexOf({1, parent})).center()));
    EXPECT_EQ(spheres.view->scene().level, 1);
    EXPECT_THAT(spheres.view->scene().selected, testing::ElementsAre(parent));
    key(Qt::Key_Delete);
    EXPECT_EQ(tree().levels[2].size(), fitted.levels[2].size() - childrenOf(fitted, {1, parent}).size());
}

TEST_F(SphereAuthoring, TheTreeShowsANewRadiusAtOnce) {
    struct PaintWatch : QObject {
        QRegion painted;

        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            painted += event->type() == QEvent::Paint ? static_cast<QPaintEvent*>(event)->region() : QRegion();
            return false;
        }
    } watch;
    settle();
    spheres.tree->viewport()->installEventFilter(&watch);
    set(spheres.properties, "radius", "42");
    settle();
    const QModelIndex radius = spheres.tree->indexOf({2, index}).siblingAtColumn(1);
    EXPECT_EQ(radius.data().toString().toStdString(), "42 mm");
    EXPECT_TRUE(watch.painted.contains(spheres.tree->visualRect(radius).center()));
}

TEST_F(SphereAuthoring, RefittingKeepsWhatIsPinned) {
    set(spheres.properties, "radius", "20");
    click(onButton("Pin"));
    const Sphere pinned = selectedSphere();
    const SphereTree before = tree();
    click(onButton("Refit"));
    settle();
    EXPECT_EQ(scene().fits.size(), 1);
    EXPECT_NE(tree(), before);
    const auto kept = std::ranges::find(tree().levels[2], pinned, &SphereNode::sphere);
    ASSERT_NE(kept, tree().levels[2].end());
    EXPECT_TRUE(kept->pinned);
    EXPECT_EQ(cover(), State::Good);
    EXPECT_EQ(selectedSphere(), pinned);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(spheres.editor.spheres().indices, testing::ElementsAre(index));
}

TEST_F(SphereAuthoring, TheSelectionOutlastsUndoingAMoveButNotARefit) {
    set(spheres.properties, "x", "123");
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(spheres.editor.spheres().indices, testing::ElementsAre(index));
    set(spheres.options, "seed", "2");
    click(onButton("Refit"));
    settle();
    EXPECT_THAT(spheres.editor.spheres().indices, testing::IsEmpty());
}

TEST_F(SphereAuthoring, TheTreeGivesAllRadiiInOneUnit) {
    set(spheres.properties, "radius", "0.005");
    EXPECT_EQ(spheres.tree->indexOf({2, index}).siblingAtColumn(1).data().toString().toStdString(), "0.005 mm");
}

TEST_F(SphereAuthoring, GapsThatOnlyPinnedSpheresCouldCloseAreExplained) {
    key(Qt::Key_A, Qt::ControlModifier);
    set(spheres.properties, "radius", "5");
    key(Qt::Key_P);
    const SphereTree before = tree();
    key(Qt::Key_G);
    settle();
    EXPECT_EQ(tree(), before);
    ASSERT_TRUE(spheres.banner->isVisible());
    EXPECT_THAT(spheres.banner->findChild<QLabel*>()->text().toStdString(), HasSubstr("pinned"));
}

TEST_F(SphereAuthoring, DeleteInTheListRemovesTheFitAndUndoBringsItBack) {
    const FitList* list = spheres.fitList;
    click(at(list->viewport(), list->visualItemRect(list->currentItem()).center()));
    key(Qt::Key_Delete);
    EXPECT_TRUE(scene().fits.empty());
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(spheres.view->scene().fit->tree, fitted);
}

} // namespace
} // namespace yardwright
