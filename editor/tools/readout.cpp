#include "editor/tools/readout.h"

#include <algorithm>

namespace yardwright {

void Readout::begin() {
    figures_.clear();
    notes_.clear();
    problem_.reset();
}

double Readout::measure(const std::string& label, Unit unit, double fromMouse) {
    double value = fromMouse;
    if (const auto typed = typed_.find(label); typed != typed_.end()) {
        if (const Result<double> number = parseQuantity(typed->second, unit)) {
            value = *number;
        } else {
            problem_ = number.error();
        }
    }
    figures_.push_back({label, unit, value});
    return value;
}

bool Readout::type(char character) {
    constexpr std::size_t longestNumber = 12;
    if (figures_.empty()) {
        return false;
    }
    active_ %= figures_.size();
    if (character == '\t') {
        active_ = (active_ + 1) % figures_.size();
        return true;
    }
    std::string& text = typed_[figures_[active_].label];
    const bool erases = character == '\b' && !text.empty();
    const bool adds = std::string_view("0123456789.,-").find(character) != std::string_view::npos;
    if (erases) {
        text.pop_back();
    } else if (adds && text.size() < longestNumber) {
        text.push_back(character);
    }
    std::erase_if(typed_, [](const auto& entry) { return entry.second.empty(); });
    return erases || adds;
}

void Readout::clearTyped() {
    typed_.clear();
    active_ = 0;
}

bool Readout::hasTyped() const {
    return !typed_.empty();
}

std::vector<std::string> Readout::lines() const {
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < figures_.size(); ++i) {
        const Figure& figure = figures_[i];
        const auto typed = typed_.find(figure.label);
        const std::string value = typed == typed_.end() ? formatQuantity(figure.value, figure.unit)
                                                        : fmt::format("[{}] {}", typed->second, symbolOf(figure.unit));
        lines.push_back(fmt::format("{} {}{}", figure.label, value, i == active_ && figures_.size() > 1 ? "  ◂" : ""));
    }
    lines.insert(lines.end(), notes_.begin(), notes_.end());
    return lines;
}

} // namespace yardwright
