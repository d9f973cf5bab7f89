#include "core/io/mesh/whole_file_checks.h"

#include "core/base/text.h"
#include "core/io/input_file.h"
#include "core/io/line_scanner.h"
#include "core/io/mesh/model_builder.h"
#include "core/io/refusal.h"

#include <map>

namespace yardwright {
namespace {

constexpr std::size_t largestFile = 1000; // Megabytes.

std::uint64_t unsignedIn(std::string_view bytes, bool bigEndian) {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        value = (value << 8U) | static_cast<unsigned char>(bytes[bigEndian ? i : bytes.size() - 1 - i]);
    }
    return value;
}

void expectPoint(LineScanner& text) {
    for (int axis = 0; axis < 3; ++axis) {
        if (const std::optional<double> number = text.number(); !number || !std::isfinite(*number)) {
            refuse(text.line(), "a vertex has a number that is {}", number ? "not finite" : "missing or malformed");
        }
    }
}

/// The text must end with a line end.
void expectSoundFacets(std::string_view bytes) {
    LineScanner text;
    int corners = 0;
    bool ended = false;
    for (text.start(bytes); text.hasLine(); text.nextLine()) {
        for (std::string_view word = text.word(); !word.empty(); word = text.word()) {
            ended = word == "endsolid" || (ended && word != "solid" && word != "facet");
            if (word == "vertex") {
                ++corners;
                expectPoint(text);
            } else if (word == "endfacet" && std::exchange(corners, 0) != 3) {
                refuse(text.line(), "a facet must have three vertices");
            } else if (word == "solid" || word == "endsolid") {
                break; // A name follows.
            }
        }
    }
    if (!ended) {
        refuse(0, "it does not end with \"endsolid\", so it is cut short or is not an STL file");
    }
}

void expectWholeStl(std::string bytes) {
    constexpr std::size_t header = 84;
    constexpr std::size_t facet = 50;
    const std::uint64_t facets = bytes.size() < header ? 0 : unsignedIn(bytes.substr(header - 4, 4), false);
    if (bytes.size() == header + facet * facets) {
        return;
    }
    if (bytes.find('\0') != std::string_view::npos) {
        refuse(0, "as a binary STL file of {} triangles it should have {} bytes, but has {}", facets,
               header + facet * facets, bytes.size());
    }
    expectSoundFacets(bytes += '\n');
}

/// Walks through a PLY file as its header describes it.
class PlyWalker {
public:
    /// The bytes must end with a line end.
    explicit PlyWalker(std::string_view bytes) : bytes_(bytes) { text_.start(bytes); }

    void run() {
        readHeader();
        for (const Element& element : elements_) {
            for (std::size_t row = 0; row < element.count && !element.properties.empty(); ++row) {
                if (!(format_ == "ascii" ? skipTextRow(element) : skipBinaryRow(element))) {
                    refuse(format_ == "ascii" && text_.hasLine() ? text_.line() : 0,
                           "the header announces {} of {}, but number {} is missing or incomplete", element.count,
                           quotedWord(element.name), row + 1);
                }
            }
        }
    }

private:
    struct Property {
        std::size_t countBytes = 0; ///< 0 unless it is a list.
        std::size_t valueBytes = 0;
    };

    struct Element {
        std::string_view name;
        std::size_t count = 0;
        std::vector<Property> properties;
    };

    [[nodiscard]] std::size_t bytesOf(std::string_view type) const {
        static const std::map<std::string_view, std::size_t> sizes{
            {"char", 1},  {"uchar", 1},   {"int8", 1},   {"uint8", 1},  {"short", 2}, {"ushort", 2},
            {"int16", 2}, {"uint16", 2},  {"int", 4},    {"uint", 4},   {"int32", 4}, {"uint32", 4},
            {"float", 4}, {"float32", 4}, {"double", 8}, {"float64", 8}};
        const auto found = sizes.find(type);
        if (found == sizes.end()) {
            refuse(text_.line(), "{} is not a type of a PLY file", quotedWord(type));
        }
        return found->second;
    }

    void readHeader() {
        if (lowerCase(std::string(text_.word())) != "ply") {
            refuse(1, "a PLY file starts with \"ply\"");
        }
        for (text_.nextLine(); text_.hasLine(); text_.nextLine()) {
            const std::string_view keyword = text_.word();
            if (keyword == "format") {
                format_ = text_.word();
            } else if (keyword == "element") {
                const std::string_view name = text_.word();
                const double count = text_.number().value_or(-1.0);
                if (!(count >= 0.0 && count <= mostMeshValues)) {
                    refuse(text_.line(), "an element's count must be from 0 to the limit of {}", mostMeshValues);
                }
                elements_.push_back({name, static_cast<std::size_t>(count)});
            } else if (keyword == "property" && !elements_.empty()) {
                const std::string_view type = text_.word();
                elements_.back().properties.push_back(type == "list"
                                                          ? Property{bytesOf(text_.word()), bytesOf(text_.word())}
                                                          : Property{0, bytesOf(type)});
            } else if (keyword == "end_header") {
                offset_ = bytes_.find('\n', static_cast<std::size_t>(keyword.data() - bytes_.data())) + 1;
                text_.nextLine();
                return;
            }
        }
        refuse(0, "the header has no \"end_header\"");
    }

    bool skipTextRow(const Element& element) {
        while (text_.hasLine() && !text_.more()) {
            text_.nextLine();
        }
        for (const Property& property : element.properties) {
            const std::optional<double> first = text_.hasLine() ? text_.number() : std::nullopt;
            if (!first) {
                return false;
            }
            for (double i = 0.0; property.countBytes > 0 && i < *first; ++i) {
                if (!text_.number()) {
                    return false;
                }
            }
        }
        text_.nextLine();
        return true;
    }

    bool skipBinaryRow(const Element& element) {
        for (const Property& property : element.properties) {
            const std::uint64_t count =
                property.countBytes == 0
                    ? 1
                    : unsignedIn(bytes_.substr(offset_, std::min<std::size_t>(property.countBytes, 4)),
                                 format_ == "binary_big_endian");
            offset_ += property.countBytes + count * property.valueBytes;
            if (offset_ >= bytes_.size()) {
                return false;
            }
        }
        return true;
    }

    std::string_view bytes_;
    LineScanner text_;
    std::string_view format_;
    std::vector<Element> elements_;
    std::size_t offset_ = 0;
};

} // namespace

void expectWholeFile(const std::filesystem::path& path) {
    std::string bytes = orRefuse(readFile(path, largestFile));
    if (const std::string extension = lowerCase(path.extension()); extension == ".stl") {
        expectWholeStl(std::move(bytes));
    } else if (extension == ".ply") {
        PlyWalker(bytes += '\n').run();
    }
}

} // namespace yardwright
