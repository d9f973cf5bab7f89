// Each turns the frames of a run into one kind of result, in memory that does not grow with the run's length.
#pragma once

#include "core/crowd/results/results.h"

#include <map>
#include <span>

namespace yardwright::crowd {

/// Where one person went in one step.
struct Move {
    std::uint32_t number = 0;
    Id place = Id::None;
    Segment path;
    bool last = false; ///< They arrived in it, so the path's end is a guess.
};

/// The moves of all who were in the first frame. The second is one step later.
std::vector<Move> movesBetween(const Frame& before, const Frame& after);

class LineMeter {
public:
    LineMeter(const Scenario& scenario, const CountingLine& line);

    /// Takes every step, with the times at which it started and ended.
    void add(std::span<const Move> moves, const Interval& times);

    [[nodiscard]] LineResult result(double end) const;

private:
    struct Crossing {
        double time = 0.0;
        bool forward = false;
    };

    void follow(const Move& move, const Interval& times);
    void count(const Crossing& crossing);

    CountingLine line_;
    std::vector<Id> places_;
    Box2 near_;
    std::map<std::uint32_t, Crossing> unsure_; ///< Of those so near the line that they may yet be pushed back.
    Bins forward_;
    Bins backward_;
    Distribution times_;
};

class AreaMeter {
public:
    /// `walkable` is that of the area's storey.
    AreaMeter(const Scenario& scenario, const CountingArea& area, const Region& walkable);

    /// The frame stands for so many seconds.
    void add(const Frame& frame, double seconds);

    [[nodiscard]] AreaResult result(double end) const;

private:
    Polygon shape_;
    Box2 box_;
    std::vector<Id> places_;
    AreaResult result_;
    Bins counts_;
    Bins speeds_;
    double secondsInUse_ = 0.0;
    double personSeconds_ = 0.0;
    double metresWalked_ = 0.0;
};

/// The queues at all gates, and then along all platforms.
class QueueMeter {
public:
    /// The scenario must outlive it.
    explicit QueueMeter(const Scenario& scenario);

    /// The frame stands for so many seconds. The records say whose doors people are in line for.
    void add(const Frame& frame, std::span<const CallRecord> records, double seconds);

    [[nodiscard]] std::vector<QueueResult> results(double end) const;

private:
    struct Queue {
        QueueResult result;
        const Berth* berth = nullptr;
        Bins lengths;
    };

    std::vector<Queue> queues_;
    std::map<Id, std::size_t> indexOf_; ///< By gate, and by each group that boards.
};

} // namespace yardwright::crowd
