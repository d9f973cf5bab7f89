#include "core/io/catalogue.h"
#include "core/scene/checks/checker.h"
#include "editor/cli/commands.h"

namespace yardwright::cli {
namespace {

Result<RuleSet> rulesNamed(const std::string& nameOrFile) {
    std::string names;
    for (const RuleSet& rules : ruleSets()) {
        if (rules.name == nameOrFile) {
            return rules;
        }
        names += rules.name + ", ";
    }
    if (std::error_code absent; !std::filesystem::exists(nameOrFile, absent)) {
        return fail("there is no rule set \"{}\"; choose from {}or a file", nameOrFile, names);
    }
    return readRuleSet(nameOrFile);
}

std::string wordFor(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

/// A crowd's parts lie on no track, so they have a point instead of a distance.
std::string placeOf(const Scene& scene, const Finding& finding) {
    const std::string name = finding.object.id == Id::None ? "The crowd" : nameOf(scene, finding.object.id);
    return finding.rule.starts_with("crowd-")
               ? fmt::format("{} at ({:.2f}, {:.2f})", name, finding.position.x(), finding.position.y())
               : fmt::format("{} at {}", name, formatQuantity(finding.distance, Unit::Metres));
}

Json findingJson(const Scene& scene, const Finding& finding) {
    Json object = Json::object();
    object.add("rule", finding.rule);
    object.add("severity", wordFor(finding.severity));
    object.add("object", nameOf(scene, finding.object.id));
    object.add("message", finding.message);
    object.add("value", finding.value);
    object.add("limit", finding.limit);
    object.add("position", listJson(finding.position, Json::of));
    object.add("s", finding.distance);
    return object;
}

} // namespace

Result<Report> checkCommand(const Scene& scene, const Request& request, const Progress& /*progress*/) {
    Scene checked = scene;
    if (request.rules) {
        const Result<RuleSet> rules = rulesNamed(*request.rules);
        if (!rules) {
            return failure(rules);
        }
        checked.rules = *rules;
    }
    const std::vector<Finding> findings = checkScene(checked);
    const auto errors = static_cast<std::size_t>(std::ranges::count(findings, Severity::Error, &Finding::severity));
    Report report{.status = errors > 0 ? ExitStatus::DesignFails : ExitStatus::Done};
    report.json.add("rules", checked.rules.name);
    report.json.add("findings",
                    listJson(findings, [&](const Finding& finding) { return findingJson(scene, finding); }));
    for (const Finding& finding : findings) {
        report.text += fmt::format("{}: {}: {} [{}]\n", wordFor(finding.severity), placeOf(scene, finding),
                                   finding.message, finding.rule);
    }
    report.text += fmt::format("{} and {} under rules {}\n", counted(errors, "error"),
                               counted(findings.size() - errors, "warning"), checked.rules.name);
    return report;
}

} // namespace yardwright::cli
