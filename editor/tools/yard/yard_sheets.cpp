#include "editor/tools/yard/yard_sheets.h"

#include "core/scene/edits/fixture_edits.h"
#include "core/scene/edits/yard_edits.h"
#include "core/scene/fouling.h"
#include "core/scene/quantities.h"
#include "core/track/bend.h"
#include "core/track/limits.h"
#include "core/track/throat.h"
#include "editor/tools/own_types.h"

namespace yardwright {
namespace {

void addGradients(SheetBuilder& sheet, const Scene& scene, const Yard& yard) {
    constexpr Range range{-0.1, 0.1};
    const YardGradients now = gradientsOf(scene, yard).value_or(YardGradients{});
    const bool fan = yard.spec.form == YardForm::Fan;
    const std::string help = translated("Away from the lead, for all tracks at once. A fall is negative");
    if (fan) {
        sheet.add({"throat_gradient", translated("Throat gradient"), Unit::PerMille, range, help}, now.throat,
                  [id = yard.id, now](const Scene& before, double gradient) {
                      return setYardGradients(before, id, {gradient, now.tracks});
                  });
    }
    sheet.add({"gradient", translated("Gradient"), Unit::PerMille, range, help}, now.tracks,
              [id = yard.id, now, fan](const Scene& before, double gradient) {
                  return setYardGradients(before, id, {fan ? now.throat : gradient, gradient});
              });
}

SheetBuilder yardSheet(const Scene& scene, const Yard& yard) {
    SheetBuilder sheet{translated("Generated yard")};
    sheet.addName(scene, yard.id);
    const auto change = [id = yard.id, form = yard.spec.form](const Scene& now, const YardSpec& spec) {
        return changeYard(now, id, withUsualTurnouts(spec, form));
    };
    for (const std::string_view key : yardKeysFor(yard.spec.form)) {
        sheet.addField(yard.spec, key, change);
    }
    const std::vector<TurnoutType> types = typesOnOffer(scene).turnouts;
    sheet.add({.key = "type",
               .label = translated("Turnouts"),
               .help = std::string(translationOf(yard.spec.turnout.source)),
               .choices = choicesOf(types)},
              yard.spec.turnout.name, [change, types, spec = yard.spec](const Scene& now, const std::string& name) {
                  YardSpec changed = spec;
                  changed.turnout = *std::ranges::find(types, name, &TurnoutType::name);
                  return change(now, changed);
              });
    addGradients(sheet, scene, yard);
    const VehicleType wagon = usualWagonOf(scene);
    std::size_t capacity = 0;
    for (const Id track : yard.tracks) {
        capacity += capacityOf(usableExtent(scene, track).length(), wagon.length);
    }
    sheet.show(translated("Holds"), fmt::format("{} × {}", capacity, wagon.name));
    return sheet;
}

SheetBuilder diamondSheet(const Scene& scene, const Diamond& diamond) {
    SheetBuilder sheet{std::string(titleOf(diamond.slips))};
    sheet.addName(scene, diamond.id);
    const double radius = diamond.slips == Slips::None ? CurveSpec{}.radius : slipRadiusOf(scene, diamond);
    sheet.addField(diamond, "slips", [radius](const Scene& now, const Diamond& changed) {
        return placeDiamond(now, changed, std::max(radius, now.rules.of(TrackClass::Siding).planRadius));
    });
    if (diamond.slips != Slips::None) {
        sheet.add({"radius", translated("Slip radius"), Unit::Metres, planRadiusRange}, radius,
                  [diamond](const Scene& now, double next) { return placeDiamond(now, diamond, next); });
        sheet
            .addField(diamond, "reversed",
                      [](Scene now, const Diamond& changed) {
                          now.diamonds.put(changed);
                          return now;
                      })
            .shared = true;
    }
    sheet.show(translated("First track"), nameOf(scene, diamond.first));
    sheet.show(translated("Second track"), nameOf(scene, diamond.second));
    sheet.show(translated("Angle"), Unit::Degrees,
               std::abs(crossingAngle(diamond, scene.tracks.at(diamond.first), scene.tracks.at(diamond.second))));
    sheet.show(translated("Fouling points"), Unit::Metres, foulingReachOf(scene, diamond),
               translated("From the middle"));
    return sheet;
}

SheetBuilder retarderSheet(const Scene& scene, const Retarder& retarder) {
    SheetBuilder sheet{translated("Retarder on {}", nameOf(scene, retarder.track))};
    sheet.addName(scene, retarder.id);
    sheet.addField(retarder, "distance", placeRetarder);
    for (const std::string_view key : {"length", "head_per_metre", "control"}) {
        sheet.addField(retarder, key, placeRetarder).shared = true;
    }
    if (retarder.control == RetarderControl::Fixed) {
        sheet.addField(retarder, "release_speed", placeRetarder).shared = true;
    }
    sheet.show(translatedAs("retarder", "Capacity"), Unit::Metres, retarder.length * retarder.headPerMetre,
               translated("The most energy head that it takes from a wagon"));
    return sheet;
}

} // namespace

std::optional<SheetBuilder> yardObjectSheet(const Scene& scene, Id id) {
    if (const auto yard = scene.yards.find(id)) {
        return yardSheet(scene, *yard);
    }
    if (const auto diamond = scene.diamonds.find(id)) {
        return diamondSheet(scene, *diamond);
    }
    const auto retarder = scene.retarders.find(id);
    return retarder ? std::optional(retarderSheet(scene, *retarder)) : std::nullopt;
}

SheetBuilder trackRow(const Scene& scene, Id track, const VehicleType& wagon) {
    SheetBuilder row;
    const double usable = usableExtent(scene, track).length();
    const auto toDecimetres = [](double metres) { return std::round(10.0 * metres) / 10.0; };
    row.addName(scene, track);
    row.show(translated("Length"), Unit::Metres, toDecimetres(scene.tracks.at(track).length()),
             translated("With the legs of its turnouts"));
    row.show(translated("Usable"), Unit::Metres, toDecimetres(usable), translated("Clear of fouling points"));
    row.show(translated("Holds"), Unit::None, static_cast<double>(capacityOf(usable, wagon.length)),
             translated("Wagons of type {}", wagon.name));
    row.show(translatedAs("vehicles", "Standing"), Unit::None,
             static_cast<double>(scene.vehicles.referringTo(track).size()), translated("Vehicles on it now"));
    return row;
}

std::vector<std::string_view> yardKeysFor(YardForm form) {
    if (form == YardForm::Ladder) {
        return {"form", "tracks", "spacing", "usable_length", "ends", "hand", "radius"};
    }
    return {"form", "tracks", "spacing", "usable_length", "ends", "group_size", "group_gap", "radius"};
}

YardSpec withUsualTurnouts(YardSpec spec, YardForm before) {
    const TurnoutShape usual = spec.form == YardForm::Fan ? TurnoutShape::Symmetrical : TurnoutShape::Plain;
    if (spec.form == before || spec.turnout.shape == usual) {
        return spec;
    }
    YardSpec changed = spec;
    changed.turnout = *std::ranges::find(turnoutCatalogue(), usual, &TurnoutType::shape);
    return spec.form == YardForm::Ladder || throatOf(changed, {}) ? changed : spec;
}

} // namespace yardwright
