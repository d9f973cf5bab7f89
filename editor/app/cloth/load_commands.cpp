#include "editor/app/cloth/load_commands.h"

#include "core/scene/bounds.h"
#include "core/scene/edits/cargo_edits.h"
#include "editor/app/action_registry.h"
#include "editor/app/file_commands.h"
#include "editor/app/yard_tools.h"
#include "editor/app/yard_workspace.h"
#include "editor/tools/scenery_tool.h"
#include "editor/tools/select_tool.h"
#include "widgets/viewport3d/view_grip.h"

#include <QApplication>
#include <QTimer>

namespace yardwright {
namespace {

/// None unless the last that was picked is a wagon, or one of its loads.
Id selectedWagon(const Document& document) {
    const auto vehicle =
        document.scene().vehicles.find(document.selection().empty() ? Id::None : document.selection().back().id);
    return vehicle && vehicle->type.maxLoad > 0.0 ? vehicle->id : Id::None;
}

/// Without a selected wagon, the mesh is left in the user's hand.
void addLoad(Document& document, FileCommands& files) {
    const Id wagon = selectedWagon(document);
    const Scene before = document.scene();
    files.chooseAndImportMesh();
    const Selection meshes = addedTo(document.scene().meshes, before);
    const auto vehicle = document.scene().vehicles.find(wagon);
    if (meshes.empty() || !vehicle) {
        return;
    }
    const Cargo cargo = cargoFor(document.scene(), *vehicle, meshes.front().id);
    if (const Result<Scene> loaded = addCargo(document.scene(), wagon, cargo); !loaded) {
        document.refuse(loaded.error());
    } else {
        document.commit(translated("Add load"), *loaded, {{wagon, Part::Cargo, vehicle->cargo.size()}});
        if (cargo.scale != 1.0) {
            emit files.reported(
                FileCommands::tr("It was far larger than the wagon, and has been scaled to %1").arg(cargo.scale));
        }
    }
}

bool isPlacing(const YardTools& tools) {
    return dynamic_cast<const SceneryTool*>(&tools.active()) != nullptr;
}

/// Hands the mouse in 3D to the plan's tool: the select tool on a selected load, and the scenery tool on a wagon.
class LoadGrip : public QObject {
public:
    LoadGrip(const Document& document, Viewport3d& view, YardTools& tools)
        : QObject(&tools), document_(document), view_(view), tools_(tools) {
        auto* grip = new ViewGrip(view, this, [this](QPointF position) { return take(position); });
        connect(grip, &ViewGrip::moved, this, [this](QPointF position) {
            const Ray ray = view_.camera().rayThrough(toPixel(position));
            if (const std::optional<double> depth = distanceToPlane(ray, touched_, Vec3::UnitZ())) {
                pointer_.at = ray.at(*depth).head<2>() + offset_;
                tools_.active().move(pointer_);
                tools_.showFeedback();
            }
        });
        connect(grip, &ViewGrip::dropped, this, [this](bool moved) {
            if (moved || isPlacing(tools_)) {
                tools_.active().release(pointer_);
            } else {
                tools_.active().cancel();
            }
            tools_.showFeedback();
        });
        connect(grip, &ViewGrip::cancelled, &tools, &YardTools::escape);
    }

private:
    bool take(QPointF position) {
        const Selection& selection = document_.selection();
        const bool holdsLoad = selection.size() == 1 && selection.front().part == Part::Cargo &&
                               dynamic_cast<const SelectTool*>(&tools_.active()) != nullptr;
        const auto object = (holdsLoad || isPlacing(tools_)) && QApplication::keyboardModifiers() != Qt::ShiftModifier
                                ? view_.objectUnder(position)
                                : std::nullopt;
        if (!object || (isPlacing(tools_) ? !document_.scene().vehicles.find(object->first.id)
                                          : object->first != selection.front())) {
            return false;
        }
        // The tools find things in plan, where a wagon's side is its very edge.
        touched_ = object->second;
        const Vec2 middle = boundsOf(document_.scene(), object->first).center().head<2>();
        pointer_ = {
            touched_.head<2>() + 0.15 * (middle - touched_.head<2>()),
            Vec2::Constant(std::min((touched_ - view_.camera().eye()).norm() / view_.camera().focalLength(), 0.2))};
        offset_ = pointer_.at - touched_.head<2>();
        tools_.active().press(pointer_);
        return true;
    }

    const Document& document_;
    const Viewport3d& view_;
    YardTools& tools_;
    Vec3 touched_ = Vec3::Zero();
    Vec2 offset_ = Vec2::Zero();
    Pointer pointer_;
};

} // namespace

void connectLoads(Document& document, YardWorkspace& workspace, YardTools& tools, FileCommands& files,
                  ActionRegistry& actions, QMenu* menu) {
    QAction* add = actions.add(
        menu,
        {"add-load",
         YardWorkspace::tr("Add a &load…"),
         "load",
         {Qt::SHIFT | Qt::Key_L},
         YardWorkspace::tr("Put a mesh file on the selected wagon")},
        [&document, &files] { addLoad(document, files); }, [&workspace] { return workspace.isVisible(); });
    auto* button = new QAction(add->iconText(), &tools);
    QObject::connect(button, &QAction::triggered, add, &QAction::trigger);
    const auto offer = [&document, button] {
        button->setVisible(document.selection().size() == 1 &&
                           document.selection().front() == Pick{selectedWagon(document)});
    };
    offer();
    QObject::connect(&document, &Document::committed, button, offer);
    QObject::connect(&document.model(), &SceneModel::selectionChanged, button, offer);
    workspace.properties->addButton(button);
    new LoadGrip(document, *workspace.viewport, tools);
    // A second load is seldom wanted, and its preview would lie over the first.
    QObject::connect(&document, &Document::edited, &tools, [&document, &tools] {
        if (isPlacing(tools) && !document.selection().empty() && document.selection().back().part == Part::Cargo) {
            QTimer::singleShot(0, &tools, [&tools] { tools.activate("select"); });
        }
    });
}

} // namespace yardwright
