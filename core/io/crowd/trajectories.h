#pragma once

#include "core/crowd/results/study.h"

#include <filesystem>

namespace yardwright {

struct TrajectoryFormat {
    std::string name; ///< As `--format` takes it.
    std::string title;
    std::string extension;
};

/// PedPy text, JuPedSim SQLite and CSV.
const std::vector<TrajectoryFormat>& trajectoryFormats();

/// Frames on their way to a file. Until `finish` succeeds, whatever is at the path stays as it was.
class TrajectoryWriter {
public:
    TrajectoryWriter() = default;
    TrajectoryWriter(const TrajectoryWriter&) = delete;
    TrajectoryWriter& operator=(const TrajectoryWriter&) = delete;
    virtual ~TrajectoryWriter() = default;

    /// An empty format is taken from the extension.
    static Result<std::unique_ptr<TrajectoryWriter>>
    open(const crowd::Scenario& scenario, const std::filesystem::path& path, const std::string& format = {});

    /// Takes the frames that `RunOptions::trajectory` gets.
    virtual Result<void> add(const crowd::Frame& frame) = 0;
    virtual Result<void> finish() = 0;
};

/// Runs the scenario and streams its frames to the file. The same seed gives the same run as the one on show.
Result<crowd::Results> exportTrajectories(const crowd::Scenario& scenario, const std::filesystem::path& path,
                                          const std::string& format = {}, const Progress& progress = {});

} // namespace yardwright
