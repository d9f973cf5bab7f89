#include "core/base/text.h"
#include "core/io/crowd/report_maps.h"
#include "core/io/crowd/result_files.h"
#include "core/io/output_file.h"
#include "core/io/refusal.h"

namespace yardwright {
namespace {

std::string methodOf(const CrowdReport& report) {
    const crowd::Settings& settings = report.results->settings;
    std::string text =
        settings.model == crowd::WalkingModel::Headway ? translated("Headway model") : translated("Platform model");
    if (settings.model == crowd::WalkingModel::Headway) {
        const std::optional<crowd::Pace> pace = crowd::paceOf(settings.headway);
        text +=
            pace ? translated(", {} profile", lowerCase(crowd::paceChoices().at(static_cast<std::size_t>(*pace)).label))
                 : translated(", own parameters");
    }
    text += translated(", seed {}. ", settings.seed);
    return text + (report.study != nullptr && report.study->runs.size() > 1
                       ? translated("Figures are of this run, except where they say that they are over all {} seeds.",
                                    report.study->runs.size())
                       : translated("This is one run; another seed gives other figures."));
}

class ReportWriter {
public:
    ReportWriter(const CrowdReport& report, const Progress& progress)
        : report_(report), results_(*report.results), progress_(progress),
          document_(report.title.empty() ? translated("Crowd report") : report.title) {}

    Result<std::string> write() {
        document_.paragraph(report_.title.empty() ? translated("Crowd report") : report_.title,
                            {.size = 19.0, .bold = true});
        document_.paragraph(outcomeOf(results_), {.size = 11.0});
        document_.paragraph(methodOf(report_), {.size = 8.5, .colour = pdf::faintInk});
        document_.paragraph(std::string(results_.caveat()), {.size = 8.5, .bold = true});
        for (const TextTable& table : tablesOf(results_)) {
            add(table, 0.1);
        }
        std::vector<crowd::Storey> storeys = report_.scenario->storeys;
        std::ranges::stable_sort(storeys, {}, &crowd::Storey::level);
        for (const crowd::Storey& storey : storeys) {
            advanceOrRefuse(progress_, 0.3);
            addMaps(document_, *report_.scenario, results_, storey);
        }
        add(chartsOf(results_), results_.caveat());
        if (report_.study != nullptr && report_.study->runs.size() > 1) {
            add(chartsOf(*report_.study), results_.caveat());
            add(tableOf(*report_.study), 0.7);
        }
        if (report_.variant != nullptr) {
            addComparison();
        }
        add(tableOf(results_.settings), 0.9);
        return document_.finish();
    }

private:
    void add(const TextTable& table, double share) {
        advanceOrRefuse(progress_, share);
        document_.table(table);
    }

    void add(const std::vector<TitledChart>& charts, std::string_view note) {
        for (const TitledChart& chart : charts) {
            document_.chart(chart);
            document_.paragraph(std::string(note), {.size = 7.5, .colour = pdf::faintInk});
        }
    }

    void addComparison() {
        const std::array<std::string, 2> names{
            translated("This run"), report_.variantName.empty() ? translated("Variant") : report_.variantName};
        const TextTable table = tableOf(results_, *report_.variant, names);
        add(table, 0.8);
        std::vector<TitledChart> charts = chartsOf(results_, *report_.variant, names);
        for (TitledChart& chart : charts) {
            chart.title = translated("{}, compared", chart.title);
        }
        add(charts, table.note);
    }

    const CrowdReport& report_;
    const crowd::Results& results_;
    const Progress& progress_;
    pdf::Document document_;
};

} // namespace

Result<std::string> reportPdf(const CrowdReport& report, const Progress& progress) {
    if (report.scenario == nullptr || report.results == nullptr) {
        return fail("there is no run to report on");
    }
    return guarded({}, [&] { return ReportWriter(report, progress).write(); });
}

Result<void> writeReport(const CrowdReport& report, const std::filesystem::path& path, const Progress& progress) {
    return guarded(path.string(), [&] {
        return reportPdf(report, progress).and_then([&path](const std::string& bytes) {
            return writeFile(path, bytes);
        });
    });
}

} // namespace yardwright
