#include "core/base/units.h"
#include "core/io/landxml/xml.h"

#include <libxml/parser.h>

#include <algorithm>
#include <memory>
#include <mutex>

namespace yardwright {
namespace {

std::string textOf(const xmlChar* text) {
    return reinterpret_cast<const char*>(text);
}

/// Builds a tree from libxml2's events. Nothing may be thrown through that library, so the first error is stored.
class TreeBuilder {
public:
    TreeBuilder(std::string_view bytes, const std::vector<std::string_view>& wanted, const Progress& progress)
        : bytes_(bytes), wanted_(wanted), progress_(progress) {}

    Result<XmlElement> parse() {
        xmlSAXHandler events = handler();
        const std::unique_ptr<xmlParserCtxt, void (*)(xmlParserCtxtPtr)> parser(
            xmlCreateIOParserCtxt(&events, this, read, nullptr, this, XML_CHAR_ENCODING_NONE), xmlFreeParserCtxt);
        if (!parser) {
            return fail("there is not enough memory");
        }
        parser_ = parser.get();
        // With no DTD there are only the five built-in entities to substitute.
        xmlCtxtUseOptions(parser_, XML_PARSE_NONET | XML_PARSE_NOENT);
        // Faults of encoding come by this thread's handler, and would otherwise be printed.
        xmlSetStructuredErrorFunc(this, report);
        const int status = xmlParseDocument(parser_);
        xmlSetStructuredErrorFunc(nullptr, nullptr);
        if (error_ || status != 0) {
            return tl::unexpected(error_.value_or(Error{translated("not well-formed XML")}));
        }
        return std::move(root_);
    }

private:
    static TreeBuilder& of(void* self) { return *static_cast<TreeBuilder*>(self); }

    static xmlSAXHandler handler() {
        xmlSAXHandler events{};
        events.initialized = XML_SAX2_MAGIC;
        events.serror = report;
        events.internalSubset = [](void* self, const xmlChar*, const xmlChar*, const xmlChar*) {
            of(self).stop(translated("a DOCTYPE is not accepted"));
        };
        events.startElementNs = [](void* self, const xmlChar* name, const xmlChar*, const xmlChar*, int,
                                   const xmlChar**, int count, int,
                                   const xmlChar** attributes) { of(self).open(textOf(name), attributes, count); };
        events.endElementNs = [](void* self, const xmlChar*, const xmlChar*, const xmlChar*) { of(self).close(); };
        events.characters = [](void* self, const xmlChar* text, int size) {
            if (!of(self).skipping() && !of(self).open_.empty()) {
                of(self).open_.back()->text.append(text, text + size);
            }
        };
        events.ignorableWhitespace = events.characters;
        return events;
    }

    static int read(void* self, char* buffer, int size) {
        TreeBuilder& builder = of(self);
        const double share = static_cast<double>(builder.next_) / static_cast<double>(builder.bytes_.size() + 1);
        if (!builder.error_ && !builder.progress_.advance(share)) {
            builder.error_ = Error{translated("cancelled")};
        }
        if (builder.error_) {
            return 0;
        }
        const std::size_t count = builder.bytes_.copy(buffer, static_cast<std::size_t>(size), builder.next_);
        builder.next_ += count;
        return static_cast<int>(count);
    }

    static void report(void* self, xmlErrorPtr fault) {
        TreeBuilder& builder = of(self);
        // A byte that cannot be decoded has no line, but the parser runs out of text just there.
        if (builder.undecodable_ && builder.error_->line == 0) {
            builder.error_->line = fault->line;
        }
        // Only local names are used, so an undeclared prefix does no harm.
        if (builder.error_ || fault->level < XML_ERR_ERROR || fault->domain == XML_FROM_NAMESPACE) {
            return;
        }
        builder.undecodable_ = fault->domain == XML_FROM_I18N;
        const std::string_view message = fault->message == nullptr ? "" : fault->message;
        const xmlParserInput* input = builder.parser_->input;
        const bool ranOut = fault->domain == XML_FROM_PARSER && builder.depth_ > 0 &&
                            builder.next_ == builder.bytes_.size() && input->cur == input->end;
        builder.error_ =
            Error{.cause = fmt::format("{}: {}",
                                       ranOut ? translated("the file is cut short") : translated("not well-formed XML"),
                                       trimmed(message.substr(0, message.find('\n')))),
                  .line = fault->line};
    }

    void stop(std::string cause) {
        if (!error_) {
            error_ = Error{.cause = std::move(cause), .line = parser_->input->line};
        }
        xmlStopParser(parser_);
    }

    /// The parser stands at the end of a start tag, which may span lines.
    [[nodiscard]] int lineOfTag() const {
        int line = parser_->input->line;
        for (const xmlChar* at = parser_->input->cur; at > parser_->input->base && *at != '<'; --at) {
            line -= *at == '\n' ? 1 : 0;
        }
        return line;
    }

    [[nodiscard]] bool skipping() const { return open_.size() == 2 && !inWanted_; }

    void open(std::string name, const xmlChar** attributes, int count) {
        if (++depth_ > deepestXml) {
            stop(translated("elements are nested deeper than the limit of {}", deepestXml));
            return;
        }
        if (skipping()) {
            return;
        }
        if (++count_ > mostXmlElements) {
            stop(translated("the file holds more than the limit of {} elements", mostXmlElements));
            return;
        }
        if (depth_ == 2) {
            inWanted_ = std::ranges::count(wanted_, name) > 0;
        }
        XmlElement& element = open_.empty() ? root_ : open_.back()->children.emplace_back();
        element = {.name = std::move(name), .line = lineOfTag()};
        // Each attribute is five pointers: its name, prefix and namespace, and the start and end of its value.
        for (int i = 0; i < count; ++i, attributes += 5) {
            element.attributes.emplace_back(textOf(attributes[0]), std::string(attributes[3], attributes[4]));
        }
        open_.push_back(&element);
    }

    void close() {
        if (depth_-- == open_.size()) {
            open_.pop_back();
        }
    }

    std::string_view bytes_;
    const std::vector<std::string_view>& wanted_;
    const Progress& progress_;
    xmlParserCtxtPtr parser_ = nullptr;
    std::size_t next_ = 0;
    std::size_t depth_ = 0;
    std::size_t count_ = 0;
    bool inWanted_ = false;
    bool undecodable_ = false;
    XmlElement root_;
    std::vector<XmlElement*> open_; ///< An open element gets no sibling, so it does not move.
    std::optional<Error> error_;
};

} // namespace

Result<XmlElement> parseXml(std::string_view bytes, const std::vector<std::string_view>& wanted,
                            const Progress& progress) {
    static std::once_flag initialised;
    std::call_once(initialised, xmlInitParser);
    return TreeBuilder(bytes, wanted, progress).parse();
}

} // namespace yardwright
