#pragma once

#include "core/drawing/crowd/crowd_look.h"
#include "widgets/plan/plan_view.h"

namespace yardwright {

/// The plan of one storey of a station, with the people, trains and map of one moment, and their legends.
class CrowdPlanView : public PlanView {
    Q_OBJECT

public:
    explicit CrowdPlanView(const SceneModel& model, QWidget* parent = nullptr);

    /// The look's trains must be of the model's scene. The title heads the legends.
    void setLook(CrowdLook look, std::string title = {});
    [[nodiscard]] const CrowdLook& look() const { return look_; }

private:
    void paintView(QPainter& painter, const DrawList* overlay) override;
    void fitView(PlaneView& view) const override;

    /// A picture has no timeline beside it, so it says the storey and the time itself.
    [[nodiscard]] std::vector<Legend> legends(bool forPicture) const;

    CrowdLook look_;
    std::string title_;
};

} // namespace yardwright
