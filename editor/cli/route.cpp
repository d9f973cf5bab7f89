#include "core/scene/fouling.h"
#include "core/scene/routes.h"
#include "editor/cli/commands.h"

#include <fmt/ranges.h>

namespace yardwright::cli {
namespace {

Result<TrackSpot> spotOn(const Scene& scene, const Request& request, const std::string& name, std::string_view flag,
                         const std::optional<std::string>& distance) {
    const auto track = trackNamed(scene, name);
    if (!track) {
        return tl::unexpected(noSuchTrack(scene, name, request));
    }
    return (distance ? metresFrom(flag, *distance) : usableExtent(scene, track->id).middle())
        .map([&track](double along) { return TrackSpot{track->id, along}; });
}

Report reportOf(const Scene& scene, const Route& route) {
    Report report{.text = fmt::format("{}, {}\n", formatQuantity(route.length(), Unit::Metres),
                                      counted(route.reversals(), "reversal"))};
    report.json.add("found", true);
    report.json.add("length", route.length());
    report.json.add("reversals", static_cast<double>(route.reversals()));
    report.json.add("moves", listJson(route.moves, [&](const Move& move) {
                        const double length = Route{{move}}.length();
                        const std::vector<std::string> names = namesAlong(scene, move);
                        report.text += fmt::format("{:12.3f} m  {}\n", length, fmt::join(names, " > "));
                        const Vec3 end = lineOf(scene, move, 1.0).back();
                        Json object = Json::object();
                        object.add("length", length);
                        object.add("over", listJson(names, Json::of));
                        object.add("end", listJson(end, Json::of));
                        return object;
                    }));
    return report;
}

} // namespace

Result<Report> routeCommand(const Scene& scene, const Request& request, const Progress& /*progress*/) {
    const RouteRequest& asked = request.route;
    const Result<TrackSpot> from = spotOn(scene, request, asked.from, "--from-at", asked.fromAt);
    const Result<TrackSpot> to =
        from.and_then([&](auto) { return spotOn(scene, request, asked.to, "--to-at", asked.toAt); });
    const Result<double> train =
        to.and_then([&](auto) { return metresFrom("--train-length", asked.trainLength.value_or("0")); });
    if (const Result<void> valid =
            train.and_then([&](double length) { return validateRouteEnds(scene, *from, *to, length); });
        !valid) {
        return failure(valid);
    }
    const Result<Route> route = routeBetween(scene, graphOf(scene), *from, *to, *train);
    if (route) {
        return reportOf(scene, *route);
    }
    Report none{.text = route.error().cause + "\n", .status = ExitStatus::DesignFails};
    none.json.add("found", false);
    none.json.add("cause", route.error().cause);
    return none;
}

} // namespace yardwright::cli
