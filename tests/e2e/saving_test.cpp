#include "core/io/relinking.h"
#include "tests/e2e/saving_user.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/ordinary_user.h"
#include "tests/support/scenes_with_files.h"

#include <QtWidgets>

namespace yardwright {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::IsEmpty;

class Saving : public SavingTest {
protected:
    Saving() {
        must(saveScene(whole, file));
        open(file);
        revise(window, 1);
    }

    void save() { key(Qt::Key_S, Qt::ControlModifier); }
    static std::string revisionIn(const fs::path& path) { return must(loadScene(path)).scene.titleBlock.revision; }

    /// Someone else's work, of the same size and date.
    void changeOnDisk() {
        const fs::file_time_type date = fs::last_write_time(file);
        std::ignore = folder.file("job/north.yard", replaced(contentsOf(file), "Track 3", "Track 9"));
        fs::last_write_time(file, date);
    }

    Scene whole = yardWithFiles(folder);
    fs::path file = folder / "job/north.yard";
};

TEST_F(Saving, AReadOnlyFolderSaysWhyAndOffersAnother) {
    const std::string before = contentsOf(file);
    fs::permissions(folder / "job", fs::perms::owner_write, fs::perm_options::remove);
    {
        const OrdinaryUser user;
        pressNext("Save elsewhere…");
        chooseFileNext(folder / "rescued.yard");
        save();
    }
    fs::permissions(folder / "job", fs::perms::owner_all);
    EXPECT_THAT(message.toStdString(), HasSubstr("north.yard: cannot be written: Permission denied"));
    EXPECT_EQ(contentsOf(file), before);
    EXPECT_EQ(revisionIn(folder / "rescued.yard"), "1");
    EXPECT_FALSE(window.isWindowModified());
}

TEST_F(Saving, AFullDiskKeepsTheWindowOpenAndTheAutosave) {
    const std::string before = contentsOf(file);
    ASSERT_EQ(autosaveFiles("*.yard").size(), 1);
    {
        const FileSizeLimit fullDisk(2000);
        answerNext(QMessageBox::Save);
        answerNext(QMessageBox::Cancel);
        key(Qt::Key_Q, Qt::ControlModifier);
    }
    EXPECT_THAT(message.toStdString(), HasSubstr("cannot be written: File too large"));
    EXPECT_TRUE(window.isVisible());
    EXPECT_EQ(contentsOf(file), before);
    EXPECT_EQ(autosaveFiles("*.yard").size(), 1);
}

TEST_F(Saving, ATouchIsNoChangeAndNorIsOurOwnSave) {
    fs::last_write_time(file, fs::file_time_type::clock::now() + std::chrono::hours(1));
    save();
    revise(window, 2);
    save();
    EXPECT_EQ(revisionIn(file), "2");
}

TEST_F(Saving, AChangedFileIsOverwrittenOnlyWhenTheUserSaysSo) {
    changeOnDisk();
    const std::string theirs = contentsOf(file);
    answerNext(QMessageBox::Cancel);
    save();
    EXPECT_THAT(message.toStdString(), HasSubstr("north.yard has been changed"));
    EXPECT_EQ(contentsOf(file), theirs);
    EXPECT_TRUE(window.isWindowModified());
    pressNext("Overwrite");
    save();
    EXPECT_EQ(revisionIn(file), "1");
    EXPECT_FALSE(window.isWindowModified());
}

TEST_F(Saving, AChangedFileCanBeKeptBesideOursOrReloaded) {
    changeOnDisk();
    pressNext("Save as…");
    chooseFileNext(folder / "job/ours.yard");
    save();
    EXPECT_EQ(revisionIn(folder / "job/ours.yard"), "1");
    EXPECT_THAT(contentsOf(file), HasSubstr("Track 9"));

    fs::copy_file(file, folder / "job/ours.yard", fs::copy_options::overwrite_existing);
    revise(window, 2);
    pressNext("Reload");
    save();
    EXPECT_NE(trackNamed(scene(), "Track 9"), nullptr);
    EXPECT_FALSE(window.isWindowModified());
}

TEST_F(Saving, ADeletedFileIsNoticed) {
    fs::remove(file);
    pressNext("Save it again");
    save();
    EXPECT_THAT(message.toStdString(), HasSubstr("deleted or moved"));
    EXPECT_EQ(revisionIn(file), "1");
}

TEST_F(Saving, MissingFilesKeepTheirSpheresAndAreFoundTogetherInOneUndoStep) {
    Scene locked = scene();
    SiteLayer layer = locked.layers.at(idOf(locked, "Picture"));
    layer.locked = true;
    locked.layers.put(layer);
    window.document().commit("Lock", locked, {});
    save();
    fs::create_directory(folder / "moved");
    fs::rename(folder / "job/art", folder / "moved/art");
    fs::rename(folder / "job/maps", folder / "moved/maps");
    open(file);
    revise(window, 2);
    save();
    open(file);
    ASSERT_EQ(missingFiles(scene()).size(), 3U);
    EXPECT_TRUE(scene().fits == whole.fits);
    key(Qt::Key_2, Qt::ControlModifier);
    ASSERT_NE(window.spheres().view->scene().fit, nullptr);

    QApplication::processEvents();
    chooseFileNext(folder / "moved/art/shed.obj");
    click(onButton("Find missing files…"));
    EXPECT_THAT(missingFiles(scene()), IsEmpty());
    EXPECT_TRUE(scene().fits == whole.fits);
    EXPECT_EQ(window.status().text(), "Found 3 of the 3 missing files");
    EXPECT_FALSE(window.spheres().banner->isVisible());
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(missingFiles(scene()).size(), 3U);
    key(Qt::Key_Y, Qt::ControlModifier);
    save();
    EXPECT_THAT(must(loadScene(file)).warnings, IsEmpty());
}

TEST_F(Saving, PackingTakesUnsavedWorkIntoAFolderOfItsOwn) {
    chooseFileNext(folder / "job");
    run("pack scene");
    EXPECT_THAT(window.status().text().toStdString(), testing::EndsWith("job/north"));
    EXPECT_EQ(pathOf(window.document().path()), file);
    EXPECT_TRUE(window.isWindowModified());
    fs::rename(folder / "job/north", folder / "sent");
    fs::remove_all(folder / "job");
    const LoadedScene sent = must(loadScene(folder / "sent/north.yard"));
    EXPECT_THAT(sent.warnings, IsEmpty());
    EXPECT_EQ(sent.scene.titleBlock.revision, "1");
}

} // namespace
} // namespace yardwright
