#pragma once

#include "core/io/formats.h"

namespace yardwright {

/// Writes a small OpenStreetMap file from places in metres, east and north of a point on the middle meridian of UTM
/// zone 32. Ways share a node wherever they have a point in common.
class MapSketch {
public:
    /// Tags are given as "key=value key=value".
    MapSketch& way(const std::vector<Vec2>& points, const std::string& tags = "railway=rail gauge=1435");
    MapSketch& siding(const std::vector<Vec2>& points) { return way(points, "railway=rail gauge=1435 service=yard"); }
    MapSketch& tag(const Vec2& point, const std::string& tags);

    /// Leaves a node out of the file, as a clipped extract does.
    MapSketch& clip(const Vec2& point);

    [[nodiscard]] std::string xml() const;
    [[nodiscard]] LoadedScene imported(const ImportOptions& options = {}) const;

    /// Where a place of the sketch lies in the imported scene, to within 0.1 % of its distance from the origin.
    static Vec2 onGrid(const Vec2& point);

private:
    struct Node {
        Vec2 point;
        std::string tags;
        bool absent = false;
    };

    std::size_t nodeAt(const Vec2& point);

    std::vector<Node> nodes_;
    std::string ways_;
    int wayCount_ = 0;
};

/// A main line with a passing loop, three sidings off a ladder, a line that crosses both by a double slip and a
/// diamond, a retarder, buffer stops, a platform and a flyover. Its curves are traced with a little noise.
MapSketch tracedStation();

/// One of the real maps in the folder that YARDWRIGHT_DATA names. Nothing if it is not set.
std::optional<std::filesystem::path> realMap(const std::string& name);

} // namespace yardwright
