#include "core/io/relinking.h"
#include "tests/e2e/saving_user.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/scenes_with_files.h"

#include <QtWidgets>

namespace yardwright {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::IsEmpty;

class Autosaves : public SavingTest {
protected:
    /// Another editor works on the file, or on an untitled scene, and is gone without having been closed.
    static void abandon(const fs::path& file, int revision) {
        MainWindow other;
        if (file.empty()) {
            other.files().startNew();
        } else {
            other.files().open(QString::fromStdString(file));
        }
        revise(other, revision);
        other.safekeeping().autosave().flush();
    }

    fs::path savedYard() {
        must(saveScene(yardWithFiles(folder), folder / "job/north.yard"));
        return folder / "job/north.yard";
    }
};

TEST_F(Autosaves, FollowAnEditByThemselvesAndThenRest) {
    const fs::path file = savedYard();
    const std::string saved = contentsOf(file);
    open(file);
    const Autosave& autosave = window.safekeeping().autosave();
    EXPECT_FALSE(autosave.isPending());
    click(onVehicle("DE10_01"));
    key(Qt::Key_Delete);
    ASSERT_TRUE(autosave.isPending());
    ASSERT_TRUE(QTest::qWaitFor([&autosave] { return !autosave.isPending(); }, patience));
    const LoadedScene copy = must(loadScene(pathOf(AutosaveEntry::folder() + '/' + autosaveFiles("*.yard").at(0))));
    EXPECT_THAT(copy.warnings, IsEmpty());
    EXPECT_EQ(withoutContents(copy.scene), withoutContents(scene()));
    EXPECT_EQ(contentsOf(file), saved);
    EXPECT_TRUE(window.isWindowModified());
}

TEST_F(Autosaves, GoOnlyWhenTheWorkIsSavedOrGivenUp) {
    open(savedYard());
    auto expectGoneAfter = [this, revision = 0](const std::function<void()>& act) mutable {
        revise(window, ++revision);
        ASSERT_EQ(autosaveFiles("*.yard").size(), 1);
        act();
        EXPECT_THAT(autosaveFiles(), IsEmpty()) << revision;
    };
    expectGoneAfter([this] { key(Qt::Key_S, Qt::ControlModifier); });
    expectGoneAfter([this] { key(Qt::Key_Z, Qt::ControlModifier); });
    for (const Qt::Key letter : {Qt::Key_N, Qt::Key_Q}) {
        expectGoneAfter([this, letter] {
            answerNext(QMessageBox::Cancel);
            key(letter, Qt::ControlModifier);
            EXPECT_EQ(autosaveFiles("*.yard").size(), 1);
            answerNext(QMessageBox::Discard);
            key(letter, Qt::ControlModifier);
        });
    }
}

TEST_F(Autosaves, ARecoveredSceneIsModifiedAndKnowsItsFile) {
    const fs::path file = savedYard();
    abandon(file, 7);
    pressNext("Later");
    ASSERT_TRUE(window.safekeeping().offerRecovery());
    EXPECT_TRUE(isEmpty(scene()));

    inNextDialog([this](QWidget* dialog) {
        const QTreeWidgetItem* row = dialog->findChild<QTreeWidget*>()->topLevelItem(0);
        EXPECT_EQ(row->text(0), "north");
        EXPECT_TRUE(QDateTime::fromString(row->text(1), "yyyy-MM-dd HH:mm:ss").isValid());
        EXPECT_EQ(pathOf(row->text(2)), folder / "job/north.yard");
        key(Qt::Key_Return);
    });
    run("recover unsaved");
    EXPECT_EQ(scene().titleBlock.revision, "7");
    EXPECT_THAT(missingFiles(scene()), IsEmpty());
    revise(window, 8);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(window.isWindowModified());
    EXPECT_EQ(autosaveFiles("*.yard").size(), 1);

    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(must(loadScene(file)).scene.titleBlock.revision, "7");
    EXPECT_THAT(contentsOf(file), HasSubstr(R"("art/shed.obj")"));
    EXPECT_THAT(autosaveFiles(), IsEmpty());
}

TEST_F(Autosaves, WhatIsOpenedAfterARecoveredSceneIsNotModified) {
    abandon(savedYard(), 7);
    pressNext("Recover");
    ASSERT_TRUE(window.safekeeping().offerRecovery());
    answerNext(QMessageBox::Discard);
    key(Qt::Key_N, Qt::ControlModifier);
    EXPECT_FALSE(window.isWindowModified());
}

TEST_F(Autosaves, ARecoveredSceneDoesNotOverwriteLaterWorkUnasked) {
    const fs::path file = savedYard();
    abandon(file, 7);
    must(saveScene(straightYard(), file));
    pressNext("Recover");
    window.safekeeping().offerRecovery();
    answerNext(QMessageBox::Cancel);
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_THAT(message.toStdString(), HasSubstr("north.yard has been changed"));
}

TEST_F(Autosaves, UntitledWorkIsOfferedAndDiscardedOneAtATime) {
    abandon({}, 1);
    abandon({}, 2);
    inNextDialog([this](QWidget* dialog) {
        EXPECT_EQ(dialog->findChild<QTreeWidget*>()->topLevelItemCount(), 2);
        key(Qt::Key_D, Qt::AltModifier);
        EXPECT_TRUE(QTest::qWaitFor([this] { return autosaveFiles("*.yard").size() == 1; }, patience));
        dialog->findChild<QTreeWidget*>()->setFocus();
        key(Qt::Key_Return);
    });
    window.safekeeping().offerRecovery();
    EXPECT_EQ(scene().titleBlock.revision, "1") << "the newest comes first";
    EXPECT_EQ(window.document().name(), "Untitled");
    EXPECT_EQ(window.document().path(), "");
}

TEST_F(Autosaves, ARunningEditorKeepsItsOwnHoweverOld) {
    MainWindow other;
    other.files().startNew();
    revise(other, 1);
    other.safekeeping().autosave().flush();
    const QStringList files = autosaveFiles();
    fs::last_write_time(pathOf(AutosaveEntry::folder() + '/' + autosaveFiles("*.lock").at(0)),
                        fs::file_time_type::clock::now() - std::chrono::days(30));
    EXPECT_FALSE(window.safekeeping().offerRecovery());
    EXPECT_FALSE(other.safekeeping().offerRecovery());
    EXPECT_EQ(autosaveFiles(), files);
}

TEST_F(Autosaves, OneThatIsDamagedIsReportedAndKept) {
    abandon({}, 1);
    const fs::path file = pathOf(AutosaveEntry::folder() + '/' + autosaveFiles("*.yard").at(0));
    for (const char* extension : {".yard", ".json", ".lock"}) { // As a power cut may leave them.
        const fs::path emptied = fs::path(file).replace_extension(extension);
        std::ofstream(emptied).close();
        fs::last_write_time(emptied, fs::file_time_type::clock::now() - std::chrono::minutes(5));
    }
    pressNext("Recover");
    answerNext(QMessageBox::Ok);
    window.safekeeping().offerRecovery();
    EXPECT_THAT(message.toStdString(), HasSubstr("could not be recovered"));
    EXPECT_TRUE(fs::exists(file));
}

TEST_F(Autosaves, AFailureIsReportedOnceAndLeavesTheLastGoodOne) {
    begin(humpYard());
    QStringList reports;
    QObject::connect(&window.files(), &FileCommands::warned, &window,
                     [&reports](const QStringList& warnings) { reports << warnings; });
    const auto autosaveWith = [&](rlim_t room, int revision) {
        const FileSizeLimit fullDisk(room);
        revise(window, revision);
        window.safekeeping().autosave().flush();
        QApplication::processEvents();
    };
    autosaveWith(1 << 20, 1);
    const fs::path file = pathOf(AutosaveEntry::folder() + '/' + autosaveFiles("*.yard").at(0));
    autosaveWith(1000, 2);
    autosaveWith(1000, 3);
    ASSERT_EQ(reports.size(), 1);
    EXPECT_THAT(reports[0].toStdString(), testing::AllOf(HasSubstr("Autosave has failed"), HasSubstr("too large")));
    EXPECT_TRUE(views.banner->isVisible());
    EXPECT_EQ(must(loadScene(file)).scene.titleBlock.revision, "1");
    autosaveWith(1 << 20, 4);
    EXPECT_EQ(must(loadScene(file)).scene.titleBlock.revision, "4");
}

} // namespace
} // namespace yardwright
