#pragma once

#include "core/io/sphere_files.h"
#include "editor/tools/spheres/fit_survey.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace yardwright {

/// Asks for a sphere format and those options that it has, and warns if what would be written has gaps or reaches below
/// the floor.
class SphereExportDialog : public QDialog {
    Q_OBJECT

public:
    /// The survey has the cover of every level.
    SphereExportDialog(const MeshAsset& mesh, const FitSurvey& survey, std::size_t level, QWidget* parent);

    [[nodiscard]] const SphereFormat& format() const;
    [[nodiscard]] SphereExport options() const;

private:
    void showChoices();
    [[nodiscard]] QString floorWarning() const;

    double metresPerUnit_;
    std::vector<LevelSurvey> levels_;
    std::size_t firstWithGaps_; ///< Past the last level if cover is proven.
    QFormLayout* form_;
    QComboBox* format_;
    QComboBox* level_;
    QComboBox* frame_;
    QLineEdit* link_;
    QLabel* warning_;
    QPushButton* accept_ = nullptr;
};

} // namespace yardwright
