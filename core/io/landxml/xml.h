#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <optional>
#include <string_view>
#include <vector>

namespace yardwright {

/// An XML element. Names are local: namespaces and prefixes are dropped.
struct XmlElement {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::string text;
    std::vector<XmlElement> children;
    int line = 0; ///< Where it starts, if it was parsed.

    [[nodiscard]] std::optional<std::string_view> attribute(std::string_view key) const;

    /// The first child of that name, or null.
    [[nodiscard]] const XmlElement* child(std::string_view childName) const;
};

inline constexpr std::size_t deepestXml = 64;
inline constexpr std::size_t mostXmlElements = 2'000'000;

/// Reads a document in the encoding that it declares, and refuses a DTD. Children of the root other than the `wanted`
/// ones are kept without their contents, so that a terrain model in the same file costs no memory.
Result<XmlElement> parseXml(std::string_view bytes, const std::vector<std::string_view>& wanted,
                            const Progress& progress = {});

/// An indented document in UTF-8.
std::string xmlText(const XmlElement& root);

} // namespace yardwright
