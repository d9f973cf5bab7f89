#include "core/scene/edits/shunting_plan_edits.h"

#include "core/scene/edits/rows.h"

namespace yardwright {

Result<Scene> setShuntingPlan(Scene scene, std::vector<PlanStep> plan) {
    if (plan.size() > mostPlanSteps) {
        return fail("A plan has at most {} steps", mostPlanSteps);
    }
    for (const PlanStep& step : plan) {
        if (const Result<void> valid = validate(step); !valid) {
            return failure(valid);
        }
    }
    std::ranges::stable_sort(plan, {}, &PlanStep::time);
    scene.shunting.plan = std::move(plan);
    return scene;
}

Result<Scene> setPlanStep(Scene scene, std::size_t row, const PlanStep& step) {
    std::vector<PlanStep> plan = scene.shunting.plan;
    plan.at(row) = step;
    return setShuntingPlan(std::move(scene), std::move(plan));
}

Result<Scene> insertPlanStep(Scene scene, std::size_t row) {
    std::vector<PlanStep> plan = scene.shunting.plan;
    row = std::min(row, plan.size());
    PlanStep step{.time = row > 0 ? plan[row - 1].time : 0.0, .action = Action::Notch};
    if (plan.empty()) {
        step = withAction(scene, step, Action::Drive).value_or(step);
    }
    plan.insert(plan.begin() + static_cast<std::ptrdiff_t>(row), step);
    return setShuntingPlan(std::move(scene), std::move(plan));
}

Scene removePlanSteps(Scene scene, const std::set<std::size_t>& rows) {
    eraseRows(scene.shunting.plan, rows);
    return scene;
}

std::vector<Id> subjectsFor(const Scene& scene, Action action) {
    std::vector<Id> subjects;
    if (action == Action::Points) {
        for (const auto& turnout : scene.turnouts) {
            subjects.push_back(turnout->id);
        }
        for (const auto& diamond : scene.diamonds) {
            if (diamond->slips != Slips::None) {
                subjects.push_back(diamond->id);
            }
        }
        std::ranges::sort(subjects);
    } else if (hasSubject(action)) {
        for (const auto& vehicle : scene.vehicles) {
            if (action != Action::Drive || vehicle->type.body == BodyStyle::Locomotive) {
                subjects.push_back(vehicle->id);
            }
        }
    }
    return subjects;
}

Result<PlanStep> withAction(const Scene& scene, PlanStep step, Action action) {
    const std::vector<Id> subjects = subjectsFor(scene, action);
    if (hasSubject(action) && subjects.empty()) {
        return action == Action::Points  ? fail("The scene has no points")
               : action == Action::Drive ? fail("The scene has no locomotive")
                                         : fail("The scene has no vehicle");
    }
    if (!std::ranges::binary_search(subjects, step.subject)) {
        step.subject = subjects.empty() ? Id::None : subjects.front();
    }
    const Range range = rangeOf(action);
    step.action = action;
    step.value = std::clamp(step.value, static_cast<int>(range.least), static_cast<int>(range.most));
    return step;
}

} // namespace yardwright
