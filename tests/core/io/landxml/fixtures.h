#pragma once

#include "core/io/formats.h"
#include "tests/support/expect.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace yardwright::landxml {

/// A straight of 100 m that runs east from the origin.
inline constexpr std::string_view eastward = "<Line><Start>0 0</Start><End>0 100</End></Line>";

/// A file of one alignment. `plan` starts on line 2, and `rest` on the line after it.
inline std::string documentOf(std::string_view plan, std::string_view rest = "", double startChainage = 0.0) {
    return fmt::format(R"(<LandXML><Units><Metric linearUnit="meter"/></Units><Alignments>)"
                       R"(<Alignment name="A" staStart="{}"><CoordGeom>)"
                       "\n{}</CoordGeom>\n{}</Alignment></Alignments></LandXML>",
                       startChainage, plan, rest);
}

/// What importing a text gave.
struct Imported {
    explicit Imported(const std::string& text) {
        const ScratchFolder folder;
        const Result<LoadedScene> loaded = loadScene(folder.file("a.xml", text));
        for (const Error& message : loaded ? loaded->warnings : std::vector{loaded.error()}) {
            (loaded ? warnings : error) += fmt::format("{}: {}\n", message.line, message.cause);
        }
        scene = loaded ? loaded->scene : Scene{};
    }

    [[nodiscard]] const Track& track() const {
        if (scene.tracks.empty()) {
            throw std::runtime_error(error);
        }
        return **scene.tracks.begin();
    }

    Scene scene;
    std::string warnings; ///< A "line: cause" for each.
    std::string error;
};

/// The farthest that the centre line or a rail has moved, in metres, or the chainage has changed.
inline double greatestShift(const Track& before, const Track& after) {
    double shift = std::abs(before.length() - after.length());
    const int steps = 4001;
    for (int step = 0; step <= steps; ++step) {
        const double distance = before.length() * step / steps;
        const TrackPoint first = pointAt(before, distance);
        const TrackPoint second = pointAt(after, distance);
        shift = std::max({shift, (first.position - second.position).norm(), std::abs(first.cant - second.cant),
                          std::abs(chainageAt(before, distance) - chainageAt(after, distance))});
    }
    return shift;
}

} // namespace yardwright::landxml
