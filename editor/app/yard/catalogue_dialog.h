#pragma once

#include "core/io/catalogue.h"
#include "editor/app/file_commands.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace yardwright {

class PropertyPanel;

/// Lists all types of turnout and vehicle, and lets the user copy any and edit the copies.
class CatalogueDialog : public QDialog {
    Q_OBJECT

public:
    CatalogueDialog(Catalogue own, FileCommands& files, QWidget* parent);

    /// Valid once the dialog has been accepted.
    [[nodiscard]] const Catalogue& catalogue() const { return own_; }

    void accept() override;

private:
    /// Calls `act` with the built-in and the user's types of the current row's kind, and the row's place among both.
    template <typename Act>
    void withCurrent(Act act);

    bool focusNextPrevChild(bool next) override;
    void list(const std::string& current);
    void showCurrent();
    void copyCurrent();
    void addFromFile();
    void saveCopy();

    Catalogue own_;
    FileCommands& files_;
    QListWidget* list_;
    PropertyPanel* properties_;
    QPushButton* remove_;
    QLabel* problem_;
};

} // namespace yardwright
