#pragma once

#include "core/crowd/frame.h"
#include "core/crowd/scenario.h"
#include "core/io/staged_file.h"

#include <memory>

namespace yardwright {

/// Puts frames into an open file, in one format. It throws a Refusal or a std::system_error.
class TrajectorySink {
public:
    TrajectorySink() = default;
    TrajectorySink(const TrajectorySink&) = delete;
    TrajectorySink& operator=(const TrajectorySink&) = delete;
    virtual ~TrajectorySink() = default;

    /// Frames are numbered from 0.
    virtual void add(std::int64_t number, const crowd::Frame& frame) = 0;
    virtual void finish() = 0;
};

// The file must outlive the sink.
std::unique_ptr<TrajectorySink> pedPySink(const crowd::Scenario& scenario, const StagedFile& file);
std::unique_ptr<TrajectorySink> csvSink(const crowd::Scenario& scenario, const StagedFile& file);
std::unique_ptr<TrajectorySink> sqliteSink(const crowd::Scenario& scenario, const StagedFile& file);

} // namespace yardwright
