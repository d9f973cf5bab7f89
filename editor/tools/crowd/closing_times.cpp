#include "editor/tools/crowd/closing_times.h"

#include "core/crowd/limits.h"
#include "core/io/crowd/crowd_tables.h"

namespace yardwright {
namespace {

Result<Interval> parseSpan(std::string_view text) {
    const std::size_t dash = text.find('-');
    if (dash == std::string_view::npos) {
        return fail("\"{}\" is no span of time: type it as 60-120, or 60- for good", text);
    }
    const std::string_view end = trimmed(text.substr(dash + 1));
    const Result<double> from = parseTime(trimmed(text.substr(0, dash)));
    const Result<double> to = end.empty() ? crowd::longestRun : parseTime(end);
    if (!from || !to) {
        return failure(from ? to : from);
    }
    // To the hundredths that are shown, so that a span never reads as empty.
    const Interval span{std::round(100.0 * *from) / 100.0, std::round(100.0 * *to) / 100.0};
    if (span.to <= span.from || span.to > crowd::longestRun) {
        return fail("\"{}\" must end after it starts, and by {} s", text, crowd::longestRun);
    }
    return span;
}

} // namespace

Result<std::vector<Interval>> parseClosingTimes(std::string_view text) {
    std::vector<Interval> spans;
    while (!trimmed(text).empty()) {
        const std::size_t comma = std::min(text.find_first_of(",;"), text.size());
        const Result<Interval> span = parseSpan(trimmed(text.substr(0, comma)));
        if (!span) {
            return failure(span);
        }
        spans.push_back(*span);
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
    std::ranges::sort(spans, {}, &Interval::from);
    std::vector<Interval> closed;
    for (const Interval& span : spans) {
        if (!closed.empty() && span.from <= closed.back().to) {
            closed.back().to = std::max(closed.back().to, span.to);
        } else {
            closed.push_back(span);
        }
    }
    return closed;
}

std::string closingTimesText(const std::vector<Interval>& closed) {
    std::string text;
    for (const Interval& span : closed) {
        text += fmt::format("{}{}-{}", text.empty() ? "" : ", ", formatNumber(span.from, Unit::Seconds),
                            span.to >= crowd::longestRun ? "" : formatNumber(span.to, Unit::Seconds));
    }
    return text;
}

} // namespace yardwright
