#pragma once

#include "core/crowd/results/results.h"

namespace yardwright::crowd {

/// Says what a number is. Figures of two runs or two variants belong together if these are equal.
struct Measure {
    std::string kind;    ///< "run", "group", "exit", "train", "line", "area", "gate" or "platform".
    std::string subject; ///< The object's name, numbered where several share it. Empty for the whole run.
    std::string key;     ///< Such as "egress_time". Scripts rely on these names.
    std::string label;
    std::string unit; ///< Its symbol; empty for a count.

    /// "Subject: label".
    [[nodiscard]] std::string title() const { return subject.empty() ? label : subject + ": " + label; }

    auto operator<=>(const Measure&) const = default;
};

struct Figure {
    Measure measure;
    std::optional<double> value; ///< Nothing if it did not come about, like the dwell of a train that never left.
};

/// Every single number of a run. All runs of one scenario have the same measures in the same order.
std::vector<Figure> figuresOf(const Results& results);

struct Difference {
    Measure measure;
    std::optional<double> first;
    std::optional<double> second;

    [[nodiscard]] std::optional<double> change() const {
        return first && second ? std::optional(*second - *first) : std::nullopt;
    }
};

/// The figures of two variants side by side, those that only one has included. Objects are matched by name.
std::vector<Difference> compare(const std::vector<Figure>& first, const std::vector<Figure>& second);

} // namespace yardwright::crowd
