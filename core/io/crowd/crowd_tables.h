// Timetables and people's positions in CSV. An encoding is a name that ICU knows, or empty for UTF-8.
#pragma once

#include "core/io/formats.h"

namespace yardwright {

/// Seconds, or h:mm or h:mm:ss.
Result<double> parseTime(std::string_view text);

/// As h:mm:ss, with decimals if it has any. `parseTime` reads it back to the millisecond.
std::string clockText(double seconds);

struct TimetableOptions {
    std::string encoding;
    double start = 0.0; ///< The time in the file at which the run starts; it is taken off every arrival.
};

/// Replaces the scene's trains with those of the file. What it has no column for is kept from the train of the same
/// name, if there was one.
Result<LoadedScene> importTimetable(const Scene& scene, const std::filesystem::path& path,
                                    const TimetableOptions& options = {});

/// By arrival. `exportScene` writes it as the CSV table "timetable".
std::string timetableCsv(const Scene& scene);

/// From the columns `x` and `y`, or `x_m` and `y_m`.
Result<std::vector<Vec2>> readPeople(const std::filesystem::path& path, const std::string& encoding = {});

} // namespace yardwright
