#include "tests/support/maps.h"

#include "tests/support/expect.h"
#include "tests/support/scratch_folder.h"

namespace yardwright {
namespace {

// At latitude 50°, in metres of the grid.
constexpr double northOfDegree = 111'184.6;
constexpr double eastOfDegree = 71'667.1;
constexpr double northing = 5'538'630.7;

std::string tagsXml(const std::string& tags) {
    std::string xml;
    std::istringstream words(tags);
    for (std::string word; words >> word;) {
        xml += fmt::format("  <tag k=\"{}\" v=\"{}\"/>\n", word.substr(0, word.find('=')),
                           word.substr(word.find('=') + 1));
    }
    return xml;
}

} // namespace

std::size_t MapSketch::nodeAt(const Vec2& point) {
    const auto found = std::ranges::find(nodes_, point, &Node::point);
    if (found != nodes_.end()) {
        return static_cast<std::size_t>(found - nodes_.begin());
    }
    nodes_.push_back({point});
    return nodes_.size() - 1;
}

MapSketch& MapSketch::way(const std::vector<Vec2>& points, const std::string& tags) {
    ways_ += fmt::format(" <way id=\"{}\">\n", ++wayCount_);
    for (const Vec2& point : points) {
        ways_ += fmt::format("  <nd ref=\"{}\"/>\n", nodeAt(point) + 1);
    }
    ways_ += tagsXml(tags) + " </way>\n";
    return *this;
}

MapSketch& MapSketch::tag(const Vec2& point, const std::string& tags) {
    const std::size_t node = nodeAt(point);
    nodes_[node].tags = tags;
    return *this;
}

MapSketch& MapSketch::clip(const Vec2& point) {
    const std::size_t node = nodeAt(point);
    nodes_[node].absent = true;
    return *this;
}

std::string MapSketch::xml() const {
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<osm version=\"0.6\">\n";
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        if (const Node& node = nodes_[i]; !node.absent) {
            text += fmt::format(" <node id=\"{}\" lat=\"{:.7f}\" lon=\"{:.7f}\">\n{} </node>\n", i + 1,
                                50.0 + node.point.y() / northOfDegree, 9.0 + node.point.x() / eastOfDegree,
                                tagsXml(node.tags));
        }
    }
    return text + ways_ + "</osm>\n";
}

LoadedScene MapSketch::imported(const ImportOptions& options) const {
    const ScratchFolder folder;
    return must(loadScene(folder.file("sketch.osm", xml()), {}, options));
}

Vec2 MapSketch::onGrid(const Vec2& point) {
    return point + Vec2(500e3, northing);
}

MapSketch tracedStation() {
    MapSketch map;
    std::vector<Vec2> main{{-400, 0}, {0, 0}, {300, 0}, {600, 0}, {700, 0}};
    for (int i = 1; i <= 12; ++i) {
        const double turn = 0.04 * i;
        main.emplace_back(700.0 + 600.0 * std::sin(turn), 600.0 * (1.0 - std::cos(turn)) + 0.06 * (i % 3 - 1));
    }
    map.way(main, "railway=rail gauge=1435 name=Main");
    map.way({{0, 0}, {40, 4.5}, {200, 4.6}, {340.5, 4.5}, {560, 4.5}, {600, 0}},
            "railway=rail gauge=1435 service=siding railway:track_ref=2");
    map.siding({{200, -11}, {300, 0}, {340.5, 4.5}, {381, 9}, {421.5, 13.5}, {462, 18}, {560, 18.1}, {680, 18}});
    map.siding({{381, 9}, {500, 9.05}, {680, 9}}).siding({{421.5, 13.5}, {520, 13.4}, {680, 13.5}});
    map.tag({0, 0}, "railway=switch ref=1").tag({600, 0}, "railway=switch ref=2");
    map.tag({300, 0}, "railway=railway_crossing").tag({340.5, 4.5}, "railway=switch railway:switch=double_slip");
    map.tag({500, 9.05}, "railway=rail_brake");
    for (const double north : {9.0, 13.5, 18.0}) {
        map.tag({680, north}, "railway=buffer_stop");
    }
    map.way({{60, 6.2}, {180, 6.2}, {180, 11}, {60, 11}, {60, 6.2}}, "railway=platform ref=2");
    map.way({{-300, -500}, {-250, 0.5}, {-200, 500}}, "railway=rail gauge=1435 bridge=yes layer=1 name=Viaduct");
    return map;
}

std::optional<std::filesystem::path> realMap(const std::string& name) {
    const char* data = std::getenv("YARDWRIGHT_DATA");
    return data != nullptr ? std::optional(std::filesystem::path(data) / "osm" / name) : std::nullopt;
}

} // namespace yardwright
