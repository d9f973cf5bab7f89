#include "core/io/catalogue.h"
#include "core/io/input_file.h"
#include "core/io/landxml/landxml.h"
#include "core/io/landxml/readers.h"
#include "core/track/limits.h"

#include <set>

namespace yardwright {
namespace landxml {
namespace {

constexpr std::size_t largestFile = 512; // Megabytes.
constexpr double parsingShare = 0.8;

/// Hands out each name once, and after that with a number.
class UniqueNames {
public:
    std::string take(const std::string& wanted) {
        std::string name = wanted;
        while (!taken_.insert(name).second) {
            name = fmt::format("{} ({})", wanted, ++repeats_[wanted] + 1);
        }
        return name;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> repeats_;
};

std::vector<const XmlElement*> childrenNamed(const XmlElement& parent, std::string_view name) {
    std::vector<const XmlElement*> found;
    for (const XmlElement& child : parent.children) {
        if (child.name == name) {
            found.push_back(&child);
        }
    }
    return found;
}

/// Null if there is none. A second one is left out, with a warning.
const XmlElement* onlyChild(Context& context, const XmlElement& parent, std::string_view name) {
    const std::vector<const XmlElement*> found = childrenNamed(parent, name);
    for (std::size_t i = 1; i < found.size(); ++i) {
        context.warn(*found[i], "this {} is left out: only the first is read", name);
    }
    return found.empty() ? nullptr : found.front();
}

CoordinateSystem readCoordinateSystem(Context& context, const XmlElement& xml) {
    const auto either = [&xml](std::string_view key, std::string_view otherKey) {
        return std::string(xml.attribute(key).value_or(xml.attribute(otherKey).value_or("")));
    };
    const CoordinateSystem system{either("name", "horizontalCoordinateSystemName"),
                                  std::string(xml.attribute("epsgCode").value_or("")),
                                  either("verticalDatum", "verticalCoordinateSystemName")};
    orRefuse(validateFields(system), xml.line);
    if (numberIn(xml, "rotationAngle").value_or(0.0) != 0.0) {
        context.warn(xml, "the coordinate system's rotationAngle is left out");
    }
    if (system.epsgCode.empty() && (xml.attribute("ogcWktCode") || xml.attribute("horizontalDatum"))) {
        context.warn(xml, "the coordinate system has no epsgCode, and its ogcWktCode or horizontalDatum is left out");
    }
    if (context.metresPerUnit() != 1.0) {
        context.warn(xml, "coordinates are converted to metres, whatever unit this coordinate system is defined in");
    }
    return system;
}

std::optional<Track> readAlignment(Context& context, const XmlElement& xml, UniqueNames& names) {
    context.leaveOutAllBut(xml, {"CoordGeom", "Profile", "Cant", "StaEquation"});
    const std::string name(xml.attribute("name").value_or(""));
    const XmlElement* geometry = onlyChild(context, xml, "CoordGeom");
    Plan plan = geometry == nullptr ? Plan{} : readPlan(context, *geometry);
    if (plan.alignment.length() < shortestTrack) {
        context.warn(xml, "Alignment \"{}\" has no length in plan, and is left out", name);
        return std::nullopt;
    }
    Track track{.name = names.take(trimmed(name).empty() ? translated("Alignment") : name),
                .plan = std::move(plan.alignment),
                .classes = {{0.0, TrackClass::Main}}};
    if (track.name != name) {
        context.warn(xml, "this Alignment is named \"{}\", as each track needs a name of its own", track.name);
    }
    const std::optional<double> start = context.length(xml, "staStart");
    track.startChainage = start ? *start : context.length(geometry->children.front(), "staStart").value_or(0.0);
    orRefuse(validateFields(track), xml.line);
    if (const auto length = context.length(xml, "length");
        length && std::abs(*length - track.length()) > stationRounding) {
        context.warn(xml, "\"{}\" is stated as {} long, but its elements, which are used, add up to {}", track.name,
                     metres(*length), metres(track.length()));
    }
    track.profile = readProfile(context, xml, track, plan.levels);
    track.chainageJumps = readChainageJumps(context, xml, track);
    if (const XmlElement* cant = onlyChild(context, xml, "Cant")) {
        readCant(context, *cant, track);
    }
    orRefuse(validate(track), xml.line);
    return track;
}

LoadedScene readDocument(const XmlElement& root, const std::string& fileName, const Progress& progress) {
    if (root.name != "LandXML") {
        refuse(root.line, "not a LandXML file: its root element is {}", root.name);
    }
    Context context(root, fileName);
    // The last three describe the file and not the design.
    std::vector<std::string_view> used{"Units",   "CoordinateSystem", "Alignments",
                                       "Project", "Application",      "FeatureDictionary"};
    if (std::ranges::all_of(childrenNamed(root, "CgPoints"),
                            [](const auto* group) { return group->children.empty(); })) {
        used.emplace_back("CgPoints");
    }
    context.leaveOutAllBut(root, used);
    Scene scene = emptyScene();
    if (const XmlElement* system = onlyChild(context, root, "CoordinateSystem")) {
        scene.coordinateSystem = readCoordinateSystem(context, *system);
    }
    UniqueNames names;
    for (const XmlElement* group : childrenNamed(root, "Alignments")) {
        context.leaveOutAllBut(*group, {"Alignment"});
        for (const XmlElement* alignment : childrenNamed(*group, "Alignment")) {
            advanceOrRefuse(progress, parsingShare);
            if (std::optional<Track> track = readAlignment(context, *alignment, names)) {
                track->id = scene.newId();
                scene.tracks.put(std::move(*track));
            }
        }
    }
    if (scene.tracks.empty()) {
        refuse(root.line, "there is nothing to import: the file has no Alignment with plan geometry");
    }
    advanceOrRefuse(progress, 1.0);
    return {std::move(scene), context.warnings(), true};
}

} // namespace
} // namespace landxml

Result<LoadedScene> importLandXml(const std::filesystem::path& path, const Progress& progress) {
    const Progress parsing{
        progress.stop, [&progress](double share) { std::ignore = progress.advance(share * landxml::parsingShare); }};
    return guarded(path.string(), [&]() -> Result<LoadedScene> {
        const XmlElement root = orRefuse(
            parseXml(orRefuse(readFile(path, landxml::largestFile)), {"Units", "CgPoints", "Alignments"}, parsing));
        return landxml::readDocument(root, path.string(), progress);
    });
}

} // namespace yardwright
