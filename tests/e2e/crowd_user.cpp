#include "tests/e2e/crowd_user.h"

#include "tests/support/expect.h"
#include "tests/support/yards.h"

#include <QtWidgets>

namespace yardwright {

void CrowdTest::beginStation(const Box2& box) {
    click(onButton("New station"));
    station.plan->frame({Vec3(box.min().x(), box.min().y(), 0.0), Vec3(box.max().x(), box.max().y(), 0.0)});
}

void CrowdTest::draw(Qt::Key tool, const Vec2& from, const Vec2& to) {
    key(tool);
    drag(onPlan(from), onPlan(to));
}

void CrowdTest::drawRoom() {
    beginStation({Vec2(-2.0, -1.0), Vec2(16.0, 9.0)});
    draw(Qt::Key_L, {0.0, 0.0}, {12.0, 8.0});
    draw(Qt::Key_E, {11.0, 3.0}, {12.0, 5.0});
    key(Qt::Key_U);
    set(&station, "count", "20");
    drag(onPlan({1.0, 1.0}), onPlan({4.0, 7.0}));
    key(Qt::Key_V);
    key(Qt::Key_Escape);
}

void CrowdTest::settle() {
    ASSERT_TRUE(QTest::qWaitFor([this] { return !station.isBusy(); }, patience));
    QApplication::processEvents();
}

void CrowdTest::runCrowd() {
    key(Qt::Key_F5);
    key(Qt::Key_K);
    settle();
    ASSERT_NE(station.runner.study(), nullptr) << station.stateBar->text().toStdString();
    key(Qt::Key_Home, Qt::ControlModifier);
}

void CrowdTest::scrubTo(double time) {
    const auto* slider = station.timeline->findChild<QSlider*>();
    const int handle = slider->style()->pixelMetric(QStyle::PM_SliderLength, nullptr, slider);
    const double x = handle / 2.0 + (slider->width() - handle) * time / station.timeline->duration();
    click(at(slider, {x, slider->height() / 2.0}));
}

void CrowdTest::chooseIn(QComboBox* list, const QString& text) {
    const int wanted = list->findText(text, Qt::MatchContains);
    ASSERT_TRUE(wanted >= 0 && list->isVisible()) << text.toStdString();
    while (list->currentIndex() != wanted) {
        QTest::keyClick(list, list->currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    }
}

void CrowdTest::pressAction(const QString& id) {
    QApplication::processEvents();
    for (const QToolButton* button : station.findChildren<QToolButton*>()) {
        if (button->isVisible() && button->defaultAction() != nullptr && button->defaultAction()->objectName() == id) {
            click(at(button, button->rect().center()));
            return;
        }
    }
    FAIL() << "no button offers " << id.toStdString();
}

Scene CrowdTest::savedScene() {
    chooseFileNext(folder / "saved.yard");
    key(Qt::Key_S, Qt::ControlModifier);
    return must(loadScene(folder / "saved.yard")).scene;
}

QPoint CrowdTest::inOutline(std::string_view name) {
    QApplication::processEvents();
    const QTreeWidgetItem* item = station.outline->itemOf(idOf(scene(), name));
    station.outline->scrollToItem(item);
    return at(station.outline->viewport(), station.outline->visualItemRect(item).center());
}

bool CrowdTest::tableSays(const QString& words) const {
    const QTreeWidget* table = station.results->table;
    for (int column = 0; column < table->columnCount(); ++column) {
        if (!table->findItems(words, Qt::MatchContains, column).isEmpty()) {
            return true;
        }
    }
    return false;
}

int changedPixels(const QImage& first, const QImage& second) {
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            count += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 24 ? 1 : 0;
        }
    }
    return count;
}

} // namespace yardwright
