#include "core/io/landxml/xml.h"

#include <algorithm>

namespace yardwright {
namespace {

std::string escaped(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        if (std::string_view("<>&\"\t\n\r").find(letter) != std::string_view::npos) {
            result += fmt::format("&#{};", static_cast<int>(letter));
        } else {
            // XML has no way to write the other control characters.
            result += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return result;
}

void append(std::string& text, const XmlElement& element, std::size_t indent) {
    text.append(indent, ' ').append("<").append(element.name);
    for (const auto& [key, value] : element.attributes) {
        text += fmt::format(" {}=\"{}\"", key, escaped(value));
    }
    if (element.children.empty()) {
        text += element.text.empty() ? "/>\n" : fmt::format(">{}</{}>\n", escaped(element.text), element.name);
        return;
    }
    text += ">\n";
    for (const XmlElement& child : element.children) {
        append(text, child, indent + 2);
    }
    text += fmt::format("{:{}}</{}>\n", "", indent, element.name);
}

} // namespace

std::optional<std::string_view> XmlElement::attribute(std::string_view key) const {
    const auto found = std::ranges::find_if(attributes, [key](const auto& entry) { return entry.first == key; });
    return found == attributes.end() ? std::nullopt : std::optional<std::string_view>(found->second);
}

const XmlElement* XmlElement::child(std::string_view childName) const {
    const auto found = std::ranges::find(children, childName, &XmlElement::name);
    return found == children.end() ? nullptr : &*found;
}

std::string xmlText(const XmlElement& root) {
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    append(text, root, 0);
    return text;
}

} // namespace yardwright
