#include "core/io/formats.h"
#include "tests/e2e/user.h"
#include "tests/support/clearance_scenes.h"
#include "tests/support/expect.h"
#include "tests/support/yards.h"
#include "widgets/charts/chart_view.h"
#include "widgets/clearance/clearance_model.h"
#include "widgets/clearance/clearance_panel.h"
#include "widgets/clearance/section_view.h"
#include "widgets/properties/sheet_table.h"

#include <QtWidgets>

namespace yardwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Clearances : public EditorTest {
protected:
    /// The rules that are broken once the sweep has caught up.
    std::vector<std::string> broken() {
        EXPECT_TRUE(QTest::qWaitFor([this] { return !model.isBusy(); }, patience));
        QApplication::processEvents();
        std::vector<std::string> rules;
        std::ranges::transform(findings(), std::back_inserter(rules), &Finding::rule);
        return rules;
    }

    void lookAt(double from, double to) { views.plan->frame(Box3(Vec3(from, -3.0, 0.0), Vec3(to, 3.0, 0.0))); }
    QPoint inSection(const Vec2& point) { return at(panel.section, panel.section->toScreen(point)); }
    const ClearanceRoute& route() { return **scene().clearanceRoutes.begin(); }

    /// How many pixels of the 3D view differ from a picture.
    int changedSince(const QImage& before) {
        const QImage now = views.viewport->picture();
        int count = 0;
        for (int i = 0; i < now.width() * now.height(); ++i) {
            const QPoint pixel(i % now.width(), i / now.width());
            count += now.pixel(pixel) != before.pixel(pixel) ? 1 : 0;
        }
        return count;
    }

    ClearancePanel& panel = *views.clearance;
    ClearanceModel& model = *panel.model;
};

TEST_F(Clearances, APostIsMovedUntilItsFindingClears) {
    Scene start = sweptSiding();
    start.clearanceRoutes = {};
    begin(start);
    key(Qt::Key_U, Qt::ShiftModifier);
    click(onVehicle("Wagon"));
    click(inPlan({250.0, 0.0}));
    ASSERT_EQ(scene().clearanceRoutes.size(), 1U);
    EXPECT_NEAR(route().to.distance, 250.0, 1.0);
    EXPECT_THAT(broken(), IsEmpty());

    click(onButton("Post"));
    lookAt(140.0, 160.0);
    moveTo(inPlan({150.0, 2.0}));
    type("1.62\n");
    key(Qt::Key_Escape);
    ASSERT_THAT(broken(), ElementsAre("clearance-structure"));
    EXPECT_THAT(findings()[0].message, HasSubstr("Wagon passes 20 mm from Post 1"));

    key(Qt::Key_Home);
    click(at(views.findings->viewport(), {30.0, 12.0}));
    EXPECT_LT((views.plan->view().centre - Vec2(150.0, 1.5)).norm(), 1.0);
    EXPECT_NEAR(model.section()->gap.value(), 0.02, 5e-4);

    const int steps = undoSteps();
    const Vec2 post = (*scene().scenery.begin())->pose().point;
    startDrag(inPlan(post), inPlan(post + Vec2(2.0, -0.5)));
    EXPECT_THAT(broken(), ElementsAre("clearance-structure"));
    EXPECT_THAT(findings()[0].message, HasSubstr("cuts about"));
    moveTo(inPlan(post + Vec2(2.0, 0.6)));
    EXPECT_THAT(broken(), IsEmpty());
    EXPECT_EQ(undoSteps(), steps);
    release(inPlan(post + Vec2(2.0, 0.6)));
    EXPECT_THAT(broken(), IsEmpty());
    EXPECT_THAT(panel.findChild<QLabel*>("clearance-verdict")->text().toStdString(), HasSubstr("Clear."));

    key(Qt::Key_Z, Qt::ControlModifier);
    ASSERT_THAT(broken(), ElementsAre("clearance-structure"));
    click(at(views.findings->viewport(), views.findings->fixButton(0).center()));
    EXPECT_THAT(broken(), IsEmpty());
    chooseFileNext(folder / "posted.yard");
    key(Qt::Key_S, Qt::ControlModifier);
    const Scene saved = must(loadScene(folder / "posted.yard")).scene;
    EXPECT_EQ(saved.clearanceRoutes, scene().clearanceRoutes);
    EXPECT_TRUE((*saved.meshes.begin())->hasTriangles());
}

TEST_F(Clearances, Tutorial) {
    click(onButton("Tarpaulin"));
    key(Qt::Key_Escape);
    key(Qt::Key_Home);
    key(Qt::Key_U, Qt::ShiftModifier);
    click(onVehicle("Sgns_01"));
    click(inPlan({300.0, 9.0}));
    ASSERT_EQ(scene().clearanceRoutes.size(), 1U);
    EXPECT_THAT(broken(), IsEmpty());
    illustrate("tutorial-clearance-1");

    key(Qt::Key_M, Qt::ShiftModifier);
    lookAt(80.0, 100.0);
    moveTo(inPlan({90.0, 2.0}));
    type("1.5\n");
    key(Qt::Key_Escape);
    ASSERT_THAT(broken(), ElementsAre("clearance-structure"));
    click(at(views.findings->viewport(), {30.0, 12.0}));
    illustrate("tutorial-clearance-2");
    click(at(views.findings->viewport(), views.findings->fixButton(0).center()));
    EXPECT_THAT(broken(), IsEmpty());
}

TEST_F(Clearances, TheGaugeIsReshapedUntilTheLoadFits) {
    begin(withCrate(sweptSiding(), {6.0, 1.0, 3.7}));
    ASSERT_THAT(broken(), ElementsAre("loading-gauge"));
    click(onButton("Edit gauge"));
    QApplication::processEvents();
    startDrag(inSection({-0.69, 4.65}), inSection({-0.8, 4.95}));
    EXPECT_THAT(broken(), IsEmpty());
    key(Qt::Key_Escape);
    release(inSection({-0.8, 4.95}));
    EXPECT_THAT(broken(), ElementsAre("loading-gauge"));
    drag(inSection({0.69, 4.65}), inSection({0.8, 4.95}));
    EXPECT_THAT(broken(), IsEmpty());
    EXPECT_LT((scene().loadingGauge.outline.back() - Vec2(0.8, 4.95)).norm(), 0.05);

    drag(inSection({1.575, 1.965}), inSection({1.8, 2.0}));
    ASSERT_EQ(scene().loadingGauge.outline.size(), 6U);
    doubleClick(inSection(scene().loadingGauge.outline[2]));
    EXPECT_EQ(scene().loadingGauge.outline.size(), 5U);

    const auto* table = panel.findChild<SheetTable*>();
    click(at(table->viewport(), table->visualRect(table->model()->index(1, 0)).center()));
    type("1400\n");
    QApplication::processEvents();
    EXPECT_EQ(scene().loadingGauge.outline[1].x(), 1.4);
    EXPECT_THAT(broken(), ElementsAre("loading-gauge"));

    auto* named = panel.findChild<QComboBox*>("named-gauges");
    EXPECT_EQ(named->currentText(), "G2 (changed)");
    QTest::keyClick(named, Qt::Key_Up);
    EXPECT_EQ(scene().loadingGauge.name, "JR");
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(named->currentText(), "G2 (changed)");
    broken();
}

TEST_F(Clearances, TheChartMovesAGhostAndTheRouteIsEditedAndExported) {
    begin(withPost(sweptSiding(), {150.0, -1.85, -0.5}));
    EXPECT_THAT(broken(), IsEmpty());
    EXPECT_NEAR(model.section()->gap.value(), 0.3, 5e-4);
    views.viewport->lookAt({150.0, 0.0, 1.5}, 40.0, 0.7, 0.3);
    const QImage beside = views.viewport->picture();
    click(at(panel.chart, panel.chart->toScreen({110.0, 200.0})));
    EXPECT_NEAR(model.cursor().distance, 110.0, 1.0);
    EXPECT_GT(changedSince(beside), 500);

    click(inPlan({270.0, 0.0}));
    EXPECT_THAT(selection(), ElementsAre(Pick{route().id}));
    EXPECT_TRUE(views.outline->itemOf(route().id)->isSelected());
    enter("margin", "400");
    EXPECT_THAT(broken(), ElementsAre("clearance-structure"));
    chooseFileNext(folder / "conflicts.csv");
    run("conflicts as CSV");
    EXPECT_THAT(contentsOf(folder / "conflicts.csv"), HasSubstr("Wagon passes 300 mm from Post 1"));

    drag(inPlan({270.0, 0.0}), inPlan({100.0, 0.0}));
    EXPECT_NEAR(route().to.distance, 100.0, 1.0);
    EXPECT_THAT(broken(), IsEmpty());
    key(Qt::Key_Delete);
    EXPECT_EQ(model.shown(), nullptr);
    key(Qt::Key_Z, Qt::ControlModifier);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(broken(), ElementsAre("clearance-structure"));
}

} // namespace
} // namespace yardwright
