#pragma once

#include "editor/tools/session.h"
#include "widgets/scene_model.h"

#include <QUndoStack>

namespace yardwright {

/// The open scene with its file name and its undo history.
class Document : public QObject, public Session {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// What the views show.
    [[nodiscard]] SceneModel& model() { return model_; }
    [[nodiscard]] QUndoStack& history() { return history_; }

    /// Starts afresh. `path` is empty unless saving may go straight there; `name` is for the title and for file
    /// dialogs.
    void reset(Scene scene, QString path, QString name, std::string fingerprint = {});
    void markSaved(const QString& path, std::string fingerprint);

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const QString& name() const { return name_; }
    [[nodiscard]] bool isModified() const { return !history_.isClean(); }

    /// Of the file when it was opened or last saved. Empty if that is not known.
    [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }

    [[nodiscard]] const Scene& scene() const override { return scene_; }
    void preview(std::optional<Scene> scene) override;
    void commit(const std::string& step, Scene scene, Selection selection) override;

    /// Adds what follows from the last undo step to that step. Where that was saved, it makes one of its own.
    void amend(const std::string& step, Scene scene);

    [[nodiscard]] const Selection& selection() const override { return model_.selection(); }
    void select(Selection selection) override;
    void hover(const Pick& pick) override { model_.setHover(pick); }
    void refuse(const Error& error) override;

signals:
    /// The committed scene has changed, by an edit, undo, redo or reset.
    void committed();
    void replaced();

    /// After `committed`, for a new undo step.
    void edited(const yardwright::Scene& before);

    /// Before `committed`, for an undo, a redo or a reset.
    void winding();

    /// The name, or whether there are unsaved changes.
    void statusChanged();
    void refused(const QString& cause);

private:
    class Step;

    void install(Scene scene, Selection selection);

    Scene scene_;
    SceneModel model_;
    QUndoStack history_;
    QString path_;
    QString name_;
    std::string fingerprint_;
    bool installing_ = false;
};

} // namespace yardwright
