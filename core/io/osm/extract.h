#pragma once

#include "core/base/progress.h"
#include "core/geometry/vectors.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace yardwright::osm {

using OsmId = std::int64_t;

/// The most nodes that the track and platforms of one file may have. Their scene still fits a scene file.
inline constexpr std::size_t mostNodes = 400'000;

/// Those of an object's tags that the import can use. Values are one line of UTF-8.
struct Tags {
    std::map<std::string, std::string, std::less<>> values;

    /// Empty if there is no such tag.
    [[nodiscard]] std::string_view operator[](std::string_view key) const;

    /// Whether the tag is there, and is not "no".
    [[nodiscard]] bool says(std::string_view key) const { return !(*this)[key].empty() && (*this)[key] != "no"; }

    /// The number that a value starts with, as in "1435;1000" or "3.5 m".
    [[nodiscard]] std::optional<double> number(std::string_view key) const;
};

struct Node {
    OsmId id = 0;
    std::optional<Vec2> point; ///< Longitude and latitude, until it is projected. Nothing if the file lacks the node.
    Tags tags;
};

struct Way {
    OsmId id = 0;
    std::vector<OsmId> nodes;
    Tags tags;
};

/// One way, or the outer ways of a multipolygon.
struct Shape {
    OsmId id = 0;
    std::vector<std::vector<OsmId>> lines;
    Tags tags;
    bool isRelation = false;
};

/// The railway in a file, and nothing else of it.
struct Extract {
    std::vector<Node> nodes; ///< Those that the tracks and platforms name, by id.
    std::vector<Way> tracks; ///< By id.
    std::vector<Shape> platforms;
    std::map<std::string, std::size_t> otherWays;  ///< How many there are of each value of `railway`.
    std::map<std::string, std::size_t> otherNodes; ///< The same for nodes that no track names.

    /// Its place in `nodes`. A track or platform must name it.
    [[nodiscard]] std::size_t indexOf(OsmId node) const;
};

/// Reads the ways first and then only their nodes, so that memory does not grow with the rest of the map. `railways`
/// are the values of that tag which count as track. Throws a Refusal.
Extract readExtract(const std::filesystem::path& path, const std::vector<std::string>& railways,
                    const Progress& progress);

} // namespace yardwright::osm
