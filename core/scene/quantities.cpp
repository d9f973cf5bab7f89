#include "core/scene/quantities.h"

#include "core/base/text.h"

#include <map>

namespace yardwright {
namespace {

template <typename Object, typename Describe>
void addCounts(const Table<Object>& table, std::vector<Quantity>& rows, Describe describe) {
    std::map<std::pair<std::string, std::string>, int> counts;
    for (const auto& object : table) {
        ++counts[describe(*object)];
    }
    for (const auto& [kind, count] : counts) {
        rows.push_back({kind.first, kind.second, static_cast<double>(count)});
    }
}

} // namespace

std::vector<Quantity> quantitiesOf(const Scene& scene) {
    std::map<TrackClass, double> lengths;
    for (const auto& track : scene.tracks) {
        for (std::size_t i = 0; i < track->classes.size(); ++i) {
            lengths[track->classes[i].trackClass] += classExtent(*track, i).length();
        }
    }
    std::vector<Quantity> rows;
    rows.reserve(lengths.size());
    for (const auto& [trackClass, length] : lengths) {
        rows.push_back({translatable("track"), keyOf(trackClass), length, Unit::Metres});
    }
    addCounts(scene.turnouts, rows,
              [](const Turnout& turnout) { return std::pair(translatable("turnout"), turnout.type.name); });
    addCounts(scene.diamonds, rows, [](const Diamond& diamond) {
        return std::pair(diamond.slips == Slips::None   ? translatable("diamond")
                         : diamond.slips == Slips::Both ? translatable("double slip")
                                                        : translatable("single slip"),
                         "");
    });
    addCounts(scene.retarders, rows, [](const Retarder&) { return std::pair(translatable("retarder"), ""); });
    addCounts(scene.bufferStops, rows, [](const BufferStop&) { return std::pair(translatable("buffer stop"), ""); });
    addCounts(scene.vehicles, rows,
              [](const Vehicle& vehicle) { return std::pair(translatable("vehicle"), vehicle.type.name); });
    return rows;
}

std::size_t capacityOf(double usableLength, double wagonLength) {
    constexpr double rounding = 1e-3;
    return static_cast<std::size_t>(std::max(usableLength + rounding, 0.0) / wagonLength);
}

} // namespace yardwright
