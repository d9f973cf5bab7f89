#pragma once

#include "core/io/formats.h"

namespace yardwright::dxf {

/// Metres by which a chord may stray from its arc.
inline constexpr double chordTolerance = 0.01;

/// A line in plan, in metres.
struct Path {
    std::vector<Vec2> points; ///< Two or more. A closed one ends where it starts.
    int line = 0;             ///< Of the file.
    double width = 0.0;       ///< Of a polyline that is drawn with one.

    [[nodiscard]] bool isClosed() const { return points.size() > 3 && points.front() == points.back(); }
};

struct Layer {
    std::string name;
    std::vector<Path> paths;
    std::map<std::string, std::vector<int>> leftOut; ///< The lines of the entities that were not read, by kind.
};

struct Drawing {
    std::vector<Layer> layers; ///< By name, in any letter case.
    double metresInUnit = 1.0; ///< By the options, or else by the file. Without either it is metres.
    std::vector<Error> warnings;
};

/// The model space, with its blocks in place. Throws a Refusal.
Drawing readDrawing(const std::filesystem::path& path, const ImportOptions& options, const Progress& progress);

} // namespace yardwright::dxf
