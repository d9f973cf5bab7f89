#include "core/io/crowd/trajectories.h"

#include "core/base/text.h"
#include "core/io/crowd/trajectory_sinks.h"
#include "core/io/refusal.h"

namespace yardwright {
namespace {

/// In the order of `trajectoryFormats`.
constexpr std::array sinkMakers{pedPySink, sqliteSink, csvSink};

std::size_t formatIndexOf(const std::filesystem::path& path, const std::string& name) {
    const std::vector<TrajectoryFormat>& formats = trajectoryFormats();
    std::string choices;
    for (std::size_t i = 0; i < formats.size(); ++i) {
        const std::string extension = lowerCase(name.empty() ? path.extension().string() : "." + name);
        if (formats[i].name == lowerCase(name) || formats[i].extension == extension) {
            return i;
        }
        choices += (i > 0 ? ", " : "") + (name.empty() ? formats[i].extension : formats[i].name);
    }
    refuse(0, "{} names no format for trajectories; choose from {}",
           name.empty() ? translated("the extension") : '"' + name + '"', choices);
}

class StagedWriter : public TrajectoryWriter {
public:
    explicit StagedWriter(std::filesystem::path path) : path_(std::move(path)) {}

    Result<void> start(const crowd::Scenario& scenario, const std::string& format) {
        return attempt([&] {
            const std::size_t index = formatIndexOf(path_, format);
            file_.open(path_);
            sink_ = sinkMakers.at(index)(scenario, file_);
        });
    }

    Result<void> add(const crowd::Frame& frame) override {
        return attempt([&] { sink_->add(frames_++, frame); });
    }

    Result<void> finish() override {
        Result<void> finished = attempt([&] {
            sink_->finish();
            file_.close();
            file_.commit();
        });
        state_ = finished ? tl::unexpected(Error{translated("is already finished"), path_.string()}) : finished;
        return finished;
    }

private:
    /// After one failure nothing more is done, so a file with a gap is never committed.
    Result<void> attempt(const std::function<void()>& work) {
        if (state_) {
            state_ = guarded(path_.string(), [&]() -> Result<void> {
                try {
                    work();
                } catch (const std::system_error& error) {
                    return tl::unexpected(unwritable(error, path_));
                }
                return {};
            });
        }
        return state_;
    }

    std::filesystem::path path_;
    StagedFile file_;
    std::unique_ptr<TrajectorySink> sink_;
    std::int64_t frames_ = 0;
    Result<void> state_;
};

} // namespace

const std::vector<TrajectoryFormat>& trajectoryFormats() {
    static const std::vector<TrajectoryFormat> formats{
        {"pedpy", translated("PedPy text"), ".txt"}, {"sqlite", "JuPedSim SQLite", ".sqlite"}, {"csv", "CSV", ".csv"}};
    return formats;
}

Result<std::unique_ptr<TrajectoryWriter>>
TrajectoryWriter::open(const crowd::Scenario& scenario, const std::filesystem::path& path, const std::string& format) {
    auto writer = std::make_unique<StagedWriter>(path);
    if (const Result<void> started = writer->start(scenario, format); !started) {
        return failure(started);
    }
    return writer;
}

Result<crowd::Results> exportTrajectories(const crowd::Scenario& scenario, const std::filesystem::path& path,
                                          const std::string& format, const Progress& progress) {
    return TrajectoryWriter::open(scenario, path, format)
        .and_then([&](const std::unique_ptr<TrajectoryWriter>& writer) {
            const crowd::RunOptions options{
                .maps = false, .trajectory = [&writer](const crowd::Frame& frame) { return writer->add(frame); }};
            return crowd::runScenario(scenario, options, progress).and_then([&writer](const crowd::Results& results) {
                return writer->finish().map([&results] { return results; });
            });
        });
}

} // namespace yardwright
