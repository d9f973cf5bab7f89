#pragma once

#include "widgets/properties/property_editor.h"

#include <QToolBar>

namespace yardwright {

/// The active tool's settings, in a row of the tool bar.
class ToolOptions : public QToolBar {
    Q_OBJECT

public:
    explicit ToolOptions(QWidget* parent = nullptr);

    void display(const std::vector<Property>& options);

signals:
    void refused(const QString& cause);
    void done();

private:
    std::vector<PropertyEditor*> editors_;
};

} // namespace yardwright
