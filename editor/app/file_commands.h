#pragma once

#include "core/base/resources.h"
#include "core/io/scene_meshes.h"
#include "editor/app/document.h"

#include <QWidget>

namespace yardwright {

/// The File menu's work: dialogs, jobs and messages round the formats of core. Whatever fails leaves the scene as it
/// was.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, QWidget& window) : document_(document), window_(window) {}

    // These replace the scene, and ask first if it has unsaved changes. False if it stays.
    bool startNew();
    bool close(); ///< Leaves an empty scene with no name.
    void openExample(const Resource& example);
    void open(const QString& path);
    void chooseAndOpen();

    /// Opens without asking or showing anything.
    Result<void> openQuietly(const QString& path);

    /// Adds what a file holds to the open scene, as one undo step.
    void import(const QString& path);
    void chooseAndImport();

    /// Adds a mesh once the user has confirmed its unit and up axis, and signals `meshAdded`. `import` and `open` do
    /// the same for a mesh file.
    void importMesh(const QString& path);
    void chooseAndImportMesh();

    /// Asks for another file for a mesh, a picture or an underlay. If its own was missing, others that have moved with
    /// it are found too.
    void chooseAndRelink(Id owner);

    // False if nothing was saved.
    bool save();
    bool saveAs();

    void exportAs(const QString& title, const QString& extension, const ExportOptions& options);
    void exportPicture(const QString& title, const std::function<QImage()>& picture, const QString& name = {});

    /// Asks for the file's name, which ends in the suffix by default, and writes it on another thread.
    void exportWith(const QString& title, const QString& extension, const QString& suffix,
                    const std::function<Result<void>(const std::filesystem::path&, const Progress&)>& work);
    void chooseRules();

    /// Asks about unsaved changes. True if the scene may go.
    bool mayDiscard();

    /// For work that is not yet in the scene. `mayDiscard` asks this first, and gives up if it says no.
    void askBeforeDiscarding(std::function<bool()> ask) { mayDropWork_ = std::move(ask); }

    // For the commands of a workspace too. A path is empty if the user gave none.
    QString askToOpen(const QString& title, const QString& filter);

    /// The scene's folder, or else the last one used; or the home folder if that one is read-only.
    [[nodiscard]] QString folderToWriteIn() const;

    /// Proposes the name, or without one the scene's. The file of one of the scene's meshes is refused.
    QString askToSave(const QString& title, const QString& filter, const QString& extension, const QString& name = {});

    /// For a DXF file, asks what its layers are to become; any other has no layers. Nothing if the user gives up.
    std::optional<ImportOptions> askForLayers(const QString& path);

    /// The warnings are taken back once the scene is one that they do not apply to.
    void warn(const std::vector<Error>& warnings, const std::function<bool(const Scene&)>& apply = {});
    void complain(const QString& title, const Error& error);

    static QStringList recentFiles();

    // For `askToOpen`.
    static QString meshFilter();
    static QString pictureFilter();
    static QString drawingFilter();

    /// Those directly in a folder of the resources.
    static std::vector<Resource> examples(std::string_view folder = "examples");
    static QString titleOf(const Resource& example);

signals:
    /// The scene is about to be written or given up, so whatever is half entered should become part of it.
    void sceneNeeded();
    void warned(const QStringList& warnings);
    void reported(const QString& news);
    void imported();

    /// A floor plan is to be added to the scene, which only the Crowd workspace can do, as it knows the storey.
    void floorPlanChosen(const QString& path);

    /// A picture is to be laid under the plan, which the Yard workspace does.
    void pictureChosen(const QString& path);
    void meshAdded(yardwright::Id mesh);

private:
    static void remember(const QString& path);
    bool startEmpty(const QString& name);
    void openScene(const QString& path);
    std::optional<LoadedScene> load(const QString& path, std::string* fingerprint = nullptr);
    std::optional<LoadedScene> askToRelink(Id owner, QString& path);
    std::optional<LoadedMesh> askForMesh(const QString& path, const MeshAsset* relinked = nullptr);
    void addLoaded(const LoadedMesh& loaded);
    [[nodiscard]] bool isBlank() const;
    void install(LoadedScene loaded, const QString& path, const std::string& fingerprint = {});
    bool saveTo(const QString& path, bool overChanges = false);

    Document& document_;
    QWidget& window_;
    std::function<bool()> mayDropWork_;
    QMetaObject::Connection warningWatch_;
};

std::filesystem::path pathOf(const QString& path);

/// Writes a PNG file, whole or not at all.
Result<void> writePicture(const QImage& picture, const QString& path);

} // namespace yardwright
