#include "editor/app/saving/autosave_entry.h"

#include "core/io/export_files.h"
#include "core/io/output_file.h"
#include "core/io/stale_temporaries.h"
#include "editor/app/file_commands.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace yardwright {
namespace {

std::string textOf(const AutosaveOrigin& origin) {
    const QJsonObject object{
        {"name", origin.name}, {"path", origin.path}, {"fingerprint", QString::fromStdString(origin.fingerprint)}};
    return QJsonDocument(object).toJson().toStdString();
}

/// The scene is worth having even if this has been damaged.
AutosaveOrigin originIn(const QString& path) {
    constexpr qint64 longest = 1 << 16;
    QFile file(path);
    const QJsonObject object = QJsonDocument::fromJson(file.open(QFile::ReadOnly) ? file.read(longest) : "").object();
    return {object["name"].toString(FileCommands::tr("Untitled")), object["path"].toString(),
            object["fingerprint"].toString().toStdString()};
}

} // namespace

AutosaveEntry::AutosaveEntry(AutosaveOrigin origin)
    : AutosaveEntry(std::move(origin), QUuid::createUuid().toString(QUuid::WithoutBraces)) {}

// Qt takes an old lock for stale, but then still leaves it to a process that has it open. Without that rule of age, a
// lock that a power cut has left empty would never be freed.
AutosaveEntry::AutosaveEntry(AutosaveOrigin origin, const QString& id)
    : origin_(std::move(origin)), stem_(folder() + '/' + id), lock_(stem_ + ".lock") {}

QString AutosaveEntry::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/yardwright/autosave";
}

std::vector<std::shared_ptr<AutosaveEntry>> AutosaveEntry::takeAbandoned() {
    removeStaleTemporaries(pathOf(folder()));
    std::set<QString> ids;
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"*.yard", "*.json", "*.lock"}, QDir::Files)) {
        if (!QUuid::fromString(file.completeBaseName()).isNull()) {
            ids.insert(file.completeBaseName());
        }
    }
    std::vector<std::shared_ptr<AutosaveEntry>> entries;
    for (const QString& id : ids) {
        const std::shared_ptr<AutosaveEntry> entry(new AutosaveEntry({}, id));
        if (!entry->lock_.tryLock()) {
            continue;
        }
        if (QFileInfo::exists(entry->sceneFile())) {
            entry->origin_ = originIn(entry->originFile());
            entries.push_back(entry);
        } else {
            entry->remove();
        }
    }
    std::ranges::sort(entries, std::greater(), &AutosaveEntry::time);
    return entries;
}

Result<void> AutosaveEntry::write(const Scene& scene) {
    namespace fs = std::filesystem;
    std::error_code fault;
    if (fs::create_directories(pathOf(folder()), fault)) {
        fs::permissions(pathOf(folder()), fs::perms::owner_all, fault);
    }
    if (!lock_.isLocked() && !lock_.tryLock()) {
        // Qt does not say why, and a plain file is refused for the same reason.
        const Result<void> tried = writeFile(pathOf(originFile()), textOf(origin_));
        return tried ? fail("{} cannot be locked", lock_.fileName().toStdString()) : tried;
    }
    const std::string origin = textOf(origin_);
    return yardwright::sceneFile(scene, pathOf(sceneFile())).and_then([&](const ExportFile& file) {
        return writeFiles({{pathOf(originFile()), origin}, {file.path, file.bytes}});
    });
}

void AutosaveEntry::remove() {
    QFile::remove(sceneFile());
    QFile::remove(originFile());
    lock_.unlock();
}

QDateTime AutosaveEntry::time() const {
    return QFileInfo(sceneFile()).lastModified();
}

} // namespace yardwright
