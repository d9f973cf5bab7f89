#pragma once

#include "editor/app/main_window.h"
#include "tests/support/scratch_folder.h"

#include <QTest>
#include <gmock/gmock.h>

namespace yardwright {

/// A real window, and a hand on the mouse and keys. Events enter where the window system's do.
class EditorTest : public testing::Test {
protected:
    /// Milliseconds to wait for work in the background. Only a hang should ever come near it.
    static constexpr int patience = 120'000;

    EditorTest();

    [[nodiscard]] const Scene& scene() { return window.document().scene(); }
    [[nodiscard]] const Selection& selection() { return window.document().selection(); }
    [[nodiscard]] const std::vector<Finding>& findings() { return window.document().model().findings(); }
    [[nodiscard]] const Track& track(std::string_view name);
    [[nodiscard]] int undoSteps() { return window.document().history().index(); }

    /// Starts from a scene that the test has made, and not from the start page.
    void begin(Scene start);

    // Places are in the window's coordinates.
    [[nodiscard]] QPoint at(const QWidget* widget, const QPointF& local) const;
    [[nodiscard]] QPoint inPlan(const Vec2& point) const;
    [[nodiscard]] QPoint inProfile(double distance, double level) const;
    [[nodiscard]] QPoint onButton(const QString& text) const;
    [[nodiscard]] QPoint inLibrary(const QString& type) const;
    [[nodiscard]] QPoint onVehicle(std::string_view name);

    void moveTo(QPoint place, Qt::KeyboardModifiers modifiers = {});
    void press(QPoint place, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void release(QPoint place, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void click(QPoint place, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QPoint place);

    /// Presses and moves, and leaves the button down.
    void startDrag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
    void wheel(QPoint place, int notches);

    // Keys go to the dialog if one is open.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);

    /// Clicks the field of the Properties panel with this key, and types a value over it.
    void enter(const QString& key, const QString& value);

    /// Types a value over that of a field in any panel, or with an empty one, clicks its check box.
    void set(const QWidget* panel, const QString& field, const QString& value = {});
    void choose(const QWidget* parent, const QString& list, const QString& choice);
    void drop(const std::filesystem::path& file);

    /// Runs an action through the search.
    void run(const QString& words);

    /// Queues what to do in the next dialog that opens.
    void inNextDialog(std::function<void(QWidget*)> act);
    void chooseFileNext(const std::filesystem::path& path);

    /// Presses a button of the next message box, after copying its text to `message`.
    void answerNext(int button);

    /// Presses the button of the next dialog that has this text, after copying a message box's text to `message`.
    void pressNext(const QString& text);

    /// Leaves a picture of the window, or of the dialog that is open, if YARDWRIGHT_PICTURES names a folder for it.
    void illustrate(const QString& name);

    /// For the dialogs that have no answer queued. Without it, they fail the test.
    std::function<void(QWidget*)> answerAny;

    ScratchFolder folder;
    MainWindow window;
    YardWorkspace& views = window.workspace();
    QString message;

private:
    void TearDown() override;
    QWidget* keyboardTarget();
    void serveDialog();

    QList<std::function<void(QWidget*)>> answers_;
    QPointer<QWidget> served_;
    QTimer dialogWatch_;
};

} // namespace yardwright
