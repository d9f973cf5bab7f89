#include "widgets/crowd/crowd_plan_view.h"

#include "widgets/crowd/crowd_painter.h"
#include "widgets/crowd/legend_painter.h"

namespace yardwright {

CrowdPlanView::CrowdPlanView(const SceneModel& model, QWidget* parent) : PlanView(model, parent) {}

void CrowdPlanView::setLook(CrowdLook look, std::string title) {
    look_ = std::move(look);
    title_ = std::move(title);
    update();
}

void CrowdPlanView::fitView(PlaneView& view) const {
    constexpr double closest = 45.0; // Pixels per metre; keeps some surroundings round a single gate.
    fitFramed(view, {Vec2(-10.0, -10.0), Vec2(170.0, 20.0)}, closest);
}

std::vector<Legend> CrowdPlanView::legends(bool forPicture) const {
    std::vector<Legend> all{{title_}};
    const Scene& scene = model().scene();
    if (look_.frame && forPicture) {
        all.push_back({translated("{} at {:.1f} s", nameOf(scene, look_.storey), look_.time)});
        all.push_back({std::string(caveatOf(scene.crowdSettings.model))});
    }
    if (look_.frame) {
        all.push_back(PeoplePalette(scene, look_.colouring).legend());
    }
    if (look_.map.maps) {
        all.push_back(look_.map.legend());
    }
    if (look_.insight) {
        Legend& forces = all.emplace_back();
        using Kind = crowd::Influence::Kind;
        for (const Kind kind : {Kind::Route, Kind::People, Kind::Walls}) {
            forces.entries.push_back({paintOf(kind), titleOf(kind)});
        }
    }
    return all;
}

void CrowdPlanView::paintView(QPainter& painter, const DrawList* overlay) {
    constexpr double northArrow = 44.0; // Pixels.
    const Scene& scene = model().scene();
    const CrowdPainter crowd(painter, view(), palette(), scene, look_);
    const LegendPainter legend(legends(overlay == nullptr), font(), width() - northArrow);
    Additions additions{.storey = look_.storey,
                        .reserved = legend.box(),
                        .advice = tr("Drag out a floor (L), or lay a track (T) and put a platform (P) beside it.\n"
                                     "Then add a source of people (U), and an exit (E) or a train (N).")};
    for (const RunningTrain& train : look_.trains) {
        drawRunningTrain(scene, train, additions.drawing);
    }
    additions.beneath = [&](Layer layer) {
        if (layer == Layer::FloorEdges) {
            crowd.paintPeopleElsewhere();
        } else if (layer == Layer::Fittings) {
            crowd.paintMaps(station().groundOf(look_.storey));
        } else if (layer == Layer::Highlight) {
            crowd.paintPeople();
            crowd.paintInsight();
        }
    };
    paintPlan(painter, overlay, additions);
    legend.paint(painter, palette());
}

} // namespace yardwright
