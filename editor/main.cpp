#include "core/crowd/limits.h"
#include "editor/app/crowd/crowd_workspace.h"
#include "editor/app/language.h"
#include "editor/app/main_window.h"
#include "editor/app/saving/autosave.h"
#include "editor/app/saving/safekeeping.h"
#include "editor/app/saving/termination.h"
#include "widgets/clearance/clearance_model.h"
#include "widgets/clearance/clearance_panel.h"
#include "widgets/full_width_digits.h"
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

/// What the command line asks to see.
struct FirstView {
    std::optional<MainWindow::Workspace> workspace;
    std::optional<double> time; ///< Of a run of the crowd.
};

Result<FirstView> firstViewOf(const QCommandLineParser& parser) {
    FirstView view;
    if (parser.isSet("workspace")) {
        const QString name = parser.value("workspace");
        const qsizetype index = QStringList{"yard", "spheres", "crowd"}.indexOf(name);
        if (index < 0) {
            return fail("There is no workspace \"{}\"; there are: yard, spheres, crowd", name.toStdString());
        }
        view.workspace = static_cast<MainWindow::Workspace>(index);
    }
    if (parser.isSet("time")) {
        view.time = parseNumber(parser.value("time").toStdString());
        if (!view.time || *view.time < 0.0 || *view.time > crowd::longestRun) {
            return fail("--time takes seconds from 0 to {}", crowd::longestRun);
        }
    }
    return view;
}

void show(MainWindow& window, const FirstView& view) {
    if (view.workspace) {
        window.showWorkspace(*view.workspace);
    }
    if (view.time && window.crowd().isVisible() && hasCrowd(window.document().scene())) {
        window.crowd().runTo(*view.time);
    }
}

int saveScreenshot(MainWindow& window, const QString& file, const FirstView& view, const QString& picture) {
    const Result<void> saved =
        (file.isEmpty() ? Result<void>() : window.files().openQuietly(file)).and_then([&]() -> Result<void> {
            window.show();
            show(window, view);
            QApplication::processEvents();
            while (window.spheres().surveyor.isBusy() || window.crowd().isBusy() ||
                   window.workspace().clearance->model->isBusy()) {
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            if (const std::optional<Error>& refusal = window.crowd().runner.failure()) {
                return tl::unexpected(Error{refusal->cause, file.toStdString()});
            }
            QApplication::processEvents();
            window.workspace().viewport->rest();
            window.spheres().view->rest();
            window.crowd().viewport->rest();
            return writePicture(window.grab().toImage(), picture);
        });
    return saved ? 0 : refuse(describe(saved.error()));
}

int run(int argc, char** argv) {
    // The arguments are read before the application exists, so that help and usage errors need no display.
    QCoreApplication::setApplicationName("yardwright");
    QCoreApplication::setOrganizationName("yardwright");
    QCommandLineParser parser;
    parser.setApplicationDescription("An editor for railway yards, collision spheres and crowds.");
    parser.addPositionalArgument("FILE", "A scene to open, or a LandXML, mesh or floor plan file to import.", "[FILE]");
    parser.addOptions(
        {{{"h", "help"}, "Shows this help."},
         {"version", "Shows the version."},
         {"screenshot", "Saves the whole window as a picture, and exits.", "OUT.png"},
         {"workspace", "The workspace to show: yard, spheres or crowd. By default, the one that suits the file.",
          "NAME"},
         {"language", "The language of the window: en or ja. By default, the one chosen under View, or the system's.",
          "CODE"},
         {"time", "In the Crowd workspace, runs the scenario and shows this moment.", "SECONDS"}});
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
    const Result<FirstView> view = firstViewOf(parser);
    if (!view) {
        return refuse(view.error().cause);
    }
    const QString language = parser.value("language").toLower();
    if (parser.isSet("language") && std::ranges::count(languages(), language.toStdString(), &Language::code) == 0) {
        return refuse(fmt::format("There is no language \"{}\"; there are: en, ja", language.toStdString()));
    }
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        return refuse("The editor needs a display. Without one, run it under xvfb-run, or use yardwright-cli.");
    }

    prepareOpenGl();
    Application application(argc, argv);
    installLanguage(language.isEmpty() ? preferredLanguage() : language);
    acceptFullWidthDigits();
    applyTheme(QSettings().value("dark", isDark(QApplication::palette())).toBool());
    MainWindow window;
    const QString file = parser.positionalArguments().value(0);
    if (parser.isSet("screenshot")) {
        return saveScreenshot(window, file, *view, parser.value("screenshot"));
    }
    application.onFault = [&window](const std::string& cause) {
        std::cerr << "internal error: " << cause << '\n';
        window.document().refuse(
            {MainWindow::tr("That failed through a fault in Yardwright, and the scene is unchanged: %1")
                 .arg(QString::fromStdString(cause))
                 .toStdString()});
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
        show(window, *view);
        window.safekeeping().offerRecovery();
    });
    beforeTermination(window, [&window] { window.safekeeping().autosave().flush(); });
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
