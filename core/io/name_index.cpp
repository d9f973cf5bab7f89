#include "core/io/name_index.h"

#include "core/io/line_scanner.h"
#include "core/io/refusal.h"

#include <fmt/ranges.h>
#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

namespace yardwright {
namespace {

/// Without doubled blanks, and with a whole number as it was before a spreadsheet made "03" or "3.0" of it.
std::string tidied(std::string text) {
    text.erase(std::ranges::unique(text, [](char a, char b) { return a == ' ' && b == ' '; }).begin(), text.end());
    const std::string digits = text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos) {
        return text;
    }
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
}

} // namespace

std::string folded(const std::string& name) {
    UErrorCode status = U_ZERO_ERROR;
    std::string text;
    icu::StringByteSink<std::string> sink(&text);
    if (const icu::Normalizer2* folding = icu::Normalizer2::getNFKCCasefoldInstance(status)) {
        folding->normalizeUTF8(0, name, sink, nullptr, status);
    }
    if (U_FAILURE(status) != 0) {
        refuse(0, "{} cannot be compared with other names: {}", quotedWord(name), u_errorName(status));
    }
    return text;
}

void NameIndex::add(Id id, const std::string& name) {
    names_.push_back(name);
    exact_.emplace(name, id);
    const std::string plain = folded(name);
    alike_.emplace(plain, id);
    for (std::size_t blank = plain.find(' '); blank != std::string::npos; blank = plain.find(' ', blank + 1)) {
        endings_.emplace(plain.substr(blank + 1), id);
    }
}

Id NameIndex::onlyIn(const Ids& ids, const std::string& key, const std::string& name, int line) const {
    const auto [first, end] = ids.equal_range(key);
    if (first != end && std::next(first) != end) {
        refuse(line, "{} could be more than one {}; give each a name of its own", quotedWord(name), kind_);
    }
    return first == end ? Id::None : first->second;
}

Id NameIndex::find(const std::string& name, int line) const {
    const Id exact = onlyIn(exact_, name, name, line);
    return exact != Id::None ? exact : onlyIn(alike_, folded(name), name, line);
}

Id NameIndex::at(const std::string& name, int line) const {
    Id id = find(name, line);
    for (const std::string& key : {folded(name), tidied(folded(name))}) {
        for (const Ids* ids : {&alike_, &endings_}) {
            id = id != Id::None ? id : onlyIn(*ids, key, name, line);
        }
    }
    if (id != Id::None) {
        return id;
    }
    std::vector<std::string> quoted(names_.size());
    std::ranges::transform(names_, quoted.begin(), quotedWord);
    refuse(line, "no {} is named {}; the scene has {:.300}", kind_, quotedWord(name),
           quoted.empty() ? translated("none") : fmt::to_string(fmt::join(quoted, ", ")));
}

} // namespace yardwright
