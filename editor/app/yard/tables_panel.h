#pragma once

#include "editor/app/document.h"

#include <QWidget>

class QComboBox;
class QTreeWidget;

namespace yardwright {

class SheetTable;

/// Each track's lengths and capacity, beside the quantities of the whole scene.
class TablesPanel : public QWidget {
    Q_OBJECT

public:
    explicit TablesPanel(Document& document, QWidget* parent = nullptr);

private:
    void showEvent(QShowEvent* event) override;
    void refresh();

    Document& document_;
    QComboBox* wagons_;
    SheetTable* tracks_;
    QTreeWidget* quantities_;
    std::string wagon_; ///< The type that the user has chosen to count in, if any.
};

} // namespace yardwright
