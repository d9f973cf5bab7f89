#include "editor/cli/crowd_output.h"

#include "core/drawing/crowd_charts.h"
#include "core/io/crowd/result_json.h"

namespace yardwright::cli {
namespace {

using namespace crowd;

Json jsonOf(const std::optional<double>& value) {
    return value ? Json::of(*value) : Json();
}

Json jsonOf(std::string_view text) {
    return text.empty() ? Json() : Json::of(std::string(text));
}

Json figureJson(const Figure& figure) {
    Json object = measureJson(figure.measure);
    object.add("value", jsonOf(figure.value));
    return object;
}

Json differenceJson(const Difference& difference) {
    Json object = measureJson(difference.measure);
    object.add("first", jsonOf(difference.first));
    object.add("second", jsonOf(difference.second));
    object.add("change", jsonOf(difference.change()));
    return object;
}

Json runJson(const StudyRun& run) {
    Json object = Json::object();
    object.add("people", static_cast<double>(run.people));
    object.add("arrived", static_cast<double>(run.arrived));
    object.add("egress_time", jsonOf(run.egressTime));
    object.add("agent_steps", static_cast<double>(run.agentSteps));
    object.add("seed", static_cast<double>(run.seed));
    return object;
}

Json strandedJson(const Stranded& stranded) {
    Json object = Json::object();
    object.add("id", static_cast<double>(stranded.person.number));
    object.add("group", jsonOf(stranded.group));
    object.add("place", stranded.place);
    object.add("position", listJson(stranded.person.position, Json::of));
    return object;
}

std::size_t lettersIn(const std::string& text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

/// Leaves out a note that has been said already.
std::string textOf(const TextTable& table, std::string_view said) {
    std::vector<std::vector<std::string>> rows{table.headings};
    rows.insert(rows.end(), table.rows.begin(), table.rows.end());
    std::vector<std::size_t> widths(table.headings.size());
    for (const auto& row : rows) {
        std::ranges::transform(row, widths, widths.begin(), [](const std::string& cell, std::size_t width) {
            return std::max(width, lettersIn(cell));
        });
    }
    std::string text = fmt::format("\n{}\n", table.title);
    for (const auto& row : rows) {
        text += fmt::format("  {:<{}}", row[0], widths[0]);
        for (std::size_t column = 1; column < row.size(); ++column) {
            text += fmt::format("  {:>{}}", row[column], widths[column]);
        }
        text += '\n';
    }
    return table.note.empty() || table.note == said ? text : text + table.note + '\n';
}

} // namespace

Json crowdJson(const CrowdOutcome& outcome) {
    constexpr std::array endings{"", "all-arrived", "time-up", "stalled"};
    const Study& study = outcome.study;
    const Results& results = study.first;
    Json object = runJson(study.runs.front());
    object.add("model", fieldOf<Settings>("model").get(results.settings));
    const std::optional<Pace> pace = paceOf(results.settings.headway);
    object.add("profile", pace && results.settings.model == WalkingModel::Headway
                              ? Json::of(paceChoices().at(static_cast<std::size_t>(*pace)).key)
                              : Json());
    object.add("caveat", jsonOf(results.caveat().empty() && outcome.variant ? outcome.variant->first.caveat()
                                                                            : results.caveat()));
    object.add("ending", std::string(endings.at(static_cast<std::size_t>(results.ending))));
    object.add("duration", results.duration);
    object.add("outside", static_cast<double>(results.outside));
    object.add("stranded", listJson(results.stranded, strandedJson));
    object.add("figures", listJson(figuresOf(results), figureJson));
    if (study.runs.size() > 1) {
        object.add("runs", listJson(study.runs, runJson));
        object.add("spreads", listJson(study.spreads, spreadJson));
    }
    if (outcome.variant) {
        object.add("comparison", listJson(compare(figuresOf(study), figuresOf(*outcome.variant)), differenceJson));
    }
    return object;
}

std::string crowdText(const CrowdOutcome& outcome) {
    const Study& study = outcome.study;
    const bool many = study.runs.size() > 1;
    const std::string_view caveat = study.first.caveat();
    std::string text = fmt::format("{}{}\n{}{}", many ? fmt::format("Seed {}: ", study.runs.front().seed) : "",
                                   outcomeOf(study.first), caveat, caveat.empty() ? "" : "\n");
    for (const TextTable& table : tablesOf(study.first)) {
        text += table.key == "stranded" || !(many || outcome.variant) ? textOf(table, caveat) : "";
    }
    if (many) {
        text += textOf(tableOf(study), caveat);
    }
    if (outcome.variant) {
        text += textOf(many ? tableOf(study, *outcome.variant, outcome.names)
                            : tableOf(study.first, outcome.variant->first, outcome.names),
                       caveat);
    }
    return text;
}

} // namespace yardwright::cli
