#pragma once

#include "editor/app/action_registry.h"
#include "editor/app/file_commands.h"

namespace yardwright {

/// The Track menu's commands on whole fans, and on the rules and types that a design is made from.
class DesignCommands : public QObject {
    Q_OBJECT

public:
    /// Loads the user's own types. The actions work while `available` says so.
    DesignCommands(Document& document, FileCommands& files, ActionRegistry& actions, QMenu* menu,
                   const std::function<bool()>& available);

signals:
    void typesChanged();

private:
    void addRulesMenu(ActionRegistry& actions, QMenu* menu, const std::function<bool()>& available);
    void spreadLevelsOfSelection();
    void editCatalogue();

    Document& document_;
    FileCommands& files_;
    QWidget* window_;
};

} // namespace yardwright
