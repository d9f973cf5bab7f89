#include "core/io/osm/extract.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/io/osm/osm.h"
#include "core/io/refusal.h"

#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>

#include <algorithm>
#include <array>
#include <fstream>

namespace yardwright::osm {
namespace {

namespace fs = std::filesystem;

constexpr auto usefulKeys = std::to_array<std::string_view>({"area",
                                                             "bridge",
                                                             "gauge",
                                                             "height",
                                                             "layer",
                                                             "light_rail",
                                                             "local_ref",
                                                             "name",
                                                             "railway",
                                                             "railway:radius",
                                                             "railway:switch",
                                                             "railway:track_ref",
                                                             "railway:turnout_side",
                                                             "ref",
                                                             "service",
                                                             "subway",
                                                             "train",
                                                             "tram",
                                                             "tunnel",
                                                             "width"});

/// A value that is fit for a name, or else nothing.
std::string cleaned(std::string_view value) {
    constexpr std::size_t longest = 200; // Bytes.
    return value.size() <= longest && isOneLine(value) ? std::string(trimmed(value)) : std::string();
}

Tags tagsOf(const osmium::OSMObject& object) {
    Tags tags;
    for (const osmium::Tag& tag : object.tags()) {
        if (std::ranges::count(usefulKeys, tag.key()) > 0) {
            tags.values.emplace(tag.key(), cleaned(tag.value()));
        }
    }
    return tags;
}

std::vector<OsmId> nodesOf(const osmium::Way& way) {
    std::vector<OsmId> nodes;
    for (const osmium::NodeRef& node : way.nodes()) {
        nodes.push_back(node.ref());
    }
    return nodes;
}

bool isPlatform(const osmium::TagList& tags) {
    return tags.has_tag("railway", "platform") ||
           (tags.has_tag("public_transport", "platform") && tags.has_tag("train", "yes"));
}

std::string startOf(const fs::path& path) {
    std::string start(1024, '\0');
    std::ifstream file(path, std::ios::binary);
    file.read(start.data(), std::ssize(start));
    start.resize(static_cast<std::size_t>(file.gcount()));
    return start;
}

/// In libosmium's words. It goes by the first bytes, as downloads are often misnamed.
std::string formatOf(const fs::path& path) {
    std::error_code error;
    if (!fs::is_regular_file(path, error)) {
        refuse(0, "cannot be read: {}",
               error ? error.message() : translated("a map is read twice, so it must be a plain file"));
    }
    if (!std::ifstream(path)) {
        refuse(0, "cannot be read: {}", std::generic_category().message(errno));
    }
    const std::string start = startOf(path);
    if (start.empty()) {
        refuse(0, "the file is empty");
    }
    if (start.starts_with("\x1F\x8B") || start.starts_with("BZh")) {
        return start.starts_with("BZh") ? "osm.bz2" : "osm.gz";
    }
    return start.substr(0, 32).find("OSMHeader") != std::string::npos ? "pbf" : "osm";
}

/// libosmium gives no line for a value or an element that it cannot take, but it does quote it. 0 if it is not found.
int lineOfFault(const fs::path& path, std::string_view message) {
    std::string wanted;
    if (const std::size_t open = message.find('\''); open < message.rfind('\'') && open != std::string_view::npos) {
        wanted = message.substr(open + 1, message.rfind('\'') - open - 1);
    }
    // Of a number that goes wrong half way, it quotes the rest.
    const bool isRest = message.starts_with("characters after");
    std::vector<std::string> forms{(isRest ? "" : "=\"") + wanted + '"', (isRest ? "" : "='") + wanted + '\''};
    if (wanted.empty() && message.starts_with("Unknown") && message.find(": ") != std::string_view::npos) {
        forms = {"<" + std::string(message.substr(message.rfind(": ") + 2))};
    } else if (wanted.empty()) {
        return 0;
    }
    std::ifstream file(path);
    int number = 1;
    for (std::string line; std::getline(file, line); ++number) {
        if (std::ranges::any_of(forms, [&line](const auto& form) { return line.find(form) != std::string::npos; })) {
            return number;
        }
    }
    return 0;
}

class ExtractReader {
public:
    // libosmium would fetch a name that starts like a web address, which an absolute path never does.
    ExtractReader(const fs::path& path, const std::vector<std::string>& railways, const Progress& progress)
        : file_(fs::absolute(path).string(), formatOf(path)), railways_(railways), progress_(progress) {}

    Extract read() {
        pass(osmium::osm_entity_bits::way | osmium::osm_entity_bits::relation, 0.0, 0.4,
             [this](const osmium::OSMObject& object) {
                 object.type() == osmium::item_type::way ? take(static_cast<const osmium::Way&>(object))
                                                         : take(static_cast<const osmium::Relation&>(object));
             });
        if (!members_.empty()) {
            pass(osmium::osm_entity_bits::way, 0.4, 0.6,
                 [this](const osmium::OSMObject& object) { takeMember(static_cast<const osmium::Way&>(object)); });
        }
        keepEachOnce(extract_.tracks);
        keepEachOnce(extract_.nodes);
        pass(osmium::osm_entity_bits::node, 0.6, 1.0,
             [this](const osmium::OSMObject& object) { take(static_cast<const osmium::Node&>(object)); });
        return std::move(extract_);
    }

private:
    template <typename Visit>
    void pass(osmium::osm_entity_bits::type kinds, double from, double to, Visit visit) {
        osmium::io::Reader reader(file_, kinds, osmium::io::read_meta::no);
        if (reader.header().has_multiple_object_versions()) {
            refuse(0, "this file holds changes or history, and not a map; use an extract of one day");
        }
        while (const osmium::memory::Buffer buffer = reader.read()) {
            const double done = static_cast<double>(reader.offset()) / static_cast<double>(reader.file_size() + 1);
            advanceOrRefuse(progress_, std::lerp(from, to, std::min(done, 1.0)));
            for (const osmium::OSMObject& object : buffer.select<osmium::OSMObject>()) {
                if (object.visible()) {
                    visit(object);
                }
            }
        }
        reader.close();
    }

    /// Files that were pasted together repeat objects.
    template <typename Object>
    static void keepEachOnce(std::vector<Object>& objects) {
        std::ranges::stable_sort(objects, {}, &Object::id);
        const auto repeats = std::ranges::unique(objects, {}, &Object::id);
        objects.erase(repeats.begin(), repeats.end());
    }

    void want(const osmium::Way& way) {
        for (const osmium::NodeRef& node : way.nodes()) {
            extract_.nodes.push_back({node.ref(), pointOf(node.location())});
        }
        if (extract_.nodes.size() > mostNodes) {
            refuse(0, "its railway has more than the limit of {} nodes; cut out the site, as with `osmium extract`",
                   mostNodes);
        }
    }

    static std::optional<Vec2> pointOf(const osmium::Location& location) {
        return location.valid() ? std::optional(Vec2(location.lon(), location.lat())) : std::nullopt;
    }

    static void tally(std::map<std::string, std::size_t>& counts, const char* kind) {
        constexpr std::size_t mostKinds = 500;
        if (kind != nullptr && (counts.size() < mostKinds || counts.contains(kind))) {
            ++counts[cleaned(kind)];
        }
    }

    void take(const osmium::Way& way) {
        const char* kind = way.tags()["railway"];
        if (kind != nullptr && std::ranges::count(railways_, kind) > 0) {
            extract_.tracks.push_back({way.id(), nodesOf(way), tagsOf(way)});
            want(way);
        } else if (isPlatform(way.tags())) {
            extract_.platforms.push_back({way.id(), {nodesOf(way)}, tagsOf(way)});
            want(way);
        } else {
            tally(extract_.otherWays, kind);
        }
    }

    void take(const osmium::Relation& relation) {
        if (!isPlatform(relation.tags()) || !relation.tags().has_tag("type", "multipolygon")) {
            return;
        }
        for (const osmium::RelationMember& member : relation.members()) {
            if (member.type() == osmium::item_type::way && std::string_view(member.role()) != "inner") {
                members_.emplace(member.ref(), extract_.platforms.size());
            }
        }
        extract_.platforms.push_back({relation.id(), {}, tagsOf(relation), true});
    }

    void takeMember(const osmium::Way& way) {
        for (auto [member, end] = members_.equal_range(way.id()); member != end; ++member) {
            extract_.platforms[member->second].lines.push_back(nodesOf(way));
            want(way);
        }
    }

    void take(const osmium::Node& node) {
        const auto wanted = std::ranges::lower_bound(extract_.nodes, node.id(), {}, &Node::id);
        if (wanted == extract_.nodes.end() || wanted->id != node.id()) {
            tally(extract_.otherNodes, node.tags()["railway"]);
            return;
        }
        if (node.location().is_defined() && !node.location().valid()) {
            refuse(0, "node {} lies at latitude {}, longitude {}, which is off the globe", node.id(),
                   node.location().lat_without_check(), node.location().lon_without_check());
        }
        *wanted = {node.id(), pointOf(node.location()), tagsOf(node)};
    }

    osmium::io::File file_;
    const std::vector<std::string>& railways_;
    const Progress& progress_;
    std::multimap<OsmId, std::size_t> members_; ///< The platforms that a way is part of.
    Extract extract_;
};

} // namespace

std::string_view Tags::operator[](std::string_view key) const {
    const auto found = values.find(key);
    return found == values.end() ? std::string_view() : found->second;
}

std::optional<double> Tags::number(std::string_view key) const {
    const std::string_view value = (*this)[key];
    return parseNumber(value.substr(0, value.find_first_not_of("+-.0123456789")));
}

std::size_t Extract::indexOf(OsmId node) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(nodes, node, {}, &Node::id) - nodes.begin());
}

Extract readExtract(const fs::path& path, const std::vector<std::string>& railways, const Progress& progress) {
    const std::string format = formatOf(path);
    try {
        return ExtractReader(path, railways, progress).read();
    } catch (const Refusal&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const osmium::format_version_error&) {
        refuse(0, "the osm element must have version=\"0.6\"");
    } catch (const std::exception& error) {
        const auto* syntax = dynamic_cast<const osmium::xml_error*>(&error);
        if (syntax != nullptr && syntax->line > 0) {
            refuse(static_cast<int>(syntax->line), "this is neither well-formed XML nor PBF: {}", syntax->error_string);
        }
        const std::string cause = wellFormed(error.what());
        if (format == "osm") {
            refuse(lineOfFault(path, cause), "this is not valid OpenStreetMap XML: {}", cause);
        }
        refuse(0, "the file is damaged or cut short: {}", cause);
    }
}

} // namespace yardwright::osm

bool yardwright::holdsOsmXml(const std::filesystem::path& path) {
    std::error_code absent;
    const std::string start = std::filesystem::is_regular_file(path, absent) ? osm::startOf(path) : "";
    return start.find("<osm ") < start.find('{');
}
