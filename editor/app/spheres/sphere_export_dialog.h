#pragma once

#include "core/io/sphere_files.h"
#include "core/scene/meshes.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace yardwright {

/// Asks for a sphere format and those options that it has, and warns if what would be written has gaps.
class SphereExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `firstWithGaps` is past the last level if cover is proven.
    SphereExportDialog(const MeshAsset& mesh, const SphereFit& fit, std::size_t level, std::size_t firstWithGaps,
                       QWidget* parent);

    [[nodiscard]] const SphereFormat& format() const;
    [[nodiscard]] SphereExport options() const;

private:
    void showChoices();

    double metresPerUnit_;
    std::size_t firstWithGaps_;
    QFormLayout* form_;
    QComboBox* format_;
    QComboBox* level_;
    QComboBox* frame_;
    QLineEdit* link_;
    QLabel* warning_;
    QPushButton* accept_ = nullptr;
};

} // namespace yardwright
