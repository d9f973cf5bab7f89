#include "core/drawing/hump/study_tables.h"

#include "core/base/csv_cells.h"

namespace yardwright {
namespace {

constexpr Unit speed = Unit::MetresPerSecond;

/// The hard roller has to reach the goal, and the easy one at least to clear the fouling point.
bool stopsShort(const RouteStudy& route, const RollerRun& run) {
    return run.stops && run.curve.back().distance < (&run == &route.hard ? route.goal : route.foulingPoint);
}

bool meetsHard(const Scene& scene, const RollerRun& run) {
    return !run.stops && run.couplingSpeed() > scene.shunting.running.couplingSpeed;
}

Figure stopOf(const RouteStudy& route, const RollerRun& run) {
    return run.stops ? Figure{run.curve.back().distance, stopsShort(route, run)} : Figure{};
}

Figure meetingOf(const Scene& scene, const RollerRun& run) {
    return run.stops ? Figure{} : Figure{run.couplingSpeed(), meetsHard(scene, run)};
}

void addSetting(FigureRow& row, const RollerRun& run, Id retarder) {
    const auto setting = std::ranges::find(run.retarders, retarder, &RetarderSetting::retarder);
    if (setting == run.retarders.end() || setting->entrySpeed == 0.0) {
        row.cells.resize(row.cells.size() + 3);
    } else {
        row.cells.insert(row.cells.end(), {{setting->headTaken}, {setting->entrySpeed}, {setting->exitSpeed}});
    }
}

/// With each number padded, so that "Track 2" comes before "Track 10".
std::string sortKeyOf(const std::string& name) {
    constexpr std::string_view digits = "0123456789";
    std::string key;
    for (std::size_t from = 0; from < name.size();) {
        const std::size_t start = std::min(name.find_first_of(digits, from), name.size());
        const std::size_t end = std::min(name.find_first_not_of(digits, start), name.size());
        key += fmt::format("{}{:0>12}", name.substr(from, start - from), name.substr(start, end - start));
        from = end;
    }
    return key;
}

double middleOf(std::size_t step) {
    return (static_cast<double>(step) + 0.5) * ManyRuns::couplingSpeedStep;
}

} // namespace

std::vector<Id> byName(const Scene& scene, std::vector<Id> tracks) {
    std::ranges::stable_sort(tracks, {}, [&scene](Id track) { return sortKeyOf(scene.tracks.at(track).name); });
    return tracks;
}

std::vector<const RouteStudy*> routesByName(const Scene& scene, const HumpStudy& study) {
    std::vector<const RouteStudy*> routes(study.routes.size());
    std::ranges::transform(study.routes, routes.begin(), [](const RouteStudy& route) { return &route; });
    std::ranges::stable_sort(
        routes, {}, [&scene](const RouteStudy* route) { return sortKeyOf(scene.tracks.at(route->track).name); });
    return routes;
}

std::vector<Headline> headlinesOf(const Scene& scene, const HumpStudy& study) {
    const RouteStudy& hardest = study.routes[study.hardest];
    const double spare = hardest.spareHeight();
    const double safe = std::floor(100.0 * study.maxHumpingSpeed) / 100.0; // Rounding up would not be safe.
    return {{translated("Hardest route"), nameOf(scene, hardest.track)},
            {translated("Crest height"), translated("{} m above the goal", numberCell(hardest.height, 2))},
            {translated("Height needed"),
             spare < 0.0 ? translated("{} m ({:.2f} m short)", numberCell(hardest.heightNeeded, 2), -spare)
                         : translated("{} m ({:.2f} m to spare)", numberCell(hardest.heightNeeded, 2), std::abs(spare)),
             spare < 0.0},
            {translated("Safe humping speed"), safe > 0.0 ? translated("up to {:.2f} m/s", safe) : translated("none"),
             study.maxHumpingSpeed < scene.shunting.hump.speed}};
}

Headline endingOf(const Scene& scene, const RouteStudy& route, const RollerRun& run) {
    const bool hard = &run == &route.hard;
    const std::string label = hard ? translated("Hard roller") : translated("Easy roller");
    if (!run.stops) {
        return {label, translated("arrives at {:.2f} m/s", run.couplingSpeed()), meetsHard(scene, run)};
    }
    const double past = run.curve.back().distance - (hard ? route.goal : route.foulingPoint);
    const std::string mark = hard ? translated("the goal") : translated("the fouling point");
    return {label,
            past < 0.0 ? translated("stops {:.0f} m short of {}", -past, mark)
                       : translated("stops {:.0f} m past {}", std::abs(past), mark),
            stopsShort(route, run)};
}

FigureTable routeTable(const Scene& scene, const HumpStudy& study) {
    const std::string stop =
        translated("Where it stops, from the crest, if that is short of the first vehicle or the track's end");
    const std::string arrival = translated("The speed at which it meets the first vehicle or the track's end");
    FigureTable table{{
        {"track", translated("Track")},
        {"spare_height", translated("Spare"), Unit::Metres, 2,
         translated("The crest's height less that which the hard roller needs")},
        {"hard_stop", translated("Hard stops"), Unit::Metres, 0, stop},
        {"easy_coupling_speed", translated("Easy arrives"), speed, 2, arrival},
        {"hard_coupling_speed", translated("Hard arrives"), speed, 2, arrival},
        {"easy_stop", translated("Easy stops"), Unit::Metres, 0, stop},
        {"height", translated("Height"), Unit::Metres, 2, translated("Of the crest above the goal")},
        {"height_needed", translated("Needed"), Unit::Metres, 2,
         translated("For the hard roller to reach the goal, with the retarders open")},
        {"fouling_point", translated("Fouling point"), Unit::Metres, 0,
         translated("Of the last switch, from the crest")},
        {"goal", translated("Goal"), Unit::Metres, 0, translated("That the hard roller must reach, from the crest")},
        {"target", translated("Free to"), Unit::Metres, 0,
         translated("The first standing vehicle or the track's end, from the crest")},
    }};
    for (const RouteStudy* each : routesByName(scene, study)) {
        const RouteStudy& route = *each;
        table.rows.push_back({route.track,
                              {{nameOf(scene, route.track)},
                               {route.spareHeight(), route.spareHeight() < 0.0},
                               stopOf(route, route.hard),
                               meetingOf(scene, route.easy),
                               meetingOf(scene, route.hard),
                               stopOf(route, route.easy),
                               {route.height},
                               {route.heightNeeded},
                               {route.foulingPoint},
                               {route.goal},
                               {route.target}}});
    }
    return table;
}

FigureTable retarderTable(const Scene& scene, const std::vector<const RouteStudy*>& routes) {
    const std::string taken = translated("The energy head that the retarder takes from it");
    FigureTable table{{
        {"track", translated("Track")},
        {"retarder", translated("Retarder")},
        {"capacity", translated("Can take"), Unit::Metres, 2, translated("The most energy head")},
        {"easy_head", translated("Easy loses"), Unit::Metres, 2, taken},
        {"easy_entry_speed", translated("Easy in"), speed, 2},
        {"easy_exit_speed", translated("Easy out"), speed, 2},
        {"hard_head", translated("Hard loses"), Unit::Metres, 2, taken},
        {"hard_entry_speed", translated("Hard in"), speed, 2},
        {"hard_exit_speed", translated("Hard out"), speed, 2},
    }};
    for (const RouteStudy* each : routes) {
        const RouteStudy& route = *each;
        for (const RetarderSetting& setting : route.easy.retarders) {
            FigureRow& row = table.rows.emplace_back(
                FigureRow{setting.retarder,
                          {{nameOf(scene, route.track)}, {nameOf(scene, setting.retarder)}, {setting.capacity}}});
            addSetting(row, route.easy, setting.retarder);
            addSetting(row, route.hard, setting.retarder);
        }
    }
    return table;
}

FigureTable switchTable(const Scene& scene, const HumpStudy& study) {
    const std::string spare =
        translated("Time to spare where the two part, on the worst pair of routes. It is blocked if the first "
                   "wagon stops before it is clear");
    FigureTable table{{
        {"switch", translated("Switch")},
        {"distance", translated("From crest"), Unit::Metres, 0},
        {"hard_then_easy", translated("Hard, then easy"), Unit::Seconds, 1, spare},
        {"easy_then_hard", translated("Easy, then hard"), Unit::Seconds, 1, spare},
    }};
    for (const SwitchSpare& each : study.switches) {
        table.rows.push_back({each.points,
                              {{nameOf(scene, each.points)},
                               {each.distance},
                               {each.hardThenEasy, each.hardThenEasy < 0.0},
                               {each.easyThenHard, each.easyThenHard < 0.0}}});
    }
    return table;
}

FigureTable curveTable(const RollCurve& curve) {
    FigureTable table{{{"s", "s", Unit::Metres, 3},
                       {"t", "t", Unit::Seconds, 3},
                       {"v", "v", speed, 3},
                       {"head", "head", Unit::Metres, 3},
                       {"level", "level", Unit::Metres, 3}}};
    for (const RollPoint& point : curve) {
        table.rows.push_back({Id::None, {{point.distance}, {point.time}, {point.speed}, {point.head}, {point.level}}});
    }
    return table;
}

FigureTable curveTable(const Scene& scene, const HumpStudy& study) {
    FigureTable table = curveTable({});
    table.columns.insert(table.columns.begin(), {{"track", translated("Track")}, {"roller", translated("Roller")}});
    for (const RouteStudy* each : routesByName(scene, study)) {
        const RouteStudy& route = *each;
        const std::string track = nameOf(scene, route.track);
        for (const auto& [run, roller] : {std::pair(&route.easy, "easy"), std::pair(&route.hard, "hard")}) {
            for (FigureRow& row : curveTable(run->curve).rows) {
                row.cells.insert(row.cells.begin(), {{track}, {std::string(roller)}});
                table.rows.push_back(std::move(row));
            }
        }
    }
    return table;
}

FigureTable shareTable(const ManyRuns& runs) {
    const std::string interval = translated("Of the 95 % confidence interval");
    FigureTable table{{{"mishap", translated("Mishap")},
                       {"count", translated("Wagons")},
                       {"share", translated("Share"), Unit::Percent, 2, translated("Of all wagons humped")},
                       {"low", translated("95 % from"), Unit::Percent, 2, interval},
                       {"high", translated("95 % to"), Unit::Percent, 2, interval}}};
    for (const auto& [name, share] :
         {std::pair(translated("Misroutes"), runs.misroutes), std::pair(translated("Stalls"), runs.stalls),
          std::pair(translated("Hard couplings"), runs.hardCouplings),
          std::pair(translated("Side collisions"), runs.sideCollisions)}) {
        table.rows.push_back(
            {Id::None,
             {{std::string(name)}, {static_cast<double>(share.count)}, {share.share}, {share.low}, {share.high}}});
    }
    return table;
}

FigureTable couplingSpeedTable(const ManyRuns& runs) {
    constexpr double perUnit = 1.0 / ManyRuns::couplingSpeedStep; // Dividing gives the decimals exactly.
    FigureTable table{
        {{"from", translated("From"), speed, 1}, {"to", translated("To"), speed, 1}, {"count", translated("Wagons")}}};
    for (std::size_t step = 0; step < runs.couplingSpeeds.size(); ++step) {
        const auto from = static_cast<double>(step);
        table.rows.push_back(
            {Id::None, {{from / perUnit}, {(from + 1.0) / perUnit}, {static_cast<double>(runs.couplingSpeeds[step])}}});
    }
    return table;
}

Chart couplingSpeedChart(const ManyRuns& runs, double limit) {
    Chart chart{.x = {translatable("Coupling speed"), "m/s"},
                .y = {translatable("Wagons")},
                .subjects = {translated("Latches"), translated("Too fast")},
                .measures = {""},
                .barWidth = ManyRuns::couplingSpeedStep};
    for (std::size_t step = 0; step < runs.couplingSpeeds.size(); ++step) {
        const std::size_t subject = middleOf(step) > limit ? 1 : 0;
        if (chart.series.empty() || chart.series.back().subject != subject) {
            chart.series.push_back({subject});
        }
        chart.series.back().points.emplace_back(middleOf(step), static_cast<double>(runs.couplingSpeeds[step]));
    }
    return chart;
}

std::string summaryOf(const ManyRuns& runs) {
    const std::string traffic = runs.randomTraffic ? translated("random traffic") : translated("the cut list");
    return runs.runs == 1 ? translated("1 run of {}, {} wagons", traffic, runs.wagons)
                          : translated("{} runs of {}, {} wagons", runs.runs, traffic, runs.wagons);
}

} // namespace yardwright
