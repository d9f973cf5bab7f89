#include "core/scene/edits/fitting.h"
#include "editor/cli/commands.h"

namespace yardwright::cli {
namespace {

Result<std::set<Id>> tracksOf(const Scene& scene, const std::vector<std::string>& names) {
    std::set<Id> tracks;
    for (const std::string& name : names) {
        const auto track = trackNamed(scene, name);
        if (!track) {
            return fail("no track is named \"{}\"; yardwright-cli info lists them", name);
        }
        if (!track->traced) {
            return fail("track \"{}\" is not traced, so there is nothing to fit", name);
        }
        tracks.insert(track->id);
    }
    return names.empty() ? tracedTracksOf(scene) : tracks;
}

Report reportOf(const TrackFit& fit) {
    Report report{.text = summaryOf(fit) + "\n"};
    report.json.add("fitted", listJson(fit.fitted, [&fit](const FittedTrack& track) {
                        Json object = Json::object();
                        object.add("name", nameOf(fit.scene, track.track));
                        object.add("elements_before", static_cast<double>(track.straightsBefore));
                        object.add("elements", static_cast<double>(track.elements));
                        object.add("deviation", track.deviation);
                        object.add("least_radius", track.leastRadius > 0.0 ? Json::of(track.leastRadius) : Json());
                        return object;
                    }));
    report.json.add("unfitted", listJson(fit.unfitted, [&fit](const UnfittedTrack& track) {
                        Json object = Json::object();
                        object.add("name", nameOf(fit.scene, track.track));
                        object.add("cause", track.cause);
                        return object;
                    }));
    report.json.add("greatest_deviation", fit.worst() != nullptr ? Json::of(fit.worst()->deviation) : Json());
    report.warnings = warningsOf(fit);
    return report;
}

} // namespace

Result<Report> fitTracksCommand(const Scene& scene, const Request& request, const Progress& progress) {
    const Result<double> tolerance =
        request.tolerance ? metresFrom("--tolerance", *request.tolerance) : usualFitTolerance;
    return protectInput(request)
        .and_then([&] { return tolerance; })
        .and_then([&](double) { return tracksOf(scene, request.tracks); })
        .and_then([&](const std::set<Id>& tracks) { return fitTracks(scene, tracks, *tolerance, progress); })
        .and_then([&](const TrackFit& fit) {
            return saveScene(fit.scene, request.output).map([&fit] { return reportOf(fit); });
        });
}

} // namespace yardwright::cli
