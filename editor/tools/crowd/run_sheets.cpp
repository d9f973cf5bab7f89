// The sheets of crowd_sheets.h that are about a run, and not about an object.

#include "editor/tools/crowd/crowd_sheets.h"

namespace yardwright {
namespace {

Result<Scene> withSettings(Scene scene, const crowd::Settings& settings) {
    scene.crowdSettings = settings;
    return validate(settings).map([&scene] { return std::move(scene); });
}

template <typename Set>
void addParameters(SheetBuilder& sheet, const crowd::Settings& settings, Set crowd::Settings::* set) {
    for (const Field<Set>& field : fieldsOf<Set>()) {
        sheet.addField(settings.*set, field.info.key, [set](const Scene& now, const Set& changed) {
            crowd::Settings next = now.crowdSettings;
            next.*set = changed;
            return withSettings(now, next);
        });
    }
}

void addProfile(SheetBuilder& sheet, const crowd::Settings& settings) {
    const FieldInfo info{.key = "profile",
                         .label = translated("Profile"),
                         .help = translated("Sets all the parameters of the headway model"),
                         .choices = crowd::paceChoices()};
    const std::optional<crowd::Pace> pace = paceOf(settings.headway);
    sheet.add(info, pace ? info.choices.at(static_cast<std::size_t>(*pace)).key : translated("Custom"),
              [info](Scene now, const std::string& key) {
                  now.crowdSettings.headway = parametersOf(static_cast<crowd::Pace>(choiceIndex(info, key)));
                  return now;
              });
}

} // namespace

SheetBuilder modelSheet(const Scene& scene) {
    const crowd::Settings& settings = scene.crowdSettings;
    const bool isHeadway = settings.model == crowd::WalkingModel::Headway;
    SheetBuilder sheet{translated("Walking model")};
    for (const Field<crowd::Settings>& field : fieldsOf<crowd::Settings>()) {
        sheet.addField(settings, field.info.key, withSettings);
        if (field.info.key == "model" && isHeadway) {
            addProfile(sheet, settings);
        }
    }
    isHeadway ? addParameters(sheet, settings, &crowd::Settings::headway)
              : addParameters(sheet, settings, &crowd::Settings::platform);
    addParameters(sheet, settings, &crowd::Settings::habits);
    return sheet;
}

SheetBuilder personSheet(const Scene& scene, const CrowdLook& look) {
    SheetBuilder sheet{translated("Person {}", look.person)};
    const crowd::Person* person = look.find(look.person);
    if (person == nullptr) {
        sheet.title = translated("{} is not there now", sheet.title);
        return sheet;
    }
    const auto named = [&scene](Id id) { return id == Id::None ? translated("None") : nameOf(scene, id); };
    const auto rounded = [](double value) { return std::round(100.0 * value) / 100.0; };
    sheet.show(translated("Group"), named(person->group));
    sheet.show(translated("On"), named(person->place));
    sheet.show(translated("Doing"), titleOf(person->activity));
    sheet.show(translated("Speed"), Unit::MetresPerSecond, rounded(person->speed));
    sheet.show(translated("East"), Unit::Metres, rounded(person->position.x()));
    sheet.show(translated("North"), Unit::Metres, rounded(person->position.y()));
    if (!look.insight) {
        return sheet;
    }
    sheet.show(translated("Free speed"), Unit::MetresPerSecond, rounded(look.insight->freeSpeed));
    sheet.show(translated("Bound for"), named(look.insight->goal));
    sheet.show(translated("People heeded"), Unit::None, static_cast<double>(look.insight->heeded.size()));
    using Kind = crowd::Influence::Kind;
    const Unit unit =
        scene.crowdSettings.model == crowd::WalkingModel::Platform ? Unit::MetresPerSecondSquared : Unit::None;
    for (const Kind kind : {Kind::Route, Kind::People, Kind::Walls}) {
        Vec2 sum = Vec2::Zero();
        for (const crowd::Influence& influence : look.insight->influences) {
            sum += influence.kind == kind ? influence.vector : Vec2::Zero();
        }
        sheet.show(titleOf(kind), unit, rounded(sum.norm()));
    }
    return sheet;
}

} // namespace yardwright
