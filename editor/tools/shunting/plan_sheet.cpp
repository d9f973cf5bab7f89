#include "editor/tools/shunting/plan_sheet.h"

#include "core/scene/edits/shunting_plan_edits.h"

namespace yardwright {
namespace {

std::string keyFor(Id id) {
    return std::to_string(static_cast<std::uint32_t>(id));
}

std::vector<Choice> subjectChoices(const Scene& scene, const PlanStep& step) {
    const std::vector<Id> subjects = subjectsFor(scene, step.action);
    std::vector<Choice> choices;
    if (!std::ranges::binary_search(subjects, step.subject)) {
        const std::string name = nameOf(scene, step.subject);
        choices.push_back({keyFor(step.subject), name.empty() ? translated("(deleted)") : name});
    }
    for (const Id id : subjects) {
        choices.push_back({keyFor(id), nameOf(scene, id)});
    }
    return choices;
}

/// The notches of the locomotive that is driven at the row.
int notchesAt(const Scene& scene, std::size_t row) {
    const std::vector<PlanStep>& plan = scene.shunting.plan;
    for (std::size_t before = row; before-- > 0;) {
        if (plan[before].action == Action::Drive) {
            const auto locomotive = scene.vehicles.find(plan[before].subject);
            return locomotive ? locomotive->type.notches : mostNotches;
        }
    }
    return mostNotches;
}

std::string settingWords(const Scene& scene, const PlanStep& step, int value) {
    switch (step.action) {
    case Action::Reverser:
        return value > 0   ? translatedAs("reverser", "Forward")
               : value < 0 ? translated("Reverse")
                           : translated("Neutral");
    case Action::Brake:
        return value == 0 ? translatedAs("brake", "Released") : std::to_string(value);
    case Action::HandBrake:
        return value == 0 ? translatedAs("brake", "Off") : translatedAs("brake", "On");
    case Action::Points:
        return value == 0                          ? translated("Straight on")
               : scene.diamonds.find(step.subject) ? translated("Slip roads")
                                                   : translated("Branch");
    case Action::Uncouple:
    case Action::Couple:
        return value == 0 ? translated("Front") : translated("Rear");
    default:
        return std::to_string(value);
    }
}

std::vector<Choice> settingChoices(const Scene& scene, std::size_t row) {
    const PlanStep& step = scene.shunting.plan.at(row);
    const Range range = rangeOf(step.action);
    const int most =
        step.action == Action::Notch ? std::max(notchesAt(scene, row), step.value) : static_cast<int>(range.most);
    std::vector<Choice> choices;
    for (int value = static_cast<int>(range.least); value <= most; ++value) {
        choices.push_back({std::to_string(value), settingWords(scene, step, value)});
    }
    return choices;
}

} // namespace

SheetBuilder planStepSheet(const Scene& scene, std::size_t row) {
    const PlanStep& step = scene.shunting.plan.at(row);
    const auto set = [row](const Scene& now, const PlanStep& changed) { return setPlanStep(now, row, changed); };
    SheetBuilder sheet;
    sheet.addField(step, "time", set);
    sheet.addField(step, "action", [step, set](const Scene& now, const PlanStep& changed) {
        return withAction(now, step, changed.action).and_then([&](const PlanStep& suited) { return set(now, suited); });
    });
    if (hasSubject(step.action)) {
        sheet.add({.key = "subject", .label = translated("Vehicle or points"), .choices = subjectChoices(scene, step)},
                  keyFor(step.subject), [step, set](const Scene& now, const std::string& key) {
                      PlanStep changed = step;
                      changed.subject = static_cast<Id>(std::stoul(key));
                      return set(now, changed);
                  });
    } else {
        sheet.show(translated("Vehicle or points"), "");
    }
    if (rangeOf(step.action).most > 0.0) {
        sheet.add({.key = "value", .label = translated("Setting"), .choices = settingChoices(scene, row)},
                  std::to_string(step.value), [step, set](const Scene& now, const std::string& key) {
                      PlanStep changed = step;
                      changed.value = std::stoi(key);
                      return set(now, changed);
                  });
    } else {
        sheet.show(translated("Setting"), "");
    }
    return sheet;
}

} // namespace yardwright
