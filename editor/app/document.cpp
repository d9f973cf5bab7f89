#include "editor/app/document.h"

#include "core/io/catalogue.h"
#include "core/scene/bounds.h"
#include "core/scene/edits/cloth_edits.h"
#include "core/scene/layers.h"
#include "core/scene/validation.h"
#include "widgets/text.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace yardwright {

/// The only kind of undo step: scenes share what they have in common, so it just keeps the one before and the one
/// after.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const std::string& name, Scene scene, Selection selection, bool amends = false)
        : QUndoCommand(toQString(name)), document_(document), amends_(amends),
          before_{document.scene(), document.selection()}, after_{std::move(scene), std::move(selection)} {}

    void undo() override {
        emit document_.winding();
        document_.install(before_.scene, before_.selection);
    }

    void redo() override {
        if (std::exchange(done_, true)) {
            emit document_.winding();
        }
        document_.install(after_.scene, after_.selection);
    }

    [[nodiscard]] int id() const override { return 0; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = dynamic_cast<const Step*>(other);
        if (next->amends_) {
            after_.scene = next->after_.scene;
        }
        return next->amends_;
    }

private:
    struct State {
        Scene scene;
        Selection selection;
    };

    Document& document_;
    bool amends_;
    bool done_ = false;
    State before_;
    State after_;
};

Document::Document(QObject* parent) : QObject(parent), scene_(emptyScene()) {
    constexpr int undoSteps = 200;
    history_.setUndoLimit(undoSteps);
    model_.show(scene_);
    connect(&model_, &SceneModel::selectionRequested, this, &Document::select);
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

Document::~Document() {
    // The stack signals as it empties itself, when those who listen may be gone.
    history_.disconnect();
}

void Document::reset(Scene scene, QString path, QString name, std::string fingerprint) {
    fingerprint_ = std::move(fingerprint);
    path_ = std::move(path);
    name_ = std::move(name);
    emit winding();
    history_.clear();
    history_.setClean(); // Clearing leaves a recovered scene's history, which is empty, marked as modified.
    install(std::move(scene), {});
    emit replaced();
    emit statusChanged();
}

void Document::markSaved(const QString& path, std::string fingerprint) {
    fingerprint_ = std::move(fingerprint);
    path_ = path;
    name_ = QFileInfo(path).completeBaseName();
    history_.setClean();
    emit statusChanged();
}

void Document::preview(std::optional<Scene> scene) {
    model_.show(std::move(scene).value_or(scene_));
}

void Document::select(Selection selection) {
    // Tools take the selection to be of the committed scene, so nothing that only a preview has gets in.
    std::erase_if(selection, [this](const Pick& pick) {
        return isHidden(scene_, pick.id) ||
               (pick.part == Part::Whole ? !contains(scene_, pick.id) : boundsOf(scene_, pick).isEmpty());
    });
    model_.select(std::move(selection));
}

void Document::commit(const std::string& step, Scene scene, Selection selection) {
    // Showing a new scene can move the focus, which finishes a half-typed value or a half-drawn track. Those belong to
    // the old scene, and the history cannot take a step in the middle of another.
    if (installing_) {
        preview(std::nullopt);
    } else if (scene == scene_) {
        install(scene_, std::move(selection));
    } else if (const std::optional<Flaw> flaw = firstFlaw(scene)) {
        // No edit should come to this, but a scene with a flaw could not be saved.
        preview(std::nullopt);
        refuse({translated("This would damage the scene, so it was not done: {}", flaw->cause)});
    } else if (const Result<void> free = requireUnlocked(scene_, scene); !free) {
        preview(std::nullopt);
        refuse(free.error());
    } else {
        const Scene before = scene_;
        history_.push(new Step(*this, step, withClothsFollowing(before, std::move(scene)), std::move(selection)));
        emit edited(before);
    }
}

void Document::amend(const std::string& step, Scene scene) {
    if (const std::optional<Flaw> flaw = firstFlaw(scene)) {
        refuse({translated("This would damage the scene, so it was not done: {}", flaw->cause)});
    } else if (scene != scene_) {
        history_.push(new Step(*this, step, std::move(scene), selection(), true));
    }
}

void Document::refuse(const Error& error) {
    emit refused(toQString(describe(error)));
}

void Document::install(Scene scene, Selection selection) {
    const QScopedValueRollback busy(installing_, true);
    scene_ = std::move(scene);
    model_.setHover({});
    model_.show(scene_);
    select(std::move(selection));
    emit committed();
}

} // namespace yardwright
