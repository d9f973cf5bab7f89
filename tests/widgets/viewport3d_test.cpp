#include "widgets/viewport3d/viewport3d.h"

#include <QFile>
#include <gmock/gmock.h>

namespace yardwright {
namespace {

TEST(Viewport3d, ShadersAreBuiltIn) {
    EXPECT_TRUE(QFile::exists(":/shaders/backdrop.vert"));
}

} // namespace
} // namespace yardwright
