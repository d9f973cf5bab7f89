// Reading a text file on another thread, with the dialogs and messages that go with it.
#pragma once

#include "editor/app/file_commands.h"
#include "editor/app/job.h"

#include <QFileInfo>

namespace yardwright {

/// For a file that is not in the encoding that was tried. False if the user gives up.
bool askForEncoding(QWidget* window, const QString& name, std::string& encoding);

/// Reads text. If that fails for its encoding, asks for one and tries again; any other failure is reported.
template <typename Read>
std::optional<Read> readTextFile(FileCommands& files, QWidget* window, const QString& path, std::string& encoding,
                                 const std::function<Result<Read>(const Progress&)>& work) {
    const QString name = QFileInfo(path).fileName();
    const auto attempt = [&] { return runJob<Read>(window, FileCommands::tr("Reading %1").arg(name), work); };
    std::optional<Result<Read>> loaded = attempt();
    while (loaded && !*loaded && loaded->error().cause.find(translated("encoding")) != std::string::npos) {
        loaded = askForEncoding(window, name, encoding) ? attempt() : std::nullopt;
    }
    if (loaded && !*loaded) {
        files.complain(FileCommands::tr("%1 could not be read.").arg(name), loaded->error());
    }
    return loaded && *loaded ? std::optional(std::move(**loaded)) : std::nullopt;
}

} // namespace yardwright
