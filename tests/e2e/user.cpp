#include "tests/e2e/user.h"

#include "core/scene/bounds.h"
#include "tests/support/yards.h"
#include "widgets/theme/theme.h"

#include <QtWidgets>

namespace yardwright {

EditorTest::EditorTest() {
    applyTheme(false);
    window.setGeometry(0, 0, 1366, 768);
    window.show();
    EXPECT_TRUE(QTest::qWaitForWindowExposed(&window));
    window.activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] { serveDialog(); });
    dialogWatch_.start(5);
}

void EditorTest::TearDown() {
    EXPECT_TRUE(answers_.empty()) << "an expected dialog never opened";
    illustrate(testing::UnitTest::GetInstance()->current_test_info()->name());
    QSettings().clear();
}

void EditorTest::illustrate(const QString& name) {
    const QString pictures = qEnvironmentVariable("YARDWRIGHT_PICTURES");
    if (pictures.isEmpty()) {
        return;
    }
    QApplication::processEvents();
    for (OrbitView* view : window.findChildren<OrbitView*>()) {
        if (view->isVisible()) {
            view->rest();
        }
    }
    QWidget* shown = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window;
    EXPECT_TRUE(shown->grab().save(pictures + "/" + name + ".png"));
}

QWidget* EditorTest::keyboardTarget() {
    // Without a window manager the keyboard reaches a new window late or never, so it is handed over here.
    QWidget* top = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window;
    QApplication::setActiveWindow(top);
    return top->focusWidget() != nullptr ? top->focusWidget() : top;
}

void EditorTest::serveDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog == nullptr || dialog == served_ || qobject_cast<QProgressDialog*>(dialog) != nullptr) {
        return;
    }
    served_ = dialog;
    // A timer does not fire again while its own slot runs, and an answer may open the next dialog.
    QTimer::singleShot(0, dialog, [this, dialog] {
        if (answers_.empty() && answerAny) {
            answerAny(dialog);
            served_ = nullptr; // The same dialog may be shown again.
            return;
        }
        if (answers_.empty()) {
            const auto* box = qobject_cast<QMessageBox*>(dialog);
            ADD_FAILURE() << "unexpected dialog: "
                          << (box != nullptr ? box->text() : dialog->windowTitle()).toStdString();
            dialog->close();
            return;
        }
        answers_.takeFirst()(dialog);
        if (dialog->isVisible()) {
            ADD_FAILURE() << "the answer left a dialog open: " << dialog->windowTitle().toStdString();
            dialog->close();
        }
    });
}

const Track& EditorTest::track(std::string_view name) {
    return scene().tracks.at(idOf(scene(), name));
}

void EditorTest::begin(Scene start) {
    window.document().reset(std::move(start), {}, "Test");
    QApplication::processEvents();
}

QPoint EditorTest::at(const QWidget* widget, const QPointF& local) const {
    EXPECT_TRUE(widget->isVisible() && QRectF(widget->rect()).contains(local)) << "out of the user's reach";
    return widget->mapTo(&window, local).toPoint();
}

QPoint EditorTest::inPlan(const Vec2& point) const {
    return at(views.plan, views.plan->toScreen(point));
}

QPoint EditorTest::inProfile(double distance, double level) const {
    return at(views.profile, views.profile->toScreen({distance, level}));
}

QPoint EditorTest::onButton(const QString& text) const {
    for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text() == text) {
            return at(button, button->rect().center());
        }
    }
    throw std::runtime_error("no button says " + text.toStdString());
}

QPoint EditorTest::inLibrary(const QString& type) const {
    const auto* list = views.library->findChild<QListWidget*>();
    return at(list->viewport(), list->visualItemRect(list->findItems(type, Qt::MatchExactly).at(0)).center());
}

QPoint EditorTest::onVehicle(std::string_view name) {
    return inPlan(boundsOf(scene(), Pick{idOf(scene(), name)}).center().head<2>());
}

void EditorTest::moveTo(QPoint place, Qt::KeyboardModifiers modifiers) {
    QTest::mouseEvent(QTest::MouseMove, window.windowHandle(), Qt::NoButton, modifiers, place);
}

void EditorTest::press(QPoint place, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    keyboardTarget();
    moveTo(place, modifiers);
    QTest::mousePress(window.windowHandle(), button, modifiers, place);
}

void EditorTest::release(QPoint place, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QTest::mouseRelease(window.windowHandle(), button, modifiers, place);
    QApplication::processEvents();
}

void EditorTest::click(QPoint place, Qt::KeyboardModifiers modifiers) {
    press(place, Qt::LeftButton, modifiers);
    release(place, Qt::LeftButton, modifiers);
}

void EditorTest::doubleClick(QPoint place) {
    moveTo(place);
    QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, place);
}

void EditorTest::startDrag(QPoint from, QPoint to, Qt::MouseButton button) {
    press(from, button);
    moveTo((from + to) / 2);
    moveTo(to);
}

void EditorTest::drag(QPoint from, QPoint to, Qt::MouseButton button) {
    startDrag(from, to, button);
    release(to, button);
}

void EditorTest::wheel(QPoint place, int notches) {
    QWidget* under = window.childAt(place);
    QWheelEvent event(under->mapFrom(&window, place), window.mapToGlobal(place), {}, {0, 120 * notches}, {}, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(under, &event);
}

void EditorTest::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    // Sent to a widget, a key still passes through the shortcuts.
    QTest::keyClick(keyboardTarget(), key, modifiers);
}

void EditorTest::type(const QString& text) {
    for (const QChar character : text) {
        if (character == '\n' || character == '\t') {
            key(character == '\n' ? Qt::Key_Return : Qt::Key_Tab);
        } else {
            QTest::keyClick(keyboardTarget(), character.toLatin1());
        }
    }
}

void EditorTest::enter(const QString& key, const QString& value) {
    QApplication::processEvents();
    const QList<QLineEdit*> fields = views.properties->findChildren<QLineEdit*>(key);
    const auto field = std::ranges::find_if(fields, &QWidget::isVisible);
    ASSERT_NE(field, fields.end()) << "Properties has no " << key.toStdString();
    click(at(*field, (*field)->rect().center()));
    this->key(Qt::Key_A, Qt::ControlModifier);
    type(value + "\n");
}

void EditorTest::drop(const std::filesystem::path& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(file))});
    QDragEnterEvent entering({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &entering);
    QDropEvent dropping({600.0, 300.0}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &dropping);
    QApplication::processEvents();
}

void EditorTest::set(const QWidget* panel, const QString& field, const QString& value) {
    QApplication::processEvents();
    const QList<QWidget*> controls = panel->findChildren<QWidget*>(field);
    const auto control = std::ranges::find_if(controls, &QWidget::isVisible);
    ASSERT_NE(control, controls.end()) << "there is no " << field.toStdString();
    click(at(*control, QPointF(6.0, (*control)->height() / 2.0)));
    if (!value.isEmpty()) {
        key(Qt::Key_A, Qt::ControlModifier);
        type(value + "\n");
    }
}

void EditorTest::choose(const QWidget* parent, const QString& list, const QString& choice) {
    QApplication::processEvents();
    const QList<QComboBox*> boxes = parent->findChildren<QComboBox*>(list);
    const auto box = std::ranges::find_if(boxes, &QWidget::isVisible);
    ASSERT_NE(box, boxes.end()) << "there is no " << list.toStdString();
    const QPointer<QComboBox> chosen = *box;
    const int wanted = chosen->findText(choice, Qt::MatchContains);
    ASSERT_GE(wanted, 0) << choice.toStdString();
    for (int steps = wanted - chosen->currentIndex(); steps != 0; steps -= steps > 0 ? 1 : -1) {
        QTest::keyClick(chosen, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
    }
}

void EditorTest::run(const QString& words) {
    answers_.prepend([this, words](QWidget*) { type(words + "\n"); });
    key(Qt::Key_K, Qt::ControlModifier);
}

void EditorTest::inNextDialog(std::function<void(QWidget*)> act) {
    answers_ << std::move(act);
}

void EditorTest::chooseFileNext(const std::filesystem::path& path) {
    inNextDialog([this, path](QWidget* dialog) {
        // Pasted whole: typed letter by letter, a path in another folder can leave the dialog open.
        QApplication::clipboard()->setText(QString::fromStdString(path));
        key(Qt::Key_A, Qt::ControlModifier);
        key(Qt::Key_V, Qt::ControlModifier);
        QTest::keyClick(dialog->findChild<QDialogButtonBox*>()->buttons().front(), Qt::Key_Return);
    });
}

void EditorTest::pressNext(const QString& text) {
    inNextDialog([this, text](QWidget* dialog) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        message = box != nullptr ? box->text() : QString();
        const QList<QPushButton*> buttons = dialog->findChildren<QPushButton*>();
        const auto button =
            std::ranges::find(buttons, text, [](const QPushButton* each) { return each->text().remove('&'); });
        ASSERT_NE(button, buttons.end()) << "there is no " << text.toStdString();
        QTest::mouseClick(*button, Qt::LeftButton);
    });
}

void EditorTest::answerNext(int button) {
    inNextDialog([this, button](QWidget* dialog) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        ASSERT_NE(box, nullptr);
        message = box->text();
        QTest::keyClick(box->button(static_cast<QMessageBox::StandardButton>(button)), Qt::Key_Return);
    });
}

} // namespace yardwright
