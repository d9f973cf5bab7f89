#include "core/io/scene_file.h"
#include "tests/e2e/random_user.h"
#include "tests/support/scenes_with_files.h"

#include <fmt/ranges.h>

namespace yardwright {
namespace {

/// Keeps the text of the scene at each place in the history, to which every undo and redo must come back.
class RandomActions : public RandomUser {
protected:
    RandomActions() {
        QObject::connect(&document, &Document::winding, &listener, [this] { winding = true; });
        QObject::connect(&document, &Document::replaced, &listener, [this] {
            texts = {{0, sceneText(scene())}};
            winding = false;
        });
        QObject::connect(&history, &QUndoStack::indexChanged, &listener, [this](int index) {
            if (!std::exchange(winding, false)) {
                texts[index] = sceneText(scene());
            } else if (history.count() > 0) {
                EXPECT_EQ(sceneText(scene()), texts.at(index)) << "undo or redo came to another scene at " << index;
            }
        });
        QObject::connect(&document, &Document::edited, &listener, [this] { ++counts["edit made"]; });
        QObject::connect(&document, &Document::refused, &listener, [](const QString& cause) {
            EXPECT_THAT(cause.toStdString(), testing::Not(testing::HasSubstr("damage")));
        });
    }

    void expectToUndoRedoAndReopen() {
        const Scene last = scene();
        const int index = history.index();
        history.setIndex(history.count());
        while (history.canUndo()) {
            history.undo();
        }
        EXPECT_TRUE(sceneText(scene()) == texts.at(0));
        history.setIndex(index);
        EXPECT_TRUE(scene() == last);
        ASSERT_EQ(errorOf(saveScene(last, folder / "last.yard")), "no error");
        const Scene reopened = must(loadScene(folder / "last.yard")).scene;
        EXPECT_TRUE(sceneText(reopened) == sceneText(last));
        EXPECT_TRUE(withoutContents(reopened) == withoutContents(last));
    }

    Document& document = window.document();
    QUndoStack& history = document.history();
    std::map<int, std::string> texts;
    bool winding = false;
    QObject listener;
};

TEST_F(RandomActions, NeitherCrashNorBreakUndo) {
    constexpr int perRound = 100; // Too few to fill the history, which would then forget its start.
    const int rounds = std::max(qEnvironmentVariableIntValue("YARDWRIGHT_ACTIONS"), 3 * perRound) / perRound;
    const int first = qEnvironmentVariableIntValue("YARDWRIGHT_FIRST_SEED");
    for (int seed = first; seed < first + rounds && !HasFailure(); ++seed) {
        random = RandomEditor(static_cast<unsigned>(seed));
        startAfresh();
        for (int step = 0; step < perRound && !HasFailure(); ++step) {
            act();
        }
        expectToUndoRedoAndReopen();
        EXPECT_FALSE(HasFailure()) << fmt::format("seed {}:\n{}", seed, fmt::join(done, "\n"));
    }
    EXPECT_GT(counts["edit made"], rounds);
    QStringList untried;
    for (const QAction* action : window.findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
        if (!triggered.contains(action->objectName()) && !action->objectName().startsWith("examples/")) {
            untried << action->objectName();
        }
    }
    std::cout << fmt::format("{}\nNever triggered: {}\n", counts, untried.join(' ').toStdString());
}

} // namespace
} // namespace yardwright
