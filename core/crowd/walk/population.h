#pragma once

#include "core/crowd/frame.h"
#include "core/crowd/walk/moment.h"

#include <map>

namespace yardwright::crowd {

/// What every step needs of a person.
struct Walker {
    Footing footing;
    Point velocity; ///< Of their own accord, without being pushed.
    Point drift;    ///< The mean of how they have lately moved, pushes included.
    Point facing;
    float freeSpeed = 0.0F;
    float speed = 0.0F; ///< Over the last step.
    float stuck = 0.0F; ///< Seconds without headway, less twice those with.
    float loss = 0.0F;  ///< The share of their speed that they have lately lost to others.
    std::uint32_t number = 0;
    std::uint32_t record = 0; ///< Where their `Traveller` is.
    std::uint32_t goal = 0;
    Activity activity = Activity::Walking;
    bool hasAlighted = false; ///< And is still on that platform.
    bool hasArrived = false;
};

/// The rest of a person.
struct Traveller {
    Journey journey;
    std::uint32_t plan = 0;
    std::uint32_t leg = 0;
    int stepsAtExit = 0;
    double pauseEnd = 0.0;
    std::optional<double> atGateSince;

    std::uint32_t fromBerth = none; ///< With `fromCall`, the train that they came by.
    std::uint32_t fromCall = none;

    std::optional<double> onPlatformSince;
    const Doorway* doorway = nullptr; ///< The one chosen.
    std::uint32_t file = none;
    std::uint32_t ticket = 0; ///< How many joined that file before them.
    double inFileSince = 0.0;
    Point place; ///< In the file, or at the door.
};

struct Newcomer {
    Footing footing;
    std::uint32_t plan = 0;
    Id origin = Id::None;
    std::uint64_t ordinal = 0; ///< Among the people of that origin.
};

/// The cell grid that neighbours are found in: rows as high as people see, cut into columns of an eighth of a metre.
/// People are kept in order of their cells, so those near anyone lie in three short runs.
class CellKeys {
public:
    explicit CellKeys(float sight)
        : rowsPerMetre_(1.0F / sight), reach_(static_cast<std::uint32_t>(sight * columnsPerMetre) + 1) {}

    [[nodiscard]] std::uint32_t of(Point point) const {
        return (static_cast<std::uint32_t>((point.y + margin) * rowsPerMetre_) + 2) * rowStride +
               static_cast<std::uint32_t>((point.x + margin) * columnsPerMetre);
    }

    /// The first and last key within sight in the row below (0), the same row (1) or the row above (2).
    [[nodiscard]] std::uint32_t firstNear(std::uint32_t key, std::uint32_t row) const {
        return key + row * rowStride - rowStride - reach_;
    }
    [[nodiscard]] std::uint32_t lastNear(std::uint32_t key, std::uint32_t row) const {
        return key + row * rowStride - rowStride + reach_;
    }

private:
    static constexpr float margin = 4096.0F;
    static constexpr float columnsPerMetre = 8.0F;
    static constexpr std::uint32_t rowStride = 1U << 16U;

    float rowsPerMetre_;
    std::uint32_t reach_;
};

/// Everyone who is there.
class Population {
public:
    explicit Population(float sight) : cells(sight) {}

    CellKeys cells;
    std::vector<Walker> walkers;     ///< In order of `keys`, but for newcomers at the end.
    std::vector<std::uint32_t> keys; ///< As of the last `regroup`.

    [[nodiscard]] Traveller& travellerOf(const Walker& walker) { return travellers_[walker.record]; }
    [[nodiscard]] const Traveller& travellerOf(const Walker& walker) const { return travellers_[walker.record]; }

    /// Draws their speed and delay.
    Walker& add(const Newcomer& newcomer, const Moment& moment);

    /// Whether nobody stands within a distance of under a metre.
    [[nodiscard]] bool hasRoom(const Footing& footing, float distance) const;

    /// Lists for `regroup`, kept to save allocating them in each step.
    struct Scratch {
        std::vector<std::uint64_t> stayers;
        std::vector<std::uint64_t> movers;
        std::vector<std::uint64_t> order;
        std::vector<Walker> walkers;
    };

    /// Takes out those who have arrived, adding their journeys, and puts the rest in order.
    void regroup(std::vector<Journey>& journeys, Scratch& scratch);

    [[nodiscard]] std::size_t bytes() const;

private:
    std::vector<Traveller> travellers_;
    std::vector<std::uint32_t> freeRecords_;
    std::multimap<std::uint32_t, Footing> newcomers_; ///< By key.
    std::uint32_t lastNumber_ = 0;
};

/// People are worked on in runs of this many, each on one thread.
inline constexpr std::size_t chunkSize = 256;

inline std::size_t chunkCountOf(std::size_t people) {
    return (people + chunkSize - 1) / chunkSize;
}

/// Calls `work` with the number of each chunk, its first person, and the one after its last.
void forChunks(std::size_t people, const std::function<void(std::size_t, std::size_t, std::size_t)>& work);

} // namespace yardwright::crowd
