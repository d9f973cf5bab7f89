#include "tests/support/solid_scenes.h"
#include "widgets/viewport3d/opengl.h"
#include "widgets/viewport3d/viewport3d.h"

#include <QTest>
#include <gmock/gmock.h>

namespace yardwright {
namespace {

// CTest runs this on a platform that has no OpenGL.
TEST(WithoutOpenGl, TheViewSaysWhyAndPicksNothing) {
    Viewport3d view;
    if (view.isAvailable()) {
        GTEST_SKIP() << "this display has OpenGL";
    }
    EXPECT_THAT(openGlProblem().toStdString(), testing::HasSubstr("needs OpenGL 3.3"));

    Scene scene;
    putStraight(scene, {}, 100.0);
    view.setScene(scene);
    view.resize(400, 300);
    EXPECT_TRUE(view.picture().isNull());

    const QImage shown = view.grab().toImage();
    QImage blank = shown;
    blank.fill(view.palette().window().color());
    EXPECT_EQ(shown.pixel(0, 0), blank.pixel(0, 0));
    EXPECT_NE(shown, blank);

    QObject::connect(&view, &Viewport3d::picked, [] { ADD_FAILURE() << "something unseen was picked"; });
    QTest::mouseClick(&view, Qt::LeftButton);
}

} // namespace
} // namespace yardwright
