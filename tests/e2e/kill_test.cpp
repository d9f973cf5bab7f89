// Each test starts this program again as the editor to be killed, which then runs the same test in that role.

#include "core/io/scene_file.h"
#include "editor/app/saving/termination.h"
#include "tests/e2e/saving_user.h"
#include "tests/support/expect.h"
#include "tests/support/random_edits.h"
#include "tests/support/yards.h"

#include <QtWidgets>

#include <thread>

namespace yardwright {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr const char* victimFolder = "YARDWRIGHT_VICTIM";

class Killing : public SavingTest {
protected:
    Killing() { fs::create_directories(home / "job"); }

    static bool isVictim() { return qEnvironmentVariableIsSet(victimFolder); }
    static void say(std::string_view word) { std::cout << word << std::endl; }

    void beginAsVictim() {
        qputenv("XDG_DATA_HOME", (home / "data").c_str());
        open(file);
    }

    /// Revision 1 is saved, 2 autosaved, and 3 is saved or autosaved when the kill comes.
    void workAsVictim(const std::function<void()>& write) {
        beginAsVictim();
        revise(window, 1);
        say("timing");
        key(Qt::Key_S, Qt::ControlModifier);
        say("timed");
        revise(window, 2);
        window.safekeeping().autosave().flush();
        revise(window, 3);
        say("writing");
        write();
        say("written");
        QTest::qWait(patience);
    }

    void startVictim() {
        must(saveScene(yard, file));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimFolder, home.c_str());
        environment.insert("TMPDIR", home.c_str());
        // It must not take the keyboard from this window.
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("QT_QPA_OFFSCREEN_NO_GLX", "1");
        victim.setProcessEnvironment(environment);
        const std::string test = testing::UnitTest::GetInstance()->current_test_info()->name();
        victim.start(QApplication::applicationFilePath(), {QString::fromStdString("--gtest_filter=Killing." + test)});
    }

    Clock::time_point awaitWord(const QByteArray& word) {
        while (!victim.canReadLine() || victim.readLine().trimmed() != word) {
            if (!victim.canReadLine() && !victim.waitForReadyRead(patience)) {
                throw std::runtime_error("the editor never said " + word.toStdString() +
                                         victim.readAllStandardError().toStdString());
            }
        }
        return Clock::now();
    }

    static int temporariesIn(const fs::path& place) {
        return static_cast<int>(std::ranges::count_if(
            fs::directory_iterator(place), [](const auto& entry) { return entry.path().extension() == ".tmp"; }));
    }

    /// Most of a save goes into making the text, so a kill may be aimed at the moments when the disk is written.
    /// True if it came before the writing was over.
    bool killWhileWriting(RandomEditor& random, const fs::path& place, bool aimed) {
        startVictim();
        const Clock::time_point start = awaitWord("timing");
        const Clock::duration saveTakes = awaitWord("timed") - start;
        awaitWord("writing");
        while (aimed && temporariesIn(place) == 0 && !victim.canReadLine() && victim.state() == QProcess::Running) {
            victim.waitForReadyRead(0);
        }
        std::this_thread::sleep_for(random.between(0.0, 1.0) * (aimed ? std::chrono::milliseconds(2) : saveTakes));
        victim.kill();
        EXPECT_TRUE(victim.waitForFinished(patience));
        return !victim.readAllStandardOutput().contains("written");
    }

    /// The revision that the file holds, byte for byte, or 0.
    int revisionOnDisk() {
        for (Scene revised = yard; const int revision : {1, 3}) {
            revised.titleBlock.revision = std::to_string(revision);
            if (contentsOf(file) == sceneText(revised, file)) {
                return revision;
            }
        }
        return 0;
    }

    /// The revision that the next start gets back, or 0 if it offers none. It is then given up.
    int recoveredRevision() {
        answerAny = [this](QWidget*) { key(Qt::Key_Return); };
        if (!window.safekeeping().offerRecovery()) {
            return 0;
        }
        EXPECT_EQ(pathOf(window.document().path()), file);
        EXPECT_TRUE(window.isWindowModified());
        Scene recovered = scene();
        const int revision = std::stoi(std::exchange(recovered.titleBlock.revision, {}));
        EXPECT_TRUE(recovered == yard);
        begin(straightYard());
        EXPECT_THAT(autosaveFiles(), testing::IsEmpty());
        return revision;
    }

    static int kills() { return std::max(qEnvironmentVariableIntValue("YARDWRIGHT_KILLS"), 4); }

    fs::path home = isVictim() ? pathOf(qEnvironmentVariable(victimFolder)) : folder / "";
    fs::path file = home / "job/yard.yard";
    Scene yard = isVictim() ? Scene() : yardOf(100);
    QProcess victim;
};

TEST_F(Killing, DuringASaveLeavesTheOldSceneOrTheNewAndTheLastAutosave) {
    if (isVictim()) {
        workAsVictim([this] { key(Qt::Key_S, Qt::ControlModifier); });
        return;
    }
    views.viewport->hide();
    RandomEditor random(1);
    std::map<std::string, int> counts;
    for (int kill = 0; kill < kills(); ++kill) {
        SCOPED_TRACE(kill);
        const bool inside = killWhileWriting(random, file.parent_path(), kill % 2 == 1);
        const int revision = revisionOnDisk();
        ASSERT_THAT(revision, testing::AnyOf(1, 3));
        // On a slow machine, revision 3 may have been autosaved too.
        const int recovered = recoveredRevision();
        ASSERT_TRUE(recovered == 2 || recovered == 3 || (recovered == 0 && revision == 3)) << recovered;
        ASSERT_LE(temporariesIn(file.parent_path()), 1);
        counts["inside the save"] += inside ? 1 : 0;
        counts["with the temporary file open"] += temporariesIn(file.parent_path());
        counts["with the new scene in place"] += revision == 3 ? 1 : 0;
        counts["with an autosave offered"] += recovered > 0 ? 1 : 0;
    }
    must(saveScene(yard, file));
    EXPECT_EQ(temporariesIn(file.parent_path()), 0);
    for (const auto& [what, count] : counts) {
        say(fmt::format("{} of {} kills {}", count, kills(), what));
    }
}

TEST_F(Killing, DuringAnAutosaveLeavesItOrTheOneBefore) {
    if (isVictim()) {
        workAsVictim([this] { window.safekeeping().autosave().flush(); });
        return;
    }
    views.viewport->hide();
    RandomEditor random(2);
    for (int kill = 0; kill < kills() / 4; ++kill) {
        killWhileWriting(random, pathOf(AutosaveEntry::folder()), kill % 2 == 0);
        ASSERT_EQ(revisionOnDisk(), 1) << kill;
        ASSERT_THAT(recoveredRevision(), testing::AnyOf(2, 3)) << kill;
    }
}

TEST_F(Killing, BySigtermAutosavesTheLastEditFirst) {
    if (isVictim()) {
        beginAsVictim();
        beforeTermination(window, [this] { window.safekeeping().autosave().flush(); });
        revise(window, 4);
        window.safekeeping().autosave().flush();
        say("autosaved");
        std::cin.get();
        revise(window, 5);
        say("edited");
        QTest::qWait(patience);
        return;
    }
    startVictim();
    awaitWord("autosaved");
    EXPECT_EQ(recoveredRevision(), 0) << "its editor still runs";
    victim.write("\n");
    awaitWord("edited");
    victim.terminate();
    ASSERT_TRUE(victim.waitForFinished(patience));
    EXPECT_EQ(victim.exitStatus(), QProcess::CrashExit);
    EXPECT_EQ(recoveredRevision(), 5);
}

} // namespace
} // namespace yardwright
