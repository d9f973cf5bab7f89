#pragma once

#include "widgets/properties/property_editor.h"

#include <QScrollArea>

class QFormLayout;
class QLabel;

namespace yardwright {

/// A form of properties. A refused value puts the reason right under its row.
class PropertyPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PropertyPanel(QWidget* parent = nullptr);

    /// Keeps its controls when the sheet has the same rows as the last, and otherwise the focus on the same row.
    void display(PropertySheet sheet);

    /// Shows a button below the values whenever the action is visible.
    void addButton(QAction* action);

    [[nodiscard]] bool hasRefusal() const;
    void clearRefusal();

    [[nodiscard]] QSize sizeHint() const override { return {270, 340}; }

signals:
    /// A value was entered, and the sheet should be shown afresh.
    void entered();

    /// The user has finished with a control.
    void done();

private:
    void rebuild(const PropertySheet& sheet);
    void showRefusal(const PropertyEditor* editor, const QString& refusal);

    QLabel* title_;
    QLabel* refusal_;
    QFormLayout* form_;
    std::vector<PropertyEditor*> editors_;
    bool rebuilding_ = false;
    std::optional<PropertySheet> overdue_; ///< What came to be shown during a rebuild.
};

} // namespace yardwright
