#include "core/io/studies/study_file.h"

#include "core/base/csv_cells.h"
#include "core/io/crowd/result_json.h"
#include "core/io/hump/figure_files.h"
#include "core/io/input_file.h"
#include "core/io/json/json_fields.h"
#include "core/io/scene_file.h"
#include "core/io/studies/study_tables.h"
#include "core/scene/studies/running.h"

#include <zlib.h>

namespace yardwright::studies {
namespace {

const std::string formatName = "yardwright-study";
constexpr double formatVersion = 1;
constexpr std::size_t largestStudy = 256; // Megabytes.

Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json::of(text);
}

Json runJson(const std::pair<const int, RunFigures>& run) {
    Json object = Json::object();
    object.add("seed", static_cast<double>(run.first));
    object.add("figures", listJson(run.second, [](const auto& value) { return value ? Json::of(*value) : Json(); }));
    return object;
}

Json caseJson(Subject subject, const Overrides& overrides, const Case& studied) {
    Json set = Json::object();
    for (const auto& [key, value] : overrides) {
        set.add(key, value);
    }
    Json object = Json::object();
    object.add("set", std::move(set));
    const FigureTable summary = summaryOf(subject, studied);
    object.add("summary", jsonOf(summary, summary.rows.front()));
    object.add("caveat", textOrNull(studied.caveat));
    object.add("spreads", listJson(studied.spreads(), spreadJson));
    object.add("runs", listJson(studied.runs, runJson));
    return object;
}

std::string textOrNothingIn(const Json& object, std::string_view key) {
    return memberOf(object, key).kind == Json::Kind::Null ? "" : textIn(object, key);
}

/// One of our own words, which tables hold without quotes.
std::string wordIn(const Json& object, std::string_view key) {
    std::string word = textOrNothingIn(object, key);
    if (isLikeFormula(word) || word.find_first_of(",\"\r\n") != std::string::npos) {
        refuse(object.line, "{:.100} cannot be a figure's {}", jsonString(word), key);
    }
    return word;
}

Overrides readOverrides(const Json& object) {
    Overrides overrides;
    for (const Json& member : membersIn(object, "set")) {
        if (member.kind != Json::Kind::Scalar) {
            refuse(member.line, "the value of {:.100} must be a number, a text, true or false", jsonString(member.key));
        }
        overrides.push_back({member.key, member.scalar});
    }
    std::ranges::sort(overrides);
    return overrides;
}

RunFigures readFigures(const Json& run, std::size_t count) {
    constexpr double largest = 1e15;
    RunFigures figures;
    for (const Json& item : listIn(run, "figures")) {
        const double* number = item.kind == Json::Kind::Scalar ? std::get_if<double>(&item.scalar) : nullptr;
        if (item.kind != Json::Kind::Null && (number == nullptr || !(std::abs(*number) < largest))) {
            refuse(item.line, "a figure must be a number of less than {}, or null", largest);
        }
        figures.push_back(number != nullptr ? std::optional(*number) : std::nullopt);
    }
    if (figures.size() != count) {
        refuse(run.line, "this run has {} figures, and its case names {}", figures.size(), count);
    }
    return figures;
}

/// Shares are made of these, so they must be counts of the same number of wagons.
void checkHumpCase(const Case& studied, int line) {
    if (studied.measures != humpMeasures()) {
        refuse(line, "these are not the figures of a hump");
    }
    const double wagons = studied.runs.begin()->second.front().value_or(0.0);
    for (const auto& [seed, figures] : studied.runs) {
        const auto isCount = [wagons](const auto& value) { return value && *value >= 0.0 && *value <= wagons; };
        if (wagons < 1.0 || figures.front() != wagons || !std::ranges::all_of(std::span(figures).first(5), isCount)) {
            refuse(line, "the run with seed {} has an impossible count of wagons", seed);
        }
    }
}

Case readCase(const Json& object, const Study& study) {
    expectKeys(object, {"set", "summary", "caveat", "spreads", "runs"});
    Case studied{.caveat = textOrNothingIn(object, "caveat")};
    for (const Json& spread : listIn(object, "spreads")) {
        studied.measures.push_back({.kind = wordIn(spread, "kind"),
                                    .subject = textOrNothingIn(spread, "subject"),
                                    .key = wordIn(spread, "figure"),
                                    .unit = wordIn(spread, "unit")});
    }
    orRefuse(checkSize(study.cases.size() + 1, study.seeds.size(), studied.measures.size()), object.line);
    for (const Json& run : listIn(object, "runs")) {
        expectKeys(run, {"seed", "figures"});
        const auto seed = static_cast<int>(
            numberIn(run, {.key = "seed", .label = "A seed", .range = {0.0, lastSeed}, .whole = true}));
        if (!std::ranges::binary_search(study.seeds, seed) ||
            !studied.runs.emplace(seed, readFigures(run, studied.measures.size())).second) {
            refuse(run.line, "seed {} comes twice, or is not one of the study's", seed);
        }
    }
    if (studied.runs.empty()) {
        return {};
    }
    if (study.subject == Subject::Hump) {
        checkHumpCase(studied, object.line);
    }
    return studied;
}

void checkFormat(const Json& root) {
    if (root.find("error") != nullptr) {
        refuse(root.line, "the command that printed this failed: {:.300}", textIn(memberOf(root, "error"), "cause"));
    }
    if (const Json* format = root.find("format"); format == nullptr || format->scalar != FieldValue(formatName)) {
        refuse(root.line, "this is not a study; make one with --seeds");
    }
    if (const Json& version = memberOf(root, "version"); version.scalar != FieldValue(formatVersion)) {
        refuse(version.line, "the version is not the number {}; a higher one needs a later Yardwright", formatVersion);
    }
    expectKeys(root, {"format", "version", "subject", "program", "fingerprint", "seeds", "missing", "cases", "files",
                      "warnings"});
}

Study studyIn(const Json& root) {
    checkFormat(root);
    const std::string& subject = textIn(root, "subject");
    if (subject != "hump" && subject != "crowd") {
        refuse(memberOf(root, "subject").line, "the subject must be hump or crowd");
    }
    Study study{subject == "hump" ? Subject::Hump : Subject::Crowd, textIn(root, "program"),
                textIn(root, "fingerprint")};
    study.seeds = orRefuse(parseSeeds(textIn(root, "seeds")), memberOf(root, "seeds").line);
    for (const Json& object : listIn(root, "cases")) {
        const Overrides overrides = readOverrides(object);
        if (!study.cases.empty() &&
            !std::ranges::equal(overrides, study.cases.begin()->first, {}, &Override::key, &Override::key)) {
            refuse(object.line, "this case sets other parameters than the first");
        }
        if (!study.cases.emplace(overrides, readCase(object, study)).second) {
            refuse(object.line, "this case comes twice");
        }
    }
    if (study.cases.empty()) {
        refuse(root.line, "the study has no cases");
    }
    return study;
}

} // namespace

std::string fingerprintOf(const Scene& scene, const std::string& file) {
    const std::string text = sceneText(scene, file);
    return fmt::format("{:08x}", crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

Json studyJson(const Study& study) {
    Json root = Json::object();
    root.add("format", formatName);
    root.add("version", formatVersion);
    root.add("subject", std::string(study.subject == Subject::Hump ? "hump" : "crowd"));
    root.add("program", study.program);
    root.add("fingerprint", study.fingerprint);
    root.add("seeds", seedsText(study.seeds));
    root.add("missing", static_cast<double>(study.cases.size() * study.seeds.size() - study.runCount()));
    root.add("cases", listJson(study.cases, [&study](const auto& each) {
                 return caseJson(study.subject, each.first, each.second);
             }));
    return root;
}

Result<Study> readStudy(const std::filesystem::path& path) {
    return guarded(path.string(), [&] { return readFile(path, largestStudy).and_then(parseJson).map(studyIn); });
}

} // namespace yardwright::studies
