// The actions of ClothCommands.
#include "core/io/cloth_export.h"
#include "core/scene/cloth/drape_report.h"
#include "core/scene/edits/cloth_edits.h"
#include "editor/app/cloth/cloth_commands.h"
#include "editor/app/cloth/cloth_runner.h"
#include "editor/app/cloth/levels_dialog.h"
#include "editor/app/file_commands.h"
#include "editor/app/spheres/spheres_workspace.h"
#include "editor/app/yard_workspace.h"
#include "widgets/text.h"

#include <QMenu>

namespace yardwright {

QAction* ClothCommands::add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& run,
                            const std::function<bool()>& available) {
    const auto enterAndRun = [this, run, available] {
        emit files_.sceneNeeded();
        if (available()) {
            run();
        }
        refresh();
    };
    return actions_.add(menu, spec, enterAndRun, available);
}

void ClothCommands::addSwitch(QMenu* menu, const ActionSpec& spec, bool& value) {
    QAction* action = add(menu, spec, [&value] { value = !value; }, [this] { return current() != nullptr; });
    action->setCheckable(true);
    switches_.emplace_back(action, &value);
}

void ClothCommands::addEditActions(QMenu* menu) {
    const auto hasCloth = [this] { return current() != nullptr; };
    add(
        menu,
        {"drop-sheet",
         tr("&Drop a sheet"),
         "cloth",
         {Qt::SHIFT | Qt::Key_T},
         tr("A tarpaulin or other cloth, on the selected wagon, scenery or mesh")},
        [this] { dropSheet(); },
        [this] { return places_.yard.isVisible() || (places_.spheres.isVisible() && host() != Id::None); })
        ->setIconText(tr("Drop sheet"));
    add(
        menu, {"drop-again", tr("Drop &again"), "drop", {}, tr("Let the cloth fall afresh")},
        [this] { runner->dropAgain(current()->id); }, hasCloth);
    add(
        menu, {"stop-draping", tr("&Stop settling"), "stop", {}, tr("Keep the cloth as it is now")},
        [this] { runner->stop(); }, [this] { return runner->active() != Id::None; })
        ->setIconText(tr("Stop"));
    menu->addSeparator();
    add(
        menu,
        {"tie-down",
         tr("&Tie down"),
         "tie",
         {},
         tr("Cords from the cloth's edge to the wagon's frame, or to the ground")},
        [this] { tie(); }, hasCloth)
        ->setCheckable(true);
    addSwitch(menu,
              {"pin-cloth",
               tr("&Pin points"),
               "pin",
               {Qt::SHIFT | Qt::Key_P},
               tr("Then a click on the cloth in 3D pins or frees a point, and a pull ends with a pin")},
              pinning_);

    connect(actions_.at("pin-cloth"), &QAction::triggered, this, [this] {
        if (pinning_) {
            emit files_.reported(tr("Click the cloth in 3D to pin or free a point, or drag a point and let go to pin "
                                    "it there. Escape ends this."));
        }
    });
    add(
        menu, {"free-cloth", tr("&Free all points"), {}, {}, tr("Take out every pin and cord")},
        [this] {
            Cloth cloth = runner->shown(current()->id);
            cloth.pins.clear();
            change(translated("Free cloth"), cloth);
        },
        [this] { return current() && !current()->pins.empty(); });
}

void ClothCommands::addViewActions(QMenu* menu) {
    addSwitch(menu,
              {"cloth-stretch",
               tr("Show st&retch"),
               "heat-map",
               {Qt::SHIFT | Qt::Key_S},
               tr("Colour cloths by how far they are stretched")},
              showsStretch_);
    addSwitch(menu,
              {"cloth-spheres",
               tr("Show the sp&heres under it"),
               "sphere-fit",
               {},
               tr("The cloth as a net, over the spheres that it lies on")},
              showsSpheres_);
    add(
        menu,
        {"compare-levels",
         tr("&Compare tree levels…"),
         "compare",
         {},
         tr("Drop the cloth on each level, for its accuracy against its cost")},
        [this] { levels->compare(current()->id); },
        [this] {
            return current() && !spheresUnder(document_.scene(), *current(), 0).empty() &&
                   hasSpheres(document_.scene(), *current());
        });
}

void ClothCommands::addExports(QMenu* menu) {
    for (const auto& [extension, title] : {std::pair{"obj", tr("Cloth as OBJ")}, {"glb", tr("Cloth as glTF")}}) {
        add(
            menu, {QString("export-cloth-") + extension, title + "…"},
            [this, words = title, suffix = QString(".") + extension] { exportAs(words, suffix); },
            [this] { return current() && (!current()->shape.empty() || runner->moving()); })
            ->setIconText(tr("Export %1").arg(title));
    }
}

void ClothCommands::dropSheet() {
    const Id under = host();
    const auto covers = document_.scene().cloths.referringTo(under);
    const Result<Scene> scene = covers.empty() ? addCloth(document_.scene(), under) : document_.scene();
    if (under == Id::None || !scene) {
        document_.refuse(under == Id::None ? Error{translated("Select a wagon, a load or scenery to drop the sheet on")}
                                           : scene.error());
        return;
    }
    const Id cloth = covers.empty() ? scene->lastId : covers.back()->id;
    const bool onMesh = scene->meshes.find(under) != nullptr;
    document_.commit(translated("Drop sheet"), *scene, onMesh ? document_.selection() : Selection{{cloth}});
    if (!covers.empty()) {
        runner->dropAgain(cloth);
    }
    if (onMesh) {
        actions_.at("workspace-spheres")->trigger();
        places_.spheres.showCloth(cloth);
        if (covers.empty()) {
            places_.spheres.frameAll();
        }
    }
}

void ClothCommands::tie() {
    const Cloth cloth = runner->shown(current()->id);
    isTied(cloth) ? change(translated("Untie cloth"), untied(cloth))
                  : change(translated("Tie down"), tiedDown(document_.scene(), cloth));
}

void ClothCommands::change(const std::string& step, const Cloth& cloth) {
    if (const Result<Scene> scene = changeCloth(document_.scene(), cloth)) {
        document_.commit(step, *scene, document_.selection());
    } else {
        document_.refuse(scene.error());
    }
}

void ClothCommands::exportAs(const QString& title, const QString& extension) {
    const Cloth cloth = runner->shown(current()->id);
    files_.exportWith(title, extension, "-" + toQString(cloth.name),
                      [&cloth, scene = document_.scene()](const std::filesystem::path& path, const Progress&) {
                          return exportCloth(scene, cloth, path).map([](const ExportedFiles&) {});
                      });
}

} // namespace yardwright
