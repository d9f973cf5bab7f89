#pragma once

#include "core/io/scene_meshes.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace yardwright {

/// Has the user confirm a mesh's unit and up axis while showing what they make of it. If its text could not be read, it
/// offers encodings.
class MeshDialog : public QDialog {
    Q_OBJECT

public:
    /// Reads the file again in an encoding. Nothing if that was cancelled.
    using Reader = std::function<std::optional<Result<LoadedMesh>>(const std::string& encoding)>;

    MeshDialog(const QString& fileName, Result<LoadedMesh> loaded, Reader reader, QWidget* parent);

    /// With the user's choices. The dialog must have been accepted.
    [[nodiscard]] const LoadedMesh& loaded() const { return *loaded_; }

    /// For a mesh that already has its unit and up axis, so that only the encoding is in question.
    void keepFrameOf(const MeshAsset& mesh);

private:
    void readAgain();
    void showLoaded();
    void showChoices();

    Result<LoadedMesh> loaded_;
    Reader reader_;
    bool frameChosen_ = false; ///< A new reading no longer brings a new guess.
    QFormLayout* form_ = new QFormLayout;
    QLabel* picture_ = new QLabel;
    QLabel* contents_ = new QLabel;
    QComboBox* unit_ = new QComboBox;
    QComboBox* up_ = new QComboBox;
    QComboBox* encoding_ = new QComboBox;
    QLabel* size_ = new QLabel;
    QLabel* faults_ = new QLabel;
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

/// Whether another encoding might mend what went wrong.
bool mayNeedEncoding(const Result<LoadedMesh>& loaded);

} // namespace yardwright
