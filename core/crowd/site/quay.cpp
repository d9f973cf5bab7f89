#include "core/crowd/site/quay.h"

#include "core/base/threads.h"

#include <numeric>

namespace yardwright::crowd {
namespace {

// Metres from the platform's edge.
constexpr float stepDepth = 0.25F;
constexpr float headDepth = 0.75F;

/// Metres from the side of a door to the file next to it.
constexpr float fileOffset = 0.35F;

/// Metres left free behind the files, for people to walk along.
constexpr float walkway = 1.2F;

/// Metres around a platform within which people look for the way to a door.
constexpr double detour = 3.0;

constexpr int mostFilesASide = 12;

/// The extra effort of walking over the head of a line. It falls towards the tail, where people stand less often.
constexpr float headEffort = 3.0F;

class FileLayer {
public:
    FileLayer(const Ground& ground, std::uint32_t deck, const Goal& platform, float pitch)
        : ground_(ground), deck_(deck), platform_(platform), pitch_(pitch) {}

    /// Each door has the platform as far as half the way to the next.
    void lay(Doorway& doorway, const std::vector<Doorway>& all) const {
        const float filePitch = std::max(pitch_, 0.6F);
        for (int rank = 0; rank < mostFilesASide; ++rank) {
            for (const float side : {1.0F, -1.0F}) {
                const float offset = side * (doorway.width / 2.0F + fileOffset + static_cast<float>(rank) * filePitch);
                const Point head =
                    doorway.step + offset * doorway.inward.left() + (headDepth - stepDepth) * doorway.inward;
                const float own = (head - doorway.step).norm();
                const bool taken = rank > 0 && std::ranges::any_of(all, [&](const Doorway& other) {
                                       return &other != &doorway && (head - other.step).norm() < own + 0.8F * filePitch;
                                   });
                doorway.files.push_back(taken ? File() : fileFrom(head, doorway));
            }
        }
        while (!doorway.files.empty() && doorway.files.back().empty()) {
            doorway.files.pop_back();
        }
        if (doorway.files.empty()) {
            doorway.files.push_back({doorway.step});
        }
    }

private:
    [[nodiscard]] bool isOnPlatform(Point point) const {
        return ground_.hasRoomAt(deck_, point) && platform_.field->at(ground_.lattice.cellAt(deck_, point)).isGoal();
    }

    [[nodiscard]] File fileFrom(Point head, const Doorway& doorway) const {
        File file;
        Point last = doorway.step;
        for (Point place = head; isOnPlatform(place) && ground_.isClear(deck_, last, place);
             place += pitch_ * doorway.inward) {
            // A stair's end counts as a wall here, so nobody waits right before it.
            if (!file.empty() && !ground_.isClear(deck_, place, place + walkway * doorway.inward)) {
                break;
            }
            file.push_back(last = place);
        }
        return file;
    }

    const Ground& ground_;
    std::uint32_t deck_;
    const Goal& platform_;
    float pitch_;
};

std::vector<Cell> aisleOf(const Doorway& doorway, const Ground& ground, std::uint32_t deck) {
    float depth = 0.0F;
    for (const File& file : doorway.files) {
        depth = file.empty() ? depth : std::max(depth, doorway.inward.dot(file.back() - doorway.step));
    }
    std::vector<Cell> cells{ground.lattice.cellAt(deck, doorway.step)};
    const int strides = static_cast<int>((depth + walkway / 2.0F) / (cellSize / 2.0F));
    for (int stride = 1; stride <= strides; ++stride) {
        const Point point = doorway.step + static_cast<float>(stride) * cellSize / 2.0F * doorway.inward;
        if (!ground.hasRoomAt(deck, point) || !ground.isClear(deck, doorway.step, point)) {
            break;
        }
        cells.push_back(ground.lattice.cellAt(deck, point));
    }
    return cells;
}

/// Closes all that is far from the platform, and makes the part where people stand dearer than the walkway.
std::vector<float> slownessOf(const std::vector<Doorway>& doorways, const Berth& berth, const Ground& ground,
                              std::uint32_t deck) {
    std::vector<float> slowness(ground.lattice.cellCount(), -1.0F);
    for (const Polygon& shape : grown({&berth.shape, 1}, detour).value_or(Region{berth.shape})) {
        for (const Cell cell : ground.cellsIn(deck, shape)) {
            slowness[cell] = 0.0F;
        }
    }
    const auto raise = [&](Point place, float effort) {
        ground.lattice.forCellsAround(deck, place, headDepth, [&](Cell cell, Point centre) {
            if (slowness[cell] >= 0.0F && (centre - place).norm() < headDepth) {
                slowness[cell] = std::max(slowness[cell], effort);
            }
        });
    };
    for (const Doorway& doorway : doorways) {
        for (const File& file : doorway.files) {
            for (std::size_t place = 0; place < file.size(); ++place) {
                const float rest = 1.0F - static_cast<float>(place) / static_cast<float>(file.size());
                raise(file[place], headEffort * rest * rest * rest);
            }
        }
    }
    return slowness;
}

} // namespace

std::size_t Doorway::placeCount() const {
    return std::transform_reduce(files.begin(), files.end(), std::size_t{0}, std::plus(), std::ranges::size);
}

Quay quayOf(const Berth& berth, const Ground& ground, const Goal& platform, float queuePitch) {
    Quay quay{ground.layout.deckOf(berth.storey)};
    const FileLayer layer(ground, quay.deck, platform, queuePitch);
    std::vector<const std::vector<Door>*> known;
    for (const Call& call : berth.calls) {
        const auto alike = std::ranges::find_if(known, [&](const auto* doors) { return *doors == call.doors; });
        quay.patternOfCall.push_back(static_cast<std::uint32_t>(alike - known.begin()));
        if (alike != known.end()) {
            continue;
        }
        known.push_back(&call.doors);
        std::vector<Doorway>& doorways = quay.patterns.emplace_back();
        for (const Door& door : call.doors) {
            const Point inward{static_cast<float>(door.inward.x()), static_cast<float>(door.inward.y())};
            if (const auto step = ground.roomNear(quay.deck, ground.layout.local(door.point) + stepDepth * inward)) {
                doorways.push_back({*step, inward, static_cast<float>(door.width)});
            }
        }
        for (Doorway& doorway : doorways) {
            layer.lay(doorway, doorways);
        }
    }
    return quay;
}

void addRoutes(Quay& quay, const Berth& berth, const Ground& ground) {
    for (std::vector<Doorway>& doorways : quay.patterns) {
        const std::vector<float> slowness = slownessOf(doorways, berth, ground, quay.deck);
        parallelFor(doorways.size(), [&](std::size_t door) {
            doorways[door].field = RouteField(ground, aisleOf(doorways[door], ground, quay.deck), {slowness});
        });
    }
}

} // namespace yardwright::crowd
