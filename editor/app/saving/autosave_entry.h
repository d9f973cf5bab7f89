#pragma once

#include "core/scene/scene.h"

#include <QDateTime>
#include <QLockFile>

namespace yardwright {

/// Whose work an autosave holds.
struct AutosaveOrigin {
    QString name;
    QString path;            ///< Of the user's own file. Empty if there is none yet.
    std::string fingerprint; ///< Of that file, when it was last opened or saved.
};

/// One scene's autosave in the user's data folder. While an editor holds it, no other touches it. Letting go of it
/// leaves it there.
class AutosaveEntry {
public:
    /// A new one. Nothing is on the disk until it is written.
    explicit AutosaveEntry(AutosaveOrigin origin);

    /// Takes hold of those that no running editor holds, the newest first.
    static std::vector<std::shared_ptr<AutosaveEntry>> takeAbandoned();
    static QString folder();

    Result<void> write(const Scene& scene);
    void remove();

    [[nodiscard]] const AutosaveOrigin& origin() const { return origin_; }
    [[nodiscard]] QString sceneFile() const { return stem_ + ".yard"; }
    [[nodiscard]] QDateTime time() const;

private:
    AutosaveEntry(AutosaveOrigin origin, const QString& id);

    [[nodiscard]] QString originFile() const { return stem_ + ".json"; }

    AutosaveOrigin origin_;
    QString stem_;
    QLockFile lock_;
};

} // namespace yardwright
