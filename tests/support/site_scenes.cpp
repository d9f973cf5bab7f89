#include "tests/support/site_scenes.h"

#include "core/scene/edits/laying_edits.h"
#include "core/scene/edits/moving.h"
#include "core/scene/edits/names.h"
#include "core/scene/edits/site_edits.h"
#include "core/scene/validation.h"
#include "tests/support/expect.h"
#include "tests/support/yards.h"

namespace yardwright {

std::string tiffOf(int width, int height) {
    std::string bytes = "II*";
    bytes += '\0';
    const auto put = [&bytes](int value, int count) {
        for (int i = 0; i < count; ++i) {
            bytes += static_cast<char>(value >> (8 * i));
        }
    };
    const std::vector<std::pair<int, int>> tags{{256, width}, {257, height}, {258, 8},
                                                {259, 1},     {262, 2},      {273, 122},
                                                {277, 3},     {278, height}, {279, 3 * width * height}};
    put(8, 4);
    put(static_cast<int>(tags.size()), 2);
    for (const auto& [tag, value] : tags) {
        constexpr int wholeNumber = 4;
        put(tag, 2);
        put(wholeNumber, 2);
        put(1, 4);
        put(value, 4);
    }
    put(0, 4);
    for (int pixel = 0; pixel < width * height; ++pixel) {
        put(pixel % width >= width / 2 ? 0xFF0000 : pixel / width < height / 2 ? 0x00FF00 : 0x0000FF, 3);
    }
    return bytes;
}

std::string surveyDxf() {
    std::string text = "0 SECTION 2 HEADER 9 $INSUNITS 70 4 0 ENDSEC 0 SECTION 2 ENTITIES "
                       "0 LWPOLYLINE 8 Fence 90 3 10 100000 20 50000 10 200000 20 50000 10 200000 20 80000 "
                       "0 LINE 8 Road 10 140000 20 30000 11 160000 21 70000 "
                       "0 CIRCLE 8 Road 10 300000 20 60000 40 20000 0 ENDSEC 0 EOF ";
    std::ranges::replace(text, ' ', '\n');
    return text;
}

Scene yardToHandOver() {
    Scene scene = must(layTrack(humpYard(), {{0.0, 60.0}, {300.0, 60.0}}, {}));
    const Id first = scene.lastId;
    scene = must(layTrack(scene, {{60.0, 50.0}, {240.0, 70.0}}, {}));
    const Id second = scene.lastId;
    scene.diamonds.put({scene.newId(), "Slip 1", first, 150.0, second, std::hypot(90.0, 10.0), Slips::Both});
    scene.retarders.put({scene.newId(), "Retarder 1", idOf(scene, "Track 1"), 200.0});

    std::vector<PlanElement> elements{{{}, 50.0}, {{}, 60.0, 0.0, -0.004}, {{}, 80.0, -0.004, -0.004}};
    chain(elements, {{0.0, -30.0}, 0.0});
    Track curve{scene.newId(), "Curve", Alignment(elements), Profile::straight(190.0, 0.0, 0.005)};
    curve.classes = {{0.0, TrackClass::Main}, {150.0, TrackClass::Siding}};
    scene.tracks.put(curve);

    scene = must(putOnSite(scene, spanning({.name = "Dimension 1", .offset = 5.0}, {{600.0, 0.0}, {600.0, 9.0}})));
    scene = must(putOnSite(scene, along({.text = awkwardName}, {{500.0, 9.0}, {520.0, 50.0}})));
    scene = must(rename(scene, idOf(scene, "Track 3"), awkwardName));
    scene.attribution = "© Map makers -- ODbL";
    scene.coordinateSystem.epsgCode = "25832";
    Selection all;
    for (std::uint32_t id = 1; id <= fmt::underlying(scene.lastId); ++id) {
        all.push_back({static_cast<Id>(id)});
    }
    scene = must(moveSelection(scene, all, {{}, {{361'234.0, 5'641'321.0}, 0.9}}));
    if (const std::optional<Flaw> flaw = firstFlaw(scene)) {
        throw std::runtime_error(flaw->cause);
    }
    return scene;
}

} // namespace yardwright
