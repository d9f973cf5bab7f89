#pragma once

#include "core/crowd/results/recording.h"
#include "core/drawing/crowd/crowd_look.h"
#include "core/drawing/crowd_charts.h"

namespace yardwright {

/// How the user wants a run drawn.
struct RunStyle {
    enum class Map { None, DensityNow, DensityMean, DensityPeak, ServiceNow, ServiceMean, ServicePeak };

    Colouring colouring = Colouring::Group;
    Map map = Map::None;
};

template <>
const Fields<RunStyle>& fieldsOf();

/// One run of a scene with one seed or more, kept to be played back and reported on.
class CrowdRun {
public:
    CrowdRun(Scene scene, int seeds);

    /// For a worker thread. The first seed is recorded, and can be played meanwhile. Hand the study to `finish`.
    Result<crowd::Study> simulate(const Progress& progress);
    void finish(crowd::Study study);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const crowd::Scenario& scenario() const { return scenario_; }
    [[nodiscard]] const crowd::Recording& recording() const { return recording_; }
    [[nodiscard]] int seeds() const { return seeds_; }

    /// Null until it has finished.
    [[nodiscard]] const crowd::Study* study() const { return study_.get(); }

    /// Whether the other scene would run the same.
    [[nodiscard]] bool isOf(const Scene& other) const;

    /// Seconds that can be played. Once it has finished, that includes the last train's leaving.
    [[nodiscard]] double duration() const;

    /// When the trains stand at their platforms.
    [[nodiscard]] std::vector<Interval> stops() const;

    /// The people, map and trains at a time. The trains are of `shown`, which may be the preview of an edit.
    [[nodiscard]] CrowdLook lookAt(double time, const Scene& shown, const RunStyle& style);

private:
    [[nodiscard]] MapLook mapOf(const crowd::Frame& frame, RunStyle::Map map);

    Scene scene_;
    crowd::Scenario scenario_;
    int seeds_;
    crowd::Recording recording_;
    std::shared_ptr<const crowd::Study> study_;
    std::optional<crowd::DensityMeter> meter_;
};

/// When the trains stand at their platforms by the timetable alone.
std::vector<Interval> timetabledStops(const Scene& scene);

/// When the last of those trains has pulled out; 0 without any.
double endOfService(const std::vector<Interval>& stops);

/// How it went, in a line.
std::string headlineOf(const crowd::Study& study);

/// All that the results panel offers.
struct RunReport {
    std::vector<TitledChart> charts;
    std::vector<TextTable> tables;
};

/// With a variant, the charts show both and a table compares them. The names are the variant's, then the study's.
RunReport reportOf(const crowd::Study& study, const crowd::Study* variant, const std::array<std::string, 2>& names);

} // namespace yardwright
