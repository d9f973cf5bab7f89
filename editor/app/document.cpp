#include "editor/app/document.h"

#include "core/io/catalogue.h"
#include "core/scene/bounds.h"
#include "core/scene/layers.h"
#include "core/scene/validation.h"
#include "widgets/text.h"

#include <QFileInfo>

namespace yardwright {

/// The only kind of undo step: scenes share what they have in common, so it just keeps the one before and the one
/// after.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const std::string& name, Scene scene, Selection selection)
        : QUndoCommand(toQString(name)), document_(document), before_{document.scene(), document.selection()},
          after_{std::move(scene), std::move(selection)} {}

    void undo() override { document_.install(before_.scene, before_.selection); }
    void redo() override { document_.install(after_.scene, after_.selection); }

private:
    struct State {
        Scene scene;
        Selection selection;
    };

    Document& document_;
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

void Document::reset(Scene scene, QString path, QString name) {
    path_ = std::move(path);
    name_ = std::move(name);
    history_.clear();
    install(std::move(scene), {});
    emit replaced();
    emit statusChanged();
}

void Document::markSaved(const QString& path) {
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
    if (scene == scene_) {
        install(scene_, std::move(selection));
    } else if (const std::optional<Flaw> flaw = firstFlaw(scene)) {
        // No edit should come to this, but a scene with a flaw could not be saved.
        preview(std::nullopt);
        refuse({"This would damage the scene, so it was not done: " + flaw->cause});
    } else if (const Result<void> free = requireUnlocked(scene_, scene); !free) {
        preview(std::nullopt);
        refuse(free.error());
    } else {
        history_.push(new Step(*this, step, std::move(scene), std::move(selection)));
    }
}

void Document::refuse(const Error& error) {
    emit refused(toQString(describe(error)));
}

void Document::install(Scene scene, Selection selection) {
    scene_ = std::move(scene);
    model_.setHover({});
    model_.show(scene_);
    select(std::move(selection));
    emit committed();
}

} // namespace yardwright
