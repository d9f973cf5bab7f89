#pragma once

#include "core/trains/dynamics/motion.h"
#include "core/trains/event_kind.h"
#include "core/trains/shunting.h"

namespace yardwright {

/// A vehicle as it starts. The spot is its middle, and faces its front.
struct Start {
    Wagon wagon;
    RailSpot spot;
    double speed = 0.0;
    Controls controls;
};

struct Happening {
    double time = 0.0;
    EventKind kind = EventKind::Coupled;
    std::size_t body = nowhere; ///< Of two that meet, the one that ran into the other.
    std::size_t other = nowhere;
    Id object = Id::None; ///< Points, a diamond, or the track that a cut was meant for.
    RailSpot spot;
    double speed = 0.0;
};

/// One axle over one mark.
struct AxlePassing {
    double time = 0.0;
    std::size_t body = 0;
    int axle = 0;
    std::size_t edge = 0;
    RailMark mark;
    double speed = 0.0; ///< Without sign.
};

/// Vehicles moving on a railway. A copy goes on by itself. docs/rolling.md describes the method.
///
/// Vehicles that are within a step of touching form a group, which lies on one path in a fixed order. Only neighbours
/// in a group and the ends of a moving group are tested, and a group at rest costs nothing until it is touched.
class Traffic {
public:
    /// Vehicles that touch start coupled. No step is longer than `step`, or takes a vehicle further than a metre.
    Traffic(std::shared_ptr<const Railway> railway, std::span<const Start> starts, const RunningSettings& settings,
            double step = longestStep);

    /// By any time, in as many steps as that needs.
    void advance(double seconds);
    [[nodiscard]] double time() const { return time_; }

    /// Whether nothing moves, or will until it is told to.
    [[nodiscard]] bool isStill() const { return still_ && throws_.empty(); }

    [[nodiscard]] const Railway& railway() const { return occupancy_.railway(); }
    [[nodiscard]] const std::vector<Body>& bodies() const { return bodies_; }

    /// The place so many metres ahead of a body's middle. It faces the body's front.
    [[nodiscard]] RailSpot spotOf(std::size_t body, double ahead = 0.0) const;

    /// Towards its front.
    [[nodiscard]] double speedOf(std::size_t body) const { return bodies_[body].sign * bodies_[body].speed; }

    void control(std::size_t body, const Controls& controls);

    /// Opens a coupler that is linked, or closes one that is open. False if it is not.
    bool uncouple(std::size_t body, std::size_t coupler);
    bool couple(std::size_t body, std::size_t coupler);

    [[nodiscard]] bool isReversed(std::size_t points) const { return occupancy_.isReversed(points); }
    [[nodiscard]] bool isMoving(std::size_t points) const;
    [[nodiscard]] bool isLocked(std::size_t points) const;

    /// Starts a throw, or calls one off. False if the points are locked. A throw comes to nothing if a vehicle gets
    /// to the toe before it is complete.
    bool setPoints(std::size_t points, bool reversed);

    /// Those since the caller last cleared them.
    std::vector<Happening>& happenings() { return happenings_; }

    /// Those of the last `advance`.
    [[nodiscard]] const std::vector<AxlePassing>& passings() const { return passings_; }

    /// How many pairs of couplers the last step looked at.
    [[nodiscard]] std::size_t couplerTests() const { return couplerTests_; }

private:
    /// It has the index of its path.
    struct Group {
        std::vector<std::size_t> members; ///< By rising place.
        bool awake = true;
        std::array<bool, 2> heading{true, true}; ///< Whether any member moves down, and up.
    };

    struct Throw {
        std::size_t points = 0;
        bool reversed = false;
        double done = 0.0;
    };

    [[nodiscard]] Bunch bunchOf(std::size_t group) { return {bodies_, groups_[group].members}; }
    void wake(std::size_t body);

    void step(double seconds);
    void fetchAhead(std::size_t group) const;
    void finishThrows();
    void gather(std::size_t group, double reach);
    void absorb(std::size_t group, double direction, const FacingEnd& neighbour);
    double move(std::size_t group, double seconds); ///< Returns the widest gap within it.
    void meet(std::size_t lower, std::size_t upper);
    void setCouplers(std::size_t lower, std::size_t upper, Coupler::State state);

    /// Stops an end at its barrier. True if that is another vehicle's flank, which may move away.
    bool bar(std::size_t group, double direction);
    void reportBarrier(std::size_t body, double direction, const Barrier& barrier);
    void reportForcedPoints();
    void notePassings(std::size_t group, double seconds);
    void noteAxles(const Bunch& bunch, const PathLeg& leg, const RailMark& mark, double seconds);
    void divide(std::size_t group, double gap);
    void noteEnds(std::size_t group);
    double noteSpeeds(std::size_t group); ///< Returns the highest.

    RunningSettings settings_;
    double step_;
    std::vector<Body> bodies_;
    Occupancy occupancy_;
    std::vector<Group> groups_;
    std::vector<Throw> throws_;
    std::vector<Happening> happenings_;
    std::vector<AxlePassing> passings_;
    double time_ = 0.0;
    double fastest_ = 0.0;
    bool still_ = false;
    std::size_t couplerTests_ = 0;
};

} // namespace yardwright
