#pragma once

#include "core/base/property.h"
#include "editor/app/file_commands.h"

#include <QDialog>

namespace yardwright {

/// Edits a copy of a rule set, which can also be saved as a file.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(RuleSet rules, FileCommands& files, QWidget* parent);

    /// Changed rules never keep the name of a built-in set.
    [[nodiscard]] RuleSet rules() const;

private:
    PropertySheet generalSheet();
    PropertySheet foulingSheet();
    void saveCopy();

    RuleSet rules_;
    FileCommands& files_;
};

} // namespace yardwright
