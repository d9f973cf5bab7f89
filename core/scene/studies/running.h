#pragma once

#include "core/base/progress.h"
#include "core/scene/studies/study.h"

namespace yardwright::studies {

/// One of so many equal shares of a study's runs.
struct StudyPart {
    int number = 1; ///< From 1.
    int count = 1;
};

/// What each run of a hump gives. The first are counts of wagons, and the last three are the same for every seed.
const std::vector<crowd::Measure>& humpMeasures();

/// Makes the part's runs of a study that has its cases and seeds. Each depends only on the scene, its case and its
/// seed. A case that cannot be run is refused before any other is.
Result<Study> runPart(const Scene& scene, Study study, StudyPart part = {}, const Progress& progress = {});

} // namespace yardwright::studies
