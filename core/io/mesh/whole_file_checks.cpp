#include "core/io/mesh/whole_file_checks.h"

#include "core/base/text.h"
#include "core/io/input_file.h"
#include "core/io/line_scanner.h"
#include "core/io/mesh/model_builder.h"
#include "core/io/refusal.h"

namespace yardwright {
namespace {

constexpr std::size_t largestFile = 1000; // Megabytes.

std::uint64_t littleEndianIn(std::string_view bytes) {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        value = (value << 8U) | static_cast<unsigned char>(bytes[bytes.size() - 1 - i]);
    }
    return value;
}

void expectPoint(LineScanner& text) {
    for (int axis = 0; axis < 3; ++axis) {
        if (const std::optional<double> number = text.number(); !number || !std::isfinite(*number)) {
            refuse(text.line(), "a vertex has a number that is {}",
                   number ? translated("not finite") : translated("missing or malformed"));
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

void expectWholeStl(std::string& bytes) {
    constexpr std::size_t header = 84;
    constexpr std::size_t facet = 50;
    const std::uint64_t facets = bytes.size() < header ? 0 : littleEndianIn(bytes.substr(header - 4, 4));
    if (bytes.size() == header + facet * facets) {
        return;
    }
    if (bytes.find('\0') != std::string_view::npos) {
        refuse(0, "as a binary STL file of {} triangles it should have {} bytes, but has {}", facets,
               header + facet * facets, bytes.size());
    }
    expectSoundFacets(bytes += '\n');
    bytes.pop_back();
}

} // namespace

std::string wholeFile(const std::filesystem::path& path) {
    std::string bytes = orRefuse(readFile(path, largestFile));
    if (lowerCase(path.extension()) == ".stl") {
        expectWholeStl(bytes);
    }
    return bytes;
}

} // namespace yardwright
