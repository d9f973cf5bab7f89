#include "core/io/landxml/landxml.h"
#include "core/io/landxml/vocabulary.h"
#include "core/io/landxml/writers.h"
#include "core/io/output_file.h"
#include "core/io/refusal.h"
#include "core/track/rules.h"

#include <fmt/chrono.h>

namespace yardwright {
namespace landxml {
namespace {

XmlElement profileXml(const Track& track) {
    XmlElement design{"ProfAlign", {{"name", track.name}}};
    for (std::size_t i = 0; i < track.profile.points().size(); ++i) {
        const VerticalCurve& curve = track.profile.curve(i);
        const GradientPoint& point = curve.point;
        XmlElement xml{.name = "PVI", .text = exact(track.startChainage + point.distance) + " " + exact(point.level)};
        if (point.radius > 0.0 && point.shape == VerticalShape::Parabolic) {
            xml.name = "ParaCurve";
            xml.attributes = {{"length", exact(curve.extent().length())}};
        } else if (point.radius > 0.0) {
            const double arc = point.radius * std::abs(std::atan(curve.gradientOut) - std::atan(curve.gradientIn));
            xml.name = "CircCurve";
            xml.attributes = {{"length", exact(arc)}, {"radius", exact(point.radius)}};
        }
        design.children.push_back(std::move(xml));
    }
    return {.name = "Profile", .attributes = {{"name", track.name}}, .children = {std::move(design)}};
}

/// The cant with straight ramps standing in for the curved ones that have been cut.
Cant writableCant(const Track& track) {
    constexpr int pieces = 48; // Keeps the sharpest shape within 0.1 mm on a ramp of 200 mm.
    if (track.cant.empty()) {
        return {{0.0}, {track.length()}};
    }
    Cant points;
    for (std::size_t i = 0; i < track.cant.size(); ++i) {
        const CantPoint& point = track.cant[i];
        if (point.ramp.isWhole() || i + 1 == track.cant.size()) {
            points.push_back(point);
            continue;
        }
        const CantPoint& next = track.cant[i + 1];
        for (int piece = 0; piece < pieces; ++piece) {
            const double share = static_cast<double>(piece) / pieces;
            points.push_back({std::lerp(point.distance, next.distance, share),
                              std::lerp(point.cant, next.cant, point.ramp.at(share))});
        }
    }
    return points;
}

XmlElement cantXml(const Track& track) {
    XmlElement xml{
        "Cant",
        {{"name", track.name}, {"gauge", exact(track.gauge)}, {"rotationPoint", wordFor(pivotWords, track.cantPivot)}}};
    for (const CantPoint& point : writableCant(track)) {
        const double curvature = track.plan.curvatureAt(point.distance);
        XmlElement row{"CantStation",
                       {{"station", exact(track.startChainage + point.distance)},
                        {"appliedCant", exact(std::abs(point.cant))},
                        {"curvature", (curvature == 0.0 ? point.cant : curvature) < 0.0 ? "cw" : "ccw"}}};
        if (point.ramp.shape != EasingShape::Linear) {
            row.attributes.emplace_back("transitionType", wordFor(transitionWords, point.ramp.shape));
        }
        if (curvature * point.cant < 0.0) {
            row.attributes.emplace_back("adverse", "true");
        }
        xml.children.push_back(std::move(row));
    }
    return xml;
}

XmlElement alignmentXml(const Track& track) {
    XmlElement xml{"Alignment",
                   {{"name", track.name}, {"length", exact(track.length())}, {"staStart", exact(track.startChainage)}}};
    xml.children.push_back(coordGeomXml(track));
    double jumped = 0.0;
    for (const ChainageJump& jump : track.chainageJumps) {
        const double internal = track.startChainage + jump.distance;
        xml.children.push_back({"StaEquation",
                                {{"staInternal", exact(internal)},
                                 {"staBack", exact(internal + jumped)},
                                 {"staAhead", exact(internal + jumped + jump.jump)}}});
        jumped += jump.jump;
    }
    xml.children.push_back(profileXml(track));
    // Cant is also the only place for the gauge.
    if (const Track usual; !track.cant.empty() || track.gauge != usual.gauge || track.cantPivot != usual.cantPivot) {
        xml.children.push_back(cantXml(track));
    }
    return xml;
}

XmlElement documentXml(const CoordinateSystem& system, XmlElement alignments) {
    const std::tm now = fmt::gmtime(std::time(nullptr));
    XmlElement root{"LandXML",
                    {{"xmlns", "http://www.landxml.org/schema/LandXML-1.2"},
                     {"version", "1.2"},
                     {"date", fmt::format("{:%Y-%m-%d}", now)},
                     {"time", fmt::format("{:%H:%M:%S}", now)}}};
    const XmlElement metric{"Metric",
                            {{"linearUnit", "meter"},
                             {"areaUnit", "squareMeter"},
                             {"volumeUnit", "cubicMeter"},
                             {"temperatureUnit", "celsius"},
                             {"pressureUnit", "HPA"}}};
    root.children.push_back({.name = "Units", .children = {metric}});
    if (system != CoordinateSystem{}) {
        XmlElement xml{"CoordinateSystem",
                       {{"name", system.name}, {"epsgCode", system.epsgCode}, {"verticalDatum", system.verticalDatum}}};
        std::erase_if(xml.attributes, [](const auto& attribute) { return attribute.second.empty(); });
        root.children.push_back(std::move(xml));
    }
    root.children.push_back({"Application", {{"name", "Yardwright"}, {"version", YARDWRIGHT_VERSION}}});
    root.children.push_back(std::move(alignments));
    return root;
}

std::vector<Error> lossesOf(const Scene& scene, const std::string& fileName) {
    std::vector<Error> losses;
    const auto note = [&](std::size_t count, std::string_view what) {
        if (count > 0) {
            losses.push_back({fmt::format("{} ({})", what, count), fileName});
        }
    };
    std::size_t classed = 0;
    std::size_t pieced = 0;
    std::size_t tightened = 0;
    for (const auto& track : scene.tracks) {
        classed += track->classes == std::vector{ClassChange{0.0, TrackClass::Main}} ? 0 : 1;
        pieced += static_cast<std::size_t>(std::ranges::count_if(track->plan.elements(), needsPieces));
        for (std::size_t i = 0; i < track->profile.points().size(); ++i) {
            tightened += fallsShort(track->profile.curve(i).point.radius, track->profile.points()[i].radius) ? 1 : 0;
        }
    }
    note(scene.turnouts.size(), translated("turnouts are left out as objects; their legs are in the alignments"));
    note(scene.joints.size(), translated("joints between tracks are left out"));
    note(scene.bufferStops.size(), translated("buffer stops are left out"));
    note(scene.vehicles.size(), translated("vehicles are left out"));
    note(classed, translated("the classes of tracks other than main track are left out"));
    note(pieced, translated("curves that LandXML has no one element for are written as several clothoids or arcs"));
    note(tightened, translated("vertical curves that overlap are written with the smaller radius that fits"));
    return losses;
}

} // namespace
} // namespace landxml

Result<ExportedFiles> exportLandXml(const Scene& scene, const std::filesystem::path& path,
                                    const ExportOptions& /*options*/, const Progress& progress) {
    return guarded(path.string(), [&] {
        XmlElement alignments{"Alignments"};
        for (const auto& track : scene.tracks) {
            alignments.children.push_back(landxml::alignmentXml(*track));
            advanceOrRefuse(progress,
                            static_cast<double>(alignments.children.size()) / static_cast<double>(scene.tracks.size()));
        }
        return writeFile(path, xmlText(landxml::documentXml(scene.coordinateSystem, std::move(alignments)))).map([&] {
            return ExportedFiles{{path}, landxml::lossesOf(scene, path.string())};
        });
    });
}

} // namespace yardwright
