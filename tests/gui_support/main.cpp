#include "widgets/viewport3d/viewport3d.h"

#include <QApplication>
#include <QTemporaryDir>
#include <gtest/gtest.h>

#ifdef YARDWRIGHT_SANITIZE
/// Keeps the graphics driver loaded. Once it is gone, what its globals pointed to would count as leaked.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
#endif

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    if (GTEST_FLAG_GET(list_tests)) {
        return RUN_ALL_TESTS(); // Listing needs no display.
    }
    // Tests neither read nor change the user's settings.
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    // Nor do they reach a sound server.
    qputenv("PULSE_SERVER", "unix:" + settings.filePath("no-sound").toUtf8());

    yardwright::prepareOpenGl();
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
