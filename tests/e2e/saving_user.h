#pragma once

#include "editor/app/saving/autosave.h"
#include "editor/app/saving/safekeeping.h"
#include "tests/e2e/user.h"

#include <QDir>

namespace yardwright {

/// With a data folder of its own, so that it meets no other test's autosaves.
class SavingTest : public EditorTest {
protected:
    SavingTest() { qputenv("XDG_DATA_HOME", (folder / "data").c_str()); }
    ~SavingTest() override { qputenv("XDG_DATA_HOME", dataHome_); }

    /// An edit that marks the scene with a number.
    static void revise(MainWindow& editor, int revision) {
        Scene revised = editor.document().scene();
        revised.titleBlock.revision = std::to_string(revision);
        editor.document().commit("Revise", std::move(revised), {});
    }

    void open(const std::filesystem::path& file) {
        window.files().open(QString::fromStdString(file));
        QCoreApplication::processEvents();
    }

    /// Once all that is under way has been written or removed.
    [[nodiscard]] QStringList autosaveFiles(const QString& pattern = "*") {
        window.safekeeping().autosave().flush();
        return QDir(AutosaveEntry::folder()).entryList({pattern}, QDir::Files | QDir::Hidden);
    }

private:
    QByteArray dataHome_ = qgetenv("XDG_DATA_HOME");
};

} // namespace yardwright
