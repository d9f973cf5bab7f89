// What a floor plan holds, on its way into a scene. The readers throw a Refusal.
#pragma once

#include "core/io/crowd/floor_files.h"

namespace yardwright {

/// Its objects have no ids, names or storey yet.
struct FloorPlan {
    std::vector<crowd::Floor> floors;
    std::vector<crowd::Obstacle> obstacles;
    std::vector<crowd::Wall> walls;
    std::vector<crowd::Exit> exits;
    std::vector<crowd::Source> sources;
    std::vector<crowd::CountingLine> countingLines;
    std::vector<crowd::CountingArea> countingAreas;
    double metresInUnit = 1.0; ///< By which the file's numbers were multiplied.
    std::vector<Error> warnings;
};

/// Of one plan.
inline constexpr std::size_t mostPlanShapes = 50'000;

FloorPlan readWktPlan(const std::filesystem::path& path, const ImportOptions& options, const Progress& progress);
FloorPlan readDxfPlan(const std::filesystem::path& path, const ImportOptions& options, const Progress& progress);

} // namespace yardwright
