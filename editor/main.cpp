#include "editor/app/main_window.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>
#include <QSettings>

#include <csignal>
#include <iostream>

namespace yardwright {
namespace {

constexpr int badInput = 2;

/// A scene is only ever replaced whole, so after a fault in one event it is still sound, and must not be lost.
class Application : public QApplication {
public:
    using QApplication::QApplication;

    std::function<void(const std::string&)> onFault;

    bool notify(QObject* receiver, QEvent* event) override {
        try {
            return QApplication::notify(receiver, event);
        } catch (const std::exception& fault) {
            if (!onFault) {
                throw;
            }
            onFault(fault.what());
            return true;
        }
    }
};

int refuse(const std::string& cause) {
    std::cerr << cause << '\n';
    return badInput;
}

void showWorkspace(MainWindow& window, const QString& name) {
    if (!name.isEmpty()) {
        window.showWorkspace(name == "yard" ? MainWindow::Workspace::Yard : MainWindow::Workspace::Spheres);
    }
}

int saveScreenshot(MainWindow& window, const QString& file, const QString& workspace, const QString& picture) {
    const Result<void> saved = (file.isEmpty() ? Result<void>() : window.files().openQuietly(file)).and_then([&] {
        showWorkspace(window, workspace);
        window.show();
        QApplication::processEvents();
        while (window.spheres().surveyor.isBusy()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        window.workspace().viewport->rest();
        window.spheres().view->rest();
        return writePicture(window.grab().toImage(), picture);
    });
    return saved ? 0 : refuse(describe(saved.error()));
}

int run(int argc, char** argv) {
    // The arguments are read before the application exists, so that help and usage errors need no display.
    QCoreApplication::setApplicationName("yardwright");
    QCoreApplication::setOrganizationName("yardwright");
    QCommandLineParser parser;
    parser.setApplicationDescription("An editor for railway yards and collision spheres.");
    parser.addPositionalArgument("FILE", "A scene to open, or a LandXML or mesh file to import.", "[FILE]");
    parser.addOptions(
        {{{"h", "help"}, "Shows this help."},
         {"version", "Shows the version."},
         {"screenshot", "Saves the whole window as a picture, and exits.", "OUT.png"},
         {"workspace", "The workspace to show: yard or spheres. By default, the one that suits the file.", "NAME"}});
    {
        const QCoreApplication arguments(argc, argv);
        if (!parser.parse(QCoreApplication::arguments())) {
            return refuse(parser.errorText().toStdString());
        }
        if (parser.isSet("help") || parser.isSet("version")) {
            std::cout << (parser.isSet("help") ? parser.helpText().toStdString()
                                               : "yardwright " YARDWRIGHT_VERSION "\n");
            return 0;
        }
    }
    if (parser.positionalArguments().size() > 1) {
        return refuse("Give one file at most");
    }
    const QString workspace = parser.value("workspace");
    if (parser.isSet("workspace") && workspace != "yard" && workspace != "spheres") {
        return refuse(fmt::format("There is no workspace \"{}\"; there are: yard, spheres", workspace.toStdString()));
    }
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        return refuse("The editor needs a display. Without one, run it under xvfb-run, or use yardwright-cli.");
    }

    prepareOpenGl();
    Application application(argc, argv);
    applyTheme(QSettings().value("dark", isDark(QApplication::palette())).toBool());
    MainWindow window;
    const QString file = parser.positionalArguments().value(0);
    if (parser.isSet("screenshot")) {
        return saveScreenshot(window, file, workspace, parser.value("screenshot"));
    }
    application.onFault = [&window](const std::string& cause) {
        std::cerr << "internal error: " << cause << '\n';
        window.document().refuse({"That failed through a fault in Yardwright, and the scene is unchanged: " + cause});
    };
    // A window as large as the screen would have its frame push the status line off it.
    if (window.height() >= window.screen()->availableSize().height()) {
        window.showMaximized();
    } else {
        window.show();
    }
    QTimer::singleShot(0, &window, [&] {
        if (!file.isEmpty()) {
            window.files().open(file);
        }
        showWorkspace(window, workspace);
    });
    const int status = QApplication::exec();
    application.onFault = nullptr;
    return status;
}

} // namespace
} // namespace yardwright

int main(int argc, char** argv) {
    // A write past the limit on file size then fails with a message, and does not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    return yardwright::run(argc, argv);
}
