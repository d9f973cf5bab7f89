#pragma once

#include "editor/app/saving/autosave_entry.h"

#include <QDialog>

class QTreeWidget;

namespace yardwright {

/// Lists autosaves to recover one, and removes those that the user discards.
class RecoveryDialog : public QDialog {
    Q_OBJECT

public:
    /// There must be at least one.
    RecoveryDialog(std::vector<std::shared_ptr<AutosaveEntry>> entries, QWidget* parent);

    /// Once it has been accepted.
    [[nodiscard]] std::shared_ptr<AutosaveEntry> chosen() const;

private:
    void addRow(const AutosaveEntry& entry);
    void discardChosen();

    std::vector<std::shared_ptr<AutosaveEntry>> entries_;
    QTreeWidget* list_;
};

} // namespace yardwright
