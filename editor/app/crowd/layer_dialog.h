#pragma once

#include "core/io/crowd/floor_files.h"

#include <QDialog>

class QComboBox;

namespace yardwright {

/// Asks what each layer of a drawing is to become, and in which unit it was drawn.
class LayerDialog : public QDialog {
    Q_OBJECT

public:
    LayerDialog(const QString& fileName, const std::vector<DrawingLayer>& layers, QWidget* parent);

    [[nodiscard]] ImportOptions options() const;

private:
    std::map<std::string, QComboBox*> roles_; ///< By layer.
    QComboBox* unit_;
};

} // namespace yardwright
