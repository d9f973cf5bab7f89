#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/profile_edits.h"
#include "core/scene/fouling.h"
#include "core/scene/network.h"
#include "core/scene/summary.h"
#include "editor/app/site/sheet_dialog.h"
#include "editor/tools/own_types.h"
#include "tests/e2e/user.h"
#include "tests/support/expect.h"
#include "tests/support/yards.h"
#include "widgets/properties/sheet_table.h"

#include <QtWidgets>

namespace yardwright {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class YardDesign : public EditorTest {
protected:
    ~YardDesign() override {
        ownTypes() = {};
        QFile::remove(QFileInfo(QSettings().fileName()).dir().filePath("catalogue.json"));
    }

    [[nodiscard]] double northOf(std::string_view name) { return outwardPose(track(name), Side::End).point.y(); }

    /// Types over a field of a dialog, and goes on to the next.
    void fill(const QWidget* dialog, const QString& name, const QString& value) {
        QApplication::processEvents();
        const QList<QLineEdit*> fields = dialog->findChildren<QLineEdit*>(name);
        QLineEdit* field = *std::ranges::find_if(fields, &QWidget::isVisible);
        QTest::mouseClick(field, Qt::LeftButton);
        key(Qt::Key_A, Qt::ControlModifier);
        type(value + "\t");
    }

    static void push(const QWidget* dialog, const QString& text) {
        const QList<QPushButton*> buttons = dialog->findChildren<QPushButton*>();
        QTest::mouseClick(*std::ranges::find_if(buttons, [&](auto* each) { return each->text().remove('&') == text; }),
                          Qt::LeftButton);
    }

    void showTables() {
        for (QTabBar* bar : views.findChildren<QTabBar*>()) {
            if (bar->isVisible() && bar->tabText(1) == "Tables") {
                click(at(bar, bar->tabRect(1).center()));
            }
        }
    }
};

TEST_F(YardDesign, TutorialOfASixteenTrackLadderFromNothingToItsSheets) {
    // A gesture is a click, or a value typed into its field.
    int gestures = 0;
    const auto gesture = [&gestures](const auto& act) {
        act();
        ++gestures;
    };
    gesture([&] { click(onButton("New yard")); });
    gesture([&] { click(onButton("Ladder")); });
    gesture([&] { enter("tracks", "16"); });
    moveTo(inPlan({0.0, 0.0}));
    EXPECT_EQ(window.document().model().scene().tracks.size(), 16U) << "no live preview";
    EXPECT_TRUE(scene().tracks.empty());
    gesture([&] { click(inPlan({0.0, 0.0})); });
    EXPECT_LE(gestures, 10);
    ASSERT_EQ(scene().tracks.size(), 16U);
    EXPECT_THAT(findings(), IsEmpty());
    const auto onLadder = turnoutsOn(scene(), track("Track 16").id);
    EXPECT_NEAR(onLadder.at(5)->distance - onLadder.at(4)->distance, 40.749, 0.0005);
    EXPECT_NEAR(foulingPointOf(scene(), *onLadder[4]).alongParent - onLadder[4]->type.toeLength, 31.5, 0.001);

    enter("spacing", "3.8");
    EXPECT_TRUE(views.properties->hasRefusal());
    EXPECT_EQ(undoSteps(), 1);
    type("5\n");
    EXPECT_NEAR(northOf("Track 16") - northOf("Track 1"), 75.0, 1e-6);
    EXPECT_THAT(findings(), IsEmpty());
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_NEAR(northOf("Track 16") - northOf("Track 1"), 67.5, 1e-6);
    key(Qt::Key_Y, Qt::ControlModifier);

    const std::filesystem::path sheets = folder / "ladder.pdf";
    inNextDialog([this](QWidget* widget) {
        auto* dialog = qobject_cast<SheetDialog*>(widget);
        fill(dialog, "scale", "2000");
        ASSERT_TRUE(QTest::qWaitFor([dialog] { return dialog->isCurrent(); }, patience));
        illustrate("tutorial-ladder-2");
        push(dialog, "Export…");
    });
    chooseFileNext(sheets);
    run("Export Sheets as PDF");
    QProcess reader;
    reader.start("pdftotext", {QString::fromStdString(sheets), "-"});
    ASSERT_TRUE(reader.waitForFinished(patience));
    EXPECT_THAT(reader.readAllStandardOutput().toStdString(),
                testing::AllOf(HasSubstr("Track 16"), HasSubstr("1:2000")));

    const std::filesystem::path saved = folder / "ladder.yard";
    chooseFileNext(saved);
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(must(loadScene(saved)).scene == scene());

    showTables();
    const auto* table = views.findChild<QWidget*>("tables")->findChild<SheetTable*>();
    EXPECT_EQ(table->cellOf(track("Track 15").id, "Usable").data().toString(), "400");
    EXPECT_EQ(table->cellOf(track("Track 15").id, "Holds").data().toString(), "41");
    EXPECT_EQ(table->cellOf(track("Track 15").id, "Holds").row(), 14);
    choose(&views, "wagon", "Eaos");
    EXPECT_EQ(table->cellOf(track("Track 15").id, "Holds").data().toString(), "28");
    key(Qt::Key_Home);
    illustrate("tutorial-ladder-1");
}

TEST_F(YardDesign, AFanBelowAHumpTakesItsLevelsAtOnce) {
    Scene start = straightYard(260.0);
    begin(must(addHump(start, start.lastId, 120.0, Side::End, {})));
    key(Qt::Key_Y);
    choose(views.properties, "form", "Fan");
    enter("tracks", "16");
    enter("group_gap", "1.5");
    click(inPlan({260.0, 0.0}));
    ASSERT_EQ(scene().joints.size(), 1U);
    EXPECT_EQ((*scene().turnouts.begin())->type.shape, TurnoutShape::Symmetrical);
    enter("throat_gradient", "-2");
    enter("gradient", "-0.6");
    for (const Id id : (*scene().yards.begin())->tracks) {
        const Track& each = scene().tracks.at(id);
        EXPECT_NEAR(each.profile.gradientAt(each.length()), -0.0006, 1e-9);
        EXPECT_NEAR(each.profile.levelAt(each.length()), -0.88, 0.03);
    }
    EXPECT_THAT(findings(), IsEmpty());

    key(Qt::Key_Escape);
    doubleClick(inPlan({800.0, northOf("Track 5")}));
    EXPECT_EQ(selection(), Selection{{idOf(scene(), "Yard 1")}});
    key(Qt::Key_Delete);
    EXPECT_EQ(scene().tracks.size(), 1U);
    key(Qt::Key_Z, Qt::ControlModifier);
}

TEST_F(YardDesign, AScissorsCrossoverBetweenParallelTracksAndARouteOverIt) {
    begin(straightYard(200.0));
    key(Qt::Key_P);
    click(inPlan({100.0, 2.0}));
    ASSERT_NEAR(northOf("Track 2"), 4.5, 1e-9);
    key(Qt::Key_O);
    moveTo(inPlan({70.0, 0.8}));
    type("70\n");
    drag(inPlan({70.0, 4.5}), inPlan({110.0, 0.0}));
    ASSERT_EQ(scene().turnouts.size(), 4U);
    ASSERT_EQ(findings().size(), 1U);
    key(Qt::Key_D);
    click(inPlan({100.0, 2.0}));
    EXPECT_THAT(findings(), IsEmpty());
    key(Qt::Key_E);
    click(inPlan({170.0, 0.0}));
    key(Qt::Key_V);
    drag(inPlan({170.0, 0.0}), inPlan({160.0, 0.0}));
    EXPECT_NEAR((*scene().retarders.begin())->distance, 160.0, 1.0);
    EXPECT_EQ(undoSteps(), 6);

    key(Qt::Key_U);
    const auto colourAt = [this](const Vec2& point) { return window.grab().toImage().pixelColor(inPlan(point)); };
    const std::array before{colourAt({50.0, 4.5}), colourAt({190.0, 4.5})};
    click(inPlan({20.0, 0.0}));
    click(inPlan({20.0, 4.5}));
    EXPECT_NE(colourAt({50.0, 4.5}), before[0]);
    EXPECT_EQ(colourAt({190.0, 4.5}), before[1]);
    EXPECT_EQ(undoSteps(), 6);
}

TEST_F(YardDesign, ASlipAndAJoinThatTheRulesRefuse) {
    Scene start = must(layTrack(straightYard(200.0), {{10.0, -10.0}, {190.0, 10.0}}, {}));
    begin(must(layTrack(start, {{230.0, -8.0}, {280.0, -8.0}}, {})));
    key(Qt::Key_D);
    choose(&views, "kind", "Double slip");
    click(inPlan({100.0, 1.0}));
    EXPECT_EQ(summaryOf(scene()).switches, 1U);
    const Scene before = scene();
    QString refusal;
    QObject::connect(&window.document(), &Document::refused, [&refusal](const QString& cause) { refusal = cause; });
    key(Qt::Key_J);
    click(inPlan({200.0, 0.0}));
    click(inPlan({230.0, -8.0}));
    EXPECT_THAT(refusal.toStdString(), HasSubstr("the least allowed for siding track is 150 m"));
    EXPECT_TRUE(scene() == before);
}

TEST_F(YardDesign, RulesAreEditedAsACopyAndUndone) {
    begin(withSiding(straightYard(), Id{1}, 100.0, 4.5, 400.0));
    const std::filesystem::path file = folder / "wide.json";
    inNextDialog([this](QWidget* dialog) {
        fill(dialog, "track_spacing", "5");
        push(dialog, "Save as a file…");
        push(dialog, "OK");
    });
    chooseFileNext(file);
    run("Edit the rules");
    EXPECT_EQ(scene().rules.name, "jp-classic-edited");
    EXPECT_EQ(must(readRuleSet(file)), scene().rules);
    ASSERT_EQ(findings().size(), 1U);
    EXPECT_EQ(findings()[0].rule, "track-spacing");
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(YardDesign, ExistingTracksMayLieCloserAndAssumedLevelsAreNotJudged) {
    Scene start = withSiding(straightYard(), Id{1}, 100.0, 4.2, 400.0);
    start.rules = *std::ranges::find(ruleSets(), "eu", &RuleSet::name);
    begin(must(setGradientPoints(start, Id{1}, {{0.0, 0.0}, {50.0, 1.0}, {500.0, 1.0}})));
    ASSERT_EQ(findings().size(), 2U);
    key(Qt::Key_A, Qt::ControlModifier);
    set(views.properties, "existing");
    EXPECT_EQ(findings().size(), 1U);
    set(views.properties, "assumed_levels");
    EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(YardDesign, ACopiedTypeIsEditedKeptAndUsed) {
    begin(straightYard());
    inNextDialog([this](QWidget* dialog) {
        push(dialog, "Copy");
        fill(dialog, "name", "Long heel");
        fill(dialog, "heel_length", "5");
        push(dialog, "OK");
        ASSERT_TRUE(dialog->isVisible()) << "an impossible type was taken";
        fill(dialog, "heel_length", "20");
        auto* list = dialog->findChild<QListWidget*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->findItems("Eaos", Qt::MatchExactly).at(0)).center());
        push(dialog, "Copy");
        fill(dialog, "length", "15");
        if (const QString pictures = qEnvironmentVariable("YARDWRIGHT_PICTURES"); !pictures.isEmpty()) {
            dialog->grab().save(pictures + "/Catalogue.png");
        }
        push(dialog, "OK");
    });
    run("Catalogue");
    key(Qt::Key_W);
    choose(&views, "type", "Long heel");
    click(inPlan({100.0, 3.0}));
    key(Qt::Key_Escape);
    ASSERT_EQ(scene().turnouts.size(), 1U);
    EXPECT_EQ((*scene().turnouts.begin())->type.heelLength, 20.0);
    ownTypes() = {};
    MainWindow next;
    ASSERT_EQ(ownTypes().vehicles.size(), 1U);
    EXPECT_EQ(ownTypes().vehicles[0].length, 15.0);
    EXPECT_EQ(next.workspace().library->findChild<QListWidget*>()->count(), std::ssize(vehicleCatalogue()) + 1);
}

} // namespace
} // namespace yardwright
