#include "core/io/landxml/readers.h"
#include "core/io/landxml/vocabulary.h"

namespace yardwright::landxml {
namespace {

constexpr double inch = 0.0254;

/// Exporters give cant and gauge either in the file's unit of length or in millimetres or inches. The size tells which:
/// `largest` is more metres than the figure can be.
double metresPerUnitOf(const Context& context, double figure, double largest) {
    if (std::abs(figure) * context.metresPerUnit() <= largest) {
        return context.metresPerUnit();
    }
    return context.isImperial() ? inch : 0.001;
}

double metresPerCantUnit(Context& context, const XmlElement& cant) {
    constexpr double largestCant = 0.3;
    double greatest = 0.0;
    for (const XmlElement& row : cant.children) {
        greatest = std::max(greatest, std::abs(numberIn(row, "appliedCant").value_or(0.0)));
    }
    const double unit = metresPerUnitOf(context, greatest, largestCant);
    if (context.isImperial() && greatest > 0.0 && unit != inch) {
        context.warn(cant, "a greatest cant of {} could be feet or inches; it is read as {}", greatest,
                     formatQuantity(greatest * unit, Unit::Millimetres));
    }
    return unit;
}

/// +1 if the row raises the right rail, else -1.
double sideOf(const XmlElement& row, double planCurvature) {
    const std::optional<double> stated = rotationIn(row, "curvature");
    if (!stated && planCurvature == 0.0) {
        refuse(row.line, "this CantStation lies on a straight and has no curvature to say which rail is raised");
    }
    const std::string_view adverse = trimmed(row.attribute("adverse").value_or(""));
    return stated.value_or(std::copysign(1.0, planCurvature)) * (adverse == "true" || adverse == "1" ? -1.0 : 1.0);
}

Easing rampOf(Context& context, const XmlElement& row) {
    const std::string_view kind = row.attribute("transitionType").value_or("clothoid");
    const std::optional<EasingShape> shape = meaningOf(transitionWords, kind);
    if (!shape && kind != "linear") {
        context.warn(row, "a cant ramp of the unknown kind \"{}\" is read as a straight one", kind);
    }
    return {shape.value_or(EasingShape::Linear)};
}

Cant readRows(Context& context, const XmlElement& cant, const Track& track) {
    const double unit = metresPerCantUnit(context, cant);
    Cant points;
    bool anyNegative = false;
    for (const XmlElement& row : cant.children) {
        if (row.name != "CantStation") {
            continue;
        }
        const double distance = context.requiredLength(row, "station") - track.startChainage;
        const double applied = context.requiredLength(row, "appliedCant") / context.metresPerUnit() * unit;
        orRefuse(validate(fieldOf<CantPoint>("cant").info, applied), row.line);
        if (!points.empty() && distance < points.back().distance - stationRounding) {
            refuse(row.line, "this CantStation lies before the one above it");
        }
        anyNegative = anyNegative || applied < 0.0;
        points.push_back({points.empty() ? distance : std::max(distance, points.back().distance),
                          applied == 0.0 ? 0.0 : std::abs(applied) * sideOf(row, track.plan.curvatureAt(distance)),
                          rampOf(context, row)});
    }
    if (anyNegative) {
        context.warn(cant, "the sign of appliedCant is ignored: curvature and adverse say which rail is raised");
    }
    return points;
}

} // namespace

void readCant(Context& context, const XmlElement& cant, Track& track) {
    context.leaveOutAllBut(cant, {"CantStation"});
    if (const std::optional<double> gauge = numberIn(cant, "gauge")) {
        const FieldInfo& field = fieldOf<Track>("gauge").info;
        track.gauge = *gauge * metresPerUnitOf(context, *gauge, field.range.most);
        orRefuse(validate(field, track.gauge), cant.line);
    }
    if (const auto word = cant.attribute("rotationPoint")) {
        const std::optional<CantPivot> pivot = meaningOf(pivotWords, *word);
        if (!pivot) {
            context.warn(cant, "rotationPoint \"{}\" is left out; the cant turns about the low rail", *word);
        }
        track.cantPivot = pivot.value_or(CantPivot::LowRail);
    }
    const Cant points = readRows(context, cant, track);
    const Interval whole{0.0, track.length()};
    const auto onTrack = [&whole](const CantPoint& point) {
        return whole.grown(stationRounding).contains(point.distance);
    };
    if (!std::ranges::all_of(points, onTrack)) {
        context.warn(cant, "the cant runs past an end of the alignment, and is cropped");
    }
    track.cant = cropped(points, whole);
}

} // namespace yardwright::landxml
