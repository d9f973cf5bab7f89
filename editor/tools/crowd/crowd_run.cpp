#include "editor/tools/crowd/crowd_run.h"

namespace yardwright {

template <>
const Fields<RunStyle>& fieldsOf() {
    static const Fields<RunStyle> fields{
        {&RunStyle::colouring,
         {.key = "colouring",
          .label = translated("Colour by"),
          .choices = {{"group", translated("Group")},
                      {"speed", translated("Speed")},
                      {"activity", translated("Activity")}}}},
        {&RunStyle::map,
         {.key = "map",
          .label = translated("Map"),
          .help = translated("Density, or Fruin's level of service: now, or the mean or peak of the whole run"),
          .choices = {{"none", translated("None")},
                      {"density", translated("Density now")},
                      {"mean-density", translated("Mean density")},
                      {"peak-density", translated("Peak density")},
                      {"service", translated("Service now")},
                      {"mean-service", translated("Mean service")},
                      {"worst-service", translated("Worst service")}}}},
    };
    return fields;
}

CrowdRun::CrowdRun(Scene scene, int seeds) : scene_(std::move(scene)), scenario_(scenarioOf(scene_)), seeds_(seeds) {}

Result<crowd::Study> CrowdRun::simulate(const Progress& progress) {
    return runStudy(scenario_, seeds_, {.recording = &recording_}, progress);
}

void CrowdRun::finish(crowd::Study study) {
    study_ = std::make_shared<const crowd::Study>(std::move(study));
}

bool CrowdRun::isOf(const Scene& other) const {
    return !crowdMayDiffer(scene_, other) || scenarioOf(other) == scenario_;
}

double CrowdRun::duration() const {
    const bool ranItsCourse = study_ && study_->first.ending == crowd::Ending::AllArrived;
    return std::max(recording_.duration(), ranItsCourse ? endOfService(stops()) : 0.0);
}

std::vector<Interval> CrowdRun::stops() const {
    std::vector<Interval> stops;
    for (const crowd::CallRecord& call : recording_.calls()) {
        if (call.arrived) {
            stops.push_back({*call.arrived, call.departed.value_or(recording_.duration())});
        }
    }
    return stops;
}

MapLook CrowdRun::mapOf(const crowd::Frame& frame, RunStyle::Map map) {
    using Map = RunStyle::Map;
    using Maps = std::vector<crowd::DensityMap>;
    MapLook look{.scale = map >= Map::ServiceNow ? MapScale::Service : MapScale::Density,
                 .peak = map == Map::DensityPeak || map == Map::ServicePeak,
                 .title = fieldOf<RunStyle>("map").info.choices.at(static_cast<std::size_t>(map)).label};
    if (map == Map::DensityNow || map == Map::ServiceNow) {
        look.maps = std::make_shared<const Maps>((meter_ ? *meter_ : meter_.emplace(scenario_)).mapsOf(frame));
    } else if (map != Map::None && study_) {
        look.maps = std::shared_ptr<const Maps>(study_, &study_->first.maps);
    }
    return look;
}

CrowdLook CrowdRun::lookAt(double time, const Scene& shown, const RunStyle& style) {
    CrowdLook look{.time = time,
                   .frame = std::make_shared<const crowd::Frame>(recording_.frameAt(time)),
                   .trains = trainsAt(shown, recording_.calls(), time),
                   .colouring = style.colouring};
    look.map = mapOf(*look.frame, style.map);
    if (study_ && time >= recording_.duration()) {
        std::ranges::transform(study_->first.stranded, std::back_inserter(look.stranded), &crowd::Stranded::person);
    }
    return look;
}

std::vector<Interval> timetabledStops(const Scene& scene) {
    std::vector<Interval> stops;
    for (const auto& train : scene.trains) {
        stops.push_back({train->arrival, train->arrival + train->leastDwell});
    }
    return stops;
}

double endOfService(const std::vector<Interval>& stops) {
    constexpr double pullingOut = 25.0; // Seconds.
    return stops.empty() ? 0.0 : std::ranges::max(stops, {}, &Interval::to).to + pullingOut;
}

std::string headlineOf(const crowd::Study& study) {
    std::vector<double> times;
    for (const crowd::StudyRun& run : study.runs) {
        if (run.egressTime) {
            times.push_back(*run.egressTime);
        }
    }
    const std::size_t runs = study.runs.size();
    if (runs > 1 && times.size() < runs) {
        return translated("In {} of {} runs, not everyone arrived.", runs - times.size(), runs);
    }
    const std::string outcome =
        runs == 1 ? outcomeOf(study.first)
                  : translated("Everyone arrived in all {} runs: by {:.1f} s in half of them, and {:.1f} s in 95%.",
                               runs, crowd::percentileOf(times, 0.5), crowd::percentileOf(times, 0.95));
    // The line has no room for the whole caveat, which the results give.
    return study.first.caveat().empty() ? outcome : outcome + translated(" The platform model gives no capacities.");
}

RunReport reportOf(const crowd::Study& study, const crowd::Study* variant, const std::array<std::string, 2>& names) {
    const bool manySeeds = study.runs.size() > 1;
    RunReport report{variant != nullptr ? chartsOf(variant->first, study.first, names) : chartsOf(study.first),
                     tablesOf(study.first)};
    if (manySeeds) {
        std::vector<TitledChart> spread = chartsOf(study);
        for (TitledChart& chart : spread) {
            chart.key = "study-" + chart.key; // Apart from the first seed's chart of the same thing.
        }
        report.charts.insert(variant != nullptr ? report.charts.end() : report.charts.begin(), spread.begin(),
                             spread.end());
        report.tables.insert(report.tables.begin(), tableOf(study));
    }
    if (variant != nullptr) {
        report.tables.insert(report.tables.begin(), manySeeds || variant->runs.size() > 1
                                                        ? tableOf(*variant, study, names)
                                                        : tableOf(variant->first, study.first, names));
    }
    report.tables.push_back(tableOf(study.first.settings));
    return report;
}

} // namespace yardwright
