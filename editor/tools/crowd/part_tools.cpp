#include "editor/tools/crowd/part_tools.h"

#include "core/base/text.h"
#include "core/scene/edits/station_edits.h"
#include "editor/tools/crowd/choices.h"

namespace yardwright {
namespace {

constexpr std::string_view newAbove = "above";
constexpr std::string_view newBelow = "below";

SketchTool::Figure figureOf(const CrowdObject& pattern) {
    if (std::holds_alternative<crowd::Wall>(pattern)) {
        return SketchTool::Figure::Chain;
    }
    const bool isLine =
        std::holds_alternative<crowd::Gate>(pattern) || std::holds_alternative<crowd::CountingLine>(pattern);
    return isLine ? SketchTool::Figure::Line : SketchTool::Figure::Area;
}

template <typename Object>
void shapeBy(const std::vector<Vec2>& points, Id storey, Object& object) {
    if constexpr (requires { object.storey; }) {
        object.storey = storey;
    }
    if constexpr (requires { object.shape; }) {
        object.shape = {points};
    } else if constexpr (requires { object.line; }) {
        object.line = points;
    } else if constexpr (isOneOf<Object, crowd::Gate, crowd::CountingLine>) {
        object.from = points.front();
        object.to = points.back();
    }
}

} // namespace

PartTool::PartTool(Session& session, const Id& storey, CrowdObject pattern, std::string purpose,
                   std::vector<std::string_view> keys)
    : SketchTool(session, storey, figureOf(pattern)), pattern_(std::move(pattern)), purpose_(std::move(purpose)),
      keys_(std::move(keys)) {}

std::vector<Property> PartTool::options() {
    std::vector<Property> properties;
    for (const std::string_view key : keys_) {
        properties.push_back(std::visit([key](auto& pattern) { return propertyOf(pattern, key); }, pattern_));
    }
    return properties;
}

Proposal PartTool::build(const std::vector<Vec2>& points, Feedback& feedback) {
    CrowdObject object = pattern_;
    std::visit([&](auto& each) { shapeBy(points, storey(), each); }, object);
    if (auto* gate = std::get_if<crowd::Gate>(&object)) {
        constexpr double lanePitch = 0.9; // Metres, as for ticket gates.
        const double most = fieldOf<crowd::Gate>("lanes").info.range.most;
        gate->lanes = static_cast<int>(std::clamp((gate->to - gate->from).norm() / lanePitch, 1.0, most));
        feedback.readout.note(gate->lanes == 1 ? translated("1 lane") : translated("{} lanes", gate->lanes));
    }
    const std::string step = translated("Draw {}", lowerCase(titleOf(static_cast<CrowdKind>(object.index()))));
    return {step, addCrowdObject(scene(), std::move(object))};
}

Id SourceTool::destination() const {
    if (chosen_ && (*chosen_ == Id::None || scene().platforms.find(*chosen_))) {
        return *chosen_;
    }
    return scene().platforms.empty() ? Id::None : (*scene().platforms.begin())->id;
}

std::vector<Property> SourceTool::options() {
    return {propertyOf(pattern_, "count"),
            {{.key = "destination",
              .label = translated("Going to"),
              .choices = choicesAmong(scene().platforms, translated("An exit"))},
             keyOf(destination()),
             [this](const FieldValue& key) {
                 chosen_ = idOfKey(std::get<std::string>(key));
                 return Result<void>();
             }}};
}

Proposal SourceTool::build(const std::vector<Vec2>& points, Feedback& feedback) {
    crowd::Source source = pattern_;
    shapeBy(points, storey(), source);
    if (const double area = areaOf(source.shape); area > 0.0) {
        feedback.readout.note(translated("{:.1f} people/m²", source.count / area));
    }
    return {translated("Draw source"), addSource(scene(), std::move(source), destination())};
}

std::string StairTool::hint() const {
    return translated("Start on this storey, and end where the flight reaches the other. {}", directions());
}

std::vector<Choice> StairTool::targets() const {
    std::vector<crowd::Storey> others = storeysByLevel(scene());
    const auto own = std::ranges::find(others, storey(), &crowd::Storey::id);
    // Upwards from this one, and then downwards from it.
    std::reverse(others.begin(), own);
    std::ranges::rotate(others, own);
    std::vector<Choice> choices;
    for (const crowd::Storey& other : others) {
        if (other.id != storey()) {
            choices.push_back({keyOf(other.id), other.name});
        }
    }
    choices.push_back({std::string(newAbove), translated("New storey above")});
    choices.push_back({std::string(newBelow), translated("New storey below")});
    return choices;
}

std::string StairTool::target() const {
    const std::vector<Choice> choices = targets();
    return std::ranges::count(choices, chosen_, &Choice::key) > 0 ? chosen_ : choices.front().key;
}

std::vector<Property> StairTool::options() {
    return {{{.key = "to", .label = translatedAs("storey", "To"), .choices = targets()},
             target(),
             [this](const FieldValue& key) {
                 chosen_ = std::get<std::string>(key);
                 return Result<void>();
             }},
            propertyOf(pattern_, "kind"),
            propertyOf(pattern_, "width")};
}

Proposal StairTool::build(const std::vector<Vec2>& points, Feedback& feedback) {
    if (storey() == Id::None) {
        return {"", fail("Draw a floor or a platform for the stair to start on")};
    }
    const std::string key = target();
    const bool isNew = key == newAbove || key == newBelow;
    const Result<Scene> ready = isNew ? addStorey(scene(), key == newAbove) : scene();
    return {translated("Draw stair"), ready.and_then([&](const Scene& next) {
                const crowd::Storey& other = next.storeys.at(isNew ? next.lastId : idOfKey(key));
                const double rise = other.level - next.storeys.at(storey()).level;
                const double slope = std::atan2(std::abs(rise), (points[1] - points[0]).norm()) * 180.0 / pi;
                feedback.readout.note(rise < 0.0 ? translated("Down to {} at {:.0f}°", other.name, slope)
                                                 : translated("Up to {} at {:.0f}°", other.name, slope));
                return addStair(next, pattern_, storey(), other.id, {points[0], points[1]});
            })};
}

} // namespace yardwright
