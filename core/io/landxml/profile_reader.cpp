#include "core/io/landxml/readers.h"
#include "core/track/limits.h"

#include <fmt/ranges.h>

namespace yardwright::landxml {
namespace {

/// A gradient point and the element that it comes from.
struct Row {
    GradientPoint point;
    const XmlElement* xml = nullptr;
};

double gradientBetween(const GradientPoint& from, const GradientPoint& to) {
    return (to.level - from.level) / (to.distance - from.distance);
}

void append(std::vector<Row>& rows, const Row& row) {
    if (!rows.empty()) {
        const double run = row.point.distance - rows.back().point.distance;
        if (run <= 0.0) {
            refuse(row.xml->line, "this {} does not lie beyond the gradient point before", row.xml->name);
        }
        if (std::abs(row.point.level - rows.back().point.level) > steepestGradient * run) {
            refuse(row.xml->line, "the gradient up to this {} is steeper than {} in 1", row.xml->name,
                   steepestGradient);
        }
    }
    rows.push_back(row);
}

/// The points where gradients meet, not yet rounded.
std::vector<Row> readCorners(Context& context, const XmlElement& profAlign, double startChainage) {
    constexpr double sameLevel = 1e-3;
    const std::vector<std::string_view> kinds{"PVI", "CircCurve", "ParaCurve", "UnsymParaCurve"};
    context.leaveOutAllBut(profAlign, kinds);
    std::vector<Row> rows;
    for (const XmlElement& xml : profAlign.children) {
        if (xml.name == "Feature") {
            continue;
        }
        if (std::ranges::count(kinds, xml.name) == 0) {
            refuse(xml.line, "unknown kind of vertical curve \"{}\"; those read are {}", xml.name,
                   fmt::join(kinds, ", "));
        }
        const std::vector<double> numbers = numbersIn(xml);
        if (numbers.size() != 2) {
            refuse(xml.line, "{} must hold a station and a level", xml.name);
        }
        const GradientPoint point{numbers[0] * context.metresPerUnit() - startChainage,
                                  numbers[1] * context.metresPerLevelUnit()};
        orRefuse(validate(fieldOf<GradientPoint>("level").info, point.level), xml.line);
        if (std::abs(point.distance) > 2.0 * longestTrack) {
            refuse(xml.line, "this {} lies {} from the alignment's start", xml.name, metres(point.distance));
        }
        if (!rows.empty() && std::abs(point.distance - rows.back().point.distance) < samePlace &&
            std::abs(point.level - rows.back().point.level) < sameLevel) {
            context.warn(xml, "this {} repeats the gradient point before; the two are read as one", xml.name);
            rows.back().xml = xml.name == "PVI" ? rows.back().xml : &xml;
        } else {
            append(rows, {point, &xml});
        }
    }
    return rows;
}

GradientPoint parabola(double distance, double level, double length, double gradientChange) {
    const double radius = length / std::abs(gradientChange);
    // Where the gradient does not change, there is nothing to round.
    const bool rounds = radius > 0.0 && radius <= fieldOf<GradientPoint>("radius").info.range.most;
    return rounds ? GradientPoint{distance, level, radius, VerticalShape::Parabolic} : GradientPoint{distance, level};
}

std::vector<GradientPoint> rounded(const Context& context, const Row& row, double in, double out) {
    const XmlElement& xml = *row.xml;
    const double distance = row.point.distance;
    const double level = row.point.level;
    const auto length = [&](std::string_view key) {
        const double value = context.requiredLength(xml, key);
        if (value < 0.0) {
            refuse(xml.line, "this {}'s {} is negative", xml.name, key);
        }
        return value;
    };
    if (xml.name == "CircCurve") {
        // The radius's sign and what the length measures vary by exporter; the gradients say both.
        const double stated = std::abs(context.requiredLength(xml, "radius"));
        orRefuse(validate(fieldOf<GradientPoint>("radius").info, stated), xml.line);
        return {{distance, level, stated}};
    }
    if (xml.name == "ParaCurve") {
        return {parabola(distance, level, length("length"), out - in)};
    }
    if (xml.name == "PVI" || std::min(length("lengthIn"), length("lengthOut")) < samePlace) {
        return {row.point};
    }
    // Two parabolas that meet under the point, on the line between the middles of the two tangents.
    const double before = length("lengthIn");
    const double after = length("lengthOut");
    const double common = (in * before + out * after) / (before + after);
    return {parabola(distance - before / 2.0, level - in * before / 2.0, before, common - in),
            parabola(distance + after / 2.0, level + out * after / 2.0, after, out - common)};
}

Profile roundedProfile(Context& context, const std::vector<Row>& corners) {
    std::vector<Row> rows{corners.front()};
    for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
        for (const GradientPoint& point :
             rounded(context, corners[i], gradientBetween(corners[i - 1].point, corners[i].point),
                     gradientBetween(corners[i].point, corners[i + 1].point))) {
            append(rows, {point, corners[i].xml});
        }
    }
    append(rows, corners.back());
    for (const Row* end : {&corners.front(), &corners.back()}) {
        if (end->xml->name != "PVI") {
            context.warn(*end->xml, "this {} has a gradient on one side only, and is read as a PVI", end->xml->name);
        }
    }
    std::vector<GradientPoint> points(rows.size());
    std::ranges::transform(rows, points.begin(), &Row::point);
    Profile profile(std::move(points));
    for (std::size_t i = 1; i < rows.size(); ++i) {
        constexpr double leastOverlap = 1e-4;
        const double overlap = profile.wantedCurve(i - 1).extent().to - profile.wantedCurve(i).extent().from;
        if (overlap > leastOverlap) {
            context.warn(*rows[i].xml, "this {} and the one before overlap by {}; their curves are tightened to fit",
                         rows[i].xml->name, formatQuantity(overlap, overlap < 1.0 ? Unit::Millimetres : Unit::Metres));
        }
    }
    return profile;
}

/// The first design profile; null if there is none.
const XmlElement* chooseProfile(Context& context, const XmlElement& alignment) {
    const XmlElement* chosen = nullptr;
    for (const XmlElement& profile : alignment.children) {
        if (profile.name != "Profile") {
            continue;
        }
        context.leaveOutAllBut(profile, {"ProfAlign"});
        for (const XmlElement& design : profile.children) {
            if (design.name == "ProfAlign" && chosen != nullptr) {
                context.warn(design, "ProfAlign \"{}\" is left out: a track takes only the first",
                             design.attribute("name").value_or(""));
            } else if (design.name == "ProfAlign" && !design.children.empty()) {
                chosen = &design;
            }
        }
    }
    return chosen;
}

} // namespace

Profile readProfile(Context& context, const XmlElement& alignment, const Track& track,
                    const std::vector<GradientPoint>& planLevels) {
    const XmlElement* design = chooseProfile(context, alignment);
    const std::vector<Row> corners =
        design == nullptr ? std::vector<Row>{} : readCorners(context, *design, track.startChainage);
    if (corners.empty() && std::ranges::any_of(planLevels, [](const auto& point) { return point.level != 0.0; })) {
        context.warn(alignment, "\"{}\" has no profile, and takes the levels of its plan points", track.name);
        return Profile(planLevels);
    }
    if (corners.size() < 2) {
        const double level = corners.empty() ? 0.0 : corners.front().point.level;
        context.warn(alignment, "\"{}\" has {}, and is laid level at {}", track.name,
                     corners.empty() ? translated("no profile") : translated("a profile of one point"), metres(level));
        return Profile::straight(track.length(), level);
    }
    const Interval whole{0.0, track.length()};
    const Interval given{corners.front().point.distance, corners.back().point.distance};
    if (given.within(whole).length() <= 0.0) {
        refuse(design->line, "the profile's stations lie wholly outside the alignment, which starts at {}",
               metres(track.startChainage));
    }
    for (const auto& [end, lack] :
         {std::pair(translated("start"), given.from), std::pair(translated("end"), whole.to - given.to)}) {
        if (lack > stationRounding) {
            context.warn(*design, "the profile stops {} short of the alignment's {}, and is run on along its gradient",
                         metres(lack), end);
        } else if (lack < -stationRounding) {
            context.warn(*design, "the profile runs {} past the alignment's {}, and is cropped", metres(-lack), end);
        }
    }
    return roundedProfile(context, corners).cropped(whole);
}

} // namespace yardwright::landxml
