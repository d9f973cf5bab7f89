#include "widgets/charts/chart_view.h"

#include <QApplication>
#include <QTest>
#include <gmock/gmock.h>

namespace yardwright {
namespace {

TEST(ChartView, DrawsItsPointsAndReadsOutTheOneUnderTheMouse) {
    ChartView view;
    view.setPalette(QPalette(Qt::white));
    view.resize(480, 200);
    view.display({{"Spheres", "", true},
                  {"Error", "mm", true},
                  {"Tree"},
                  {"Worst"},
                  {{0, 0, {{1.0, 90.0}, {8.0, 12.5}, {64.0, 0.0}}}}});
    const QPoint point = view.toScreen({8.0, 12.5}).toPoint();
    EXPECT_EQ(view.grab().toImage().pixelColor(point * view.devicePixelRatioF()), QColor(0x0072b2));
    EXPECT_EQ(view.picture().size(), QSize(2400, 1350));

    QMouseEvent move(QEvent::MouseMove, point, view.mapToGlobal(point), Qt::NoButton, {}, {});
    QApplication::sendEvent(&view, &move);
    EXPECT_EQ(view.readout().toStdString(), "Tree, Worst\nSpheres: 8\nError: 12.5 mm");

    std::vector<ChartView::Point> clicks;
    QObject::connect(&view, &ChartView::clicked, [&clicks](ChartView::Point clicked) { clicks.push_back(clicked); });
    QTest::mouseClick(&view, Qt::LeftButton, {}, point);
    QTest::mouseClick(&view, Qt::LeftButton, {}, {2, 198});
    EXPECT_THAT(clicks, testing::ElementsAre(ChartView::Point{0, 1}));
}

} // namespace
} // namespace yardwright
