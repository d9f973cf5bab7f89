#pragma once

#include "editor/app/action_registry.h"
#include "editor/app/file_commands.h"

namespace yardwright {

class Autosave;

/// The File menu's ways not to lose work: autosave and recovery, finding missing files, and packing.
class Safekeeping : public QObject {
    Q_OBJECT

public:
    Safekeeping(Document& document, FileCommands& files, QWidget& window);

    /// `editing` says whether a scene is open.
    void addActions(ActionRegistry& actions, QMenu* menu, const std::function<bool()>& editing);

    /// Asks about what editors that no longer run have left. False if there is nothing.
    bool offerRecovery();

    [[nodiscard]] Autosave& autosave() const { return *autosave_; }

private:
    void chooseAndPack();

    Document& document_;
    FileCommands& files_;
    QWidget& window_;
    Autosave* autosave_;
};

} // namespace yardwright
