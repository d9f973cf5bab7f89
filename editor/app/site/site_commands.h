#pragma once

#include "editor/app/file_commands.h"
#include "editor/app/yard_tools.h"

namespace yardwright {

/// The Site menu and the Layers panel's work.
class SiteCommands : public QObject {
    Q_OBJECT

public:
    /// `inYard` says whether the Yard workspace is on show.
    SiteCommands(Document& document, YardWorkspace& workspace, YardTools& tools, FileCommands& files,
                 ActionRegistry& actions, QMenu* menu, const std::function<bool()>& inYard);

private:
    void addPicture(const QString& path);
    void addUnderlay(const QString& path);
    void addLayer();
    void changeLayer(const SiteLayer& layer);

    /// Commits a scene whose last object is a new picture or underlay, and shows that.
    void showAdded(const std::string& step, Result<Scene> scene, std::vector<Error> warnings);

    /// Reads a file on another thread, and says so if that fails.
    template <typename Loaded>
    std::optional<Loaded> load(const QString& path, const std::function<Result<Loaded>(const Progress&)>& work);

    /// The picture or underlay that is selected alone, if any.
    [[nodiscard]] Id selectedFile() const;

    Document& document_;
    YardWorkspace& workspace_;
    YardTools& tools_;
    FileCommands& files_;
};

/// Asks about the sheets, keeps their title block in the scene, and exports them.
void exportSheets(Document& document, FileCommands& files, QWidget& window, const ExportFormat& format);

} // namespace yardwright
